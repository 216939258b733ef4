import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that lasts for one test, holding the given files and copies of the project's own. */
export function scratch(files: Record<string, string>, copies: string[] = []) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "muster-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const path of copies) cpSync(path, join(folder, path), { recursive: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
  return folder;
}
