import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { isProgram, onPath } from "./programs.js";
import { root, run } from "./run.js";

const HOME = join(root, "node_modules/.cache/redis");

function findRedis() {
  const names = ["valkey-server", "redis-server"];
  return names.flatMap((name) => [onPath(name, process.env), join(HOME, "bin", name)]).find(isProgram);
}

/** Debian's redis-server package is a system service and a link to this program, which goes by its name. */
function installFromDebian() {
  if (process.getuid?.() !== 0 || !onPath("apt-get", process.env)) return;
  run("apt-get", ["update"]);
  run("apt-get", ["install", "-y", "--no-install-recommends", "redis-tools"], {
    DEBIAN_FRONTEND: "noninteractive",
  });
  mkdirSync(join(HOME, "bin"), { recursive: true });
  symlinkSync("/usr/bin/redis-check-rdb", join(HOME, "bin/redis-server"));
}

function installFromCondaForge() {
  const tool = ["micromamba", "mamba", "conda"].find((name) => onPath(name, process.env));
  if (tool)
    run(tool, [
      "create",
      "-y",
      "-q",
      "-p",
      HOME,
      "--override-channels",
      "-c",
      "conda-forge",
      "valkey-server",
    ]);
}

/** Finds Valkey or Redis, or installs one: Debian's build when root, else conda-forge's. */
export function ensureRedis() {
  for (const install of [installFromDebian, installFromCondaForge]) {
    if (findRedis()) break;
    try {
      rmSync(HOME, { recursive: true, force: true });
      install();
    } catch (error) {
      console.error(error.message);
    }
  }
  const found = findRedis();
  if (!found)
    throw new Error("The relay's tests need valkey-server or redis-server on PATH. Install either.");
  return found;
}
