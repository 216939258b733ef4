import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { buildTargets, oldestBrowsers } from "../../scripts/build/browsers";

test("the README names the browsers that the build targets", () => {
  expect(buildTargets).toEqual(["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"]);
  expect(readFileSync("README.md", "utf8").replace(/\s+/g, " ")).toContain(oldestBrowsers);
});

test("the Pages workflow uses only actions that run on Node 24", () => {
  const firstMajor = { checkout: 5, "setup-node": 5, "upload-pages-artifact": 5, "deploy-pages": 5 };
  const used = [...readFileSync(".github/workflows/pages.yml", "utf8").matchAll(/uses: \w+\/(.+)@v(\d+)/g)];
  expect(used).toHaveLength(4);
  for (const [, name, major] of used) expect(Number(major), name).toBeGreaterThanOrEqual(firstMajor[name]);
});
