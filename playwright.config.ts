import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/chromium.js";

const dist = process.env.MUSTER_DIST?.replace(/[\\/]+$/, "");

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.ts",
  outputDir: dist ? `${dist}-test-results` : "test-results",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 360, height: 760 },
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: chromiumOptions(),
  },
});
