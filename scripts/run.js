import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Runs a command in the project's folder, and throws if it fails. */
export function run(command, args, env = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    stdio: "inherit",
    env: { ...process.env, ...env },
    // npm and its tools are .cmd files on Windows.
    shell: process.platform === "win32",
  });
  if (status !== 0)
    throw new Error(`"${[command, ...args].join(" ")}" failed. ${error?.message ?? ""}`.trim());
}

/** Runs a script's work, and reports a failure as one line rather than a stack. */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
