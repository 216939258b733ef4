import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { type Problems, problemLog } from "./problems";
import { type AppServer, startServer } from "./server";

export { expectAccessible } from "./accessible";
export { expect };

type Profile = {
  /** Starts a browser on this test's own profile. Calling it again quits that browser and restarts it. */
  launch(): Promise<Page>;
};

export const test = base.extend<{ server: AppServer; problems: Problems; profile: Profile }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },

  baseURL: ({ server }, use) => use(server.url),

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
      async launch() {
        await context?.close();
        context = await playwright.chromium.launchPersistentContext(folder, {
          ...launchOptions,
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

/** Opens the library and waits until the whole app is stored on the device. */
export async function install(page: Page) {
  await page.goto("./");
  await expect(page.getByText("Ready offline")).toBeVisible({ timeout: 30_000 });
}
