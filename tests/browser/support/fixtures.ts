import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContext, test as base, expect, type LaunchOptions, type Page } from "@playwright/test";
import { type Problems, problemLog } from "./problems";
import { type AppServer, serveWorker, startServer } from "./server";

export { expectAccessible } from "./accessible";
export { expect };

type Profile = {
  /** Starts a browser on this test's own profile. Calling it again quits that browser and restarts it. */
  launch(options?: LaunchOptions): Promise<Page>;
};

export const test = base.extend<{ server: AppServer; problems: Problems; profile: Profile }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },

  baseURL: ({ server }, use) => use(server.url),

  // A click waits for every animation to end. A touch can land in the middle of one, so those tests keep them.
  reducedMotion: ({ hasTouch }, use) => use(hasTouch ? "no-preference" : "reduce"),

  problems: async ({ server }, use) => {
    const problems = problemLog(server.url);
    await use(problems);
    expect(problems.unexpected(), "problems in the browser").toEqual([]);
  },

  context: async ({ context, problems }, use) => {
    await problems.watch(context);
    await use(context);
  },

  profile: async ({ playwright, launchOptions, baseURL, viewport, problems }, use) => {
    const folder = await mkdtemp(join(tmpdir(), "muster-profile-"));
    let context: BrowserContext | undefined;
    await use({
      async launch(options = launchOptions) {
        await context?.close();
        context = await playwright.chromium.launchPersistentContext(folder, {
          ...options,
          baseURL,
          viewport,
        });
        await problems.watch(context);
        return context.pages()[0] ?? context.newPage();
      },
    });
    await context?.close();
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  },
});

/** Opens the library and waits until the whole app is stored on the device. Until then it has no service worker. */
export async function install(page: Page) {
  await page.goto("./");
  serveWorker(page.url());
  await expect(page.getByText("Ready offline")).toBeVisible({ timeout: 30_000 });
}
