import { defineConfig } from "@playwright/test";
import { headlessShellOptions } from "./scripts/chromium.js";

const dist = process.env.MUSTER_DIST?.replace(/[\\/]+$/, "");

export default defineConfig({
  // The build scripts have their own, whose `paths` are for types alone.
  tsconfig: "./tsconfig.json",
  testDir: "tests/browser",
  testMatch: "**/*.spec.ts",
  outputDir: dist ? `${dist}-test-results` : "test-results",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // A test often waits for a frame or a timer, so a third worker keeps two cores busy.
  workers: 3,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 360, height: 760 },
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: headlessShellOptions(),
  },
});
