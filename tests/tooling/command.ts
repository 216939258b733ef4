import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { files } from "../../package.json";
import { startMuster } from "../support/relay";
import { scratch } from "./scratch";

export const built = {
  "dist/index.html": "<h1>Muster</h1>",
  "dist/sw.js": "",
  "dist/assets/app-1a2b.js": "",
};

/** The command, in a package that holds only what is published. */
export function command(app = built) {
  const folder = scratch(app, ["package.json", ...files.filter((path) => path !== "dist")]);
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  return join(folder, "bin/muster.js");
}

/** The command on a free port, for the length of one test. */
export async function serveCommand(...args) {
  const muster = await startMuster([command(), "--port", "0", ...args]);
  onTestFinished(() => void muster.child.kill("SIGKILL"));
  return muster;
}
