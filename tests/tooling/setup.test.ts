import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findChromium } from "../../scripts/chromium.js";
import { scratch } from "./scratch";

describe("finding Chromium", () => {
  test("prefers the setting to PATH", () => {
    const PATH = scratch({ chromium: "", other: "" });
    expect(findChromium({ PATH })).toBe(join(PATH, "chromium"));
    expect(findChromium({ PATH, MUSTER_CHROMIUM: "other" })).toBe(join(PATH, "other"));
    expect(findChromium({ MUSTER_CHROMIUM: join(PATH, "other") })).toBe(join(PATH, "other"));
    expect(findChromium({ PATH: scratch({}) })).toBeUndefined();
  });

  test("refuses a setting that names no program", () => {
    const PATH = scratch({ chromium: "" });
    expect(() => findChromium({ PATH, MUSTER_CHROMIUM: "gone" })).toThrow('MUSTER_CHROMIUM is "gone"');
  });
});

describe("installing", () => {
  const packages = { "": {}, "node_modules/a": { version: "2.0.0" }, "node_modules/b": { optional: true } };

  test.each([
    ["a package is missing", undefined, true],
    ["the lock file has changed", "1.0.0", true],
    ["all is in place", "2.0.0", false],
  ])("when %s", (_when, version, installs) => {
    const folder = scratch(
      {
        "package-lock.json": JSON.stringify({ packages }),
        npm: '#!/bin/sh\necho "npm $1"',
        ...(version && { "node_modules/a/package.json": JSON.stringify({ version }) }),
      },
      ["package.json", "scripts"],
    );
    const result = spawnSync(process.execPath, [join(folder, "scripts/install.js")], {
      env: { PATH: folder },
      encoding: "utf8",
    });
    expect(result).toMatchObject({ status: 0, stdout: installs ? "npm ci\n" : "" });
  });
});
