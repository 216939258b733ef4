// Installs the dependencies, unless node_modules already matches the lock file.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { main, root, run } from "./run.js";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled([folder, { version, optional }]) {
  const manifest = join(root, folder, "package.json");
  // Optional packages are mostly binaries for other systems.
  return existsSync(manifest) ? readJson(manifest).version === version : optional;
}

await main(() => {
  const { "": _project, ...packages } = readJson(join(root, "package-lock.json")).packages;
  if (Object.entries(packages).every(isInstalled)) return;
  // The flags undo settings inherited from an outer npm, such as a global install from git.
  run("npm", [
    "ci",
    "--include=dev",
    "--ignore-scripts",
    "--global=false",
    "--dry-run=false",
    "--prefix",
    ".",
  ]);
});
