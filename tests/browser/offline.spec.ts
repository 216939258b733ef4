import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesIn, firstVisitFiles, isArchive } from "../../scripts/build/files";
import { chromiumOptions } from "../../scripts/chromium.js";
import { games } from "../../src/games";
import { expect, expectAccessible, install, test } from "./support/fixtures";
import { libraryIdle, trackWork } from "./support/idle";
import { release, releaseMark } from "./support/release";
import { dist } from "./support/server";
import { nameBox } from "./support/sheet";

test("the app is installable, with icons of the stated sizes and a shortcut for each game", async ({
  profile,
  server,
}) => {
  // The headless shell installs no apps, and would find no fault.
  const page = await profile.launch(chromiumOptions());
  await install(page);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data, url } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });

  const { start_url, icons, shortcuts } = JSON.parse(data);
  expect(new URL(start_url, url).href).toBe(server.url);
  expect(shortcuts.map((shortcut) => new URL(shortcut.url, url).href)).toEqual(
    games.filter(({ folded }) => !folded).map(({ kinds }) => `${server.url}#/new/${kinds[0].route}`),
  );
  expect(icons.map((icon) => `${icon.purpose} ${icon.sizes}`)).toEqual([
    "any 192x192",
    "any 512x512",
    "maskable 512x512",
  ]);

  const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...icons, { src: apple, sizes: "180x180" }]) {
    const measured = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(measured, src).toBe(sizes);
  }
});

test("the policy allows only the app's own files and sockets, and blocks inline script", async ({
  page,
  problems,
}) => {
  await page.goto("./");
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  expect(policy).toContain("worker-src 'self'");
  // The check for an old browser is the one inline script.
  for (const directive of policy.replace(/(?<=script-src 'self') 'sha256-[^']+'/, "").split("; "))
    expect(directive).toMatch(/^[a-z-]+ '(self|none)'$|^connect-src 'self' ws: wss:$/);
  // A relay may be on another origin.
  expect(policy.split("; ")).toContain("connect-src 'self' ws: wss:");

  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement("script"), { text: "ran = 1" })),
  );
  expect(await page.evaluate(() => "ran" in window)).toBe(false);
  await expect.poll(() => problems.unexpected().join()).toContain("CSP violation: script-src");
  problems.allow(/script-src/);
});

test("a first visit fetches only what its budget counts, and nothing twice", async ({ profile, server }) => {
  // A whole browser also fetches the manifest and the icons.
  const page = await profile.launch(chromiumOptions());
  await page.addInitScript(trackWork);
  await install(page);
  await libraryIdle(page);
  const asked = new Set(server.answered.map(({ file }) => file));
  expect([...asked].sort()).toEqual(firstVisitFiles(dist));
  const sent = server.answered.filter(({ status }) => status !== 304).map(({ file }) => file);
  expect(sent.sort()).toEqual(firstVisitFiles(dist));
});

test("every file is stored, and opens offline with its own bytes and type", async ({ page, server }) => {
  const files = filesIn(dist).filter((file) => file !== "sw.js" && !isArchive(file));
  const read = () =>
    page.evaluate(
      (files) =>
        Promise.all(
          files.map(async (file) => {
            const response = await fetch(`${file}?any=query`, { cache: "no-store" });
            const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
            return [file, response.headers.get("Content-Type").split(";")[0], new Uint8Array(digest).join()];
          }),
        ),
      files,
    );
  await page.goto("./");
  const served = await read();
  await install(page);
  const cached = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map((request) => request.url);
  });
  expect(cached.sort()).toEqual(files.map((file) => server.url + file).sort());
  const other = await page.goto("./relay");
  expect(other.fromServiceWorker()).toBe(false);

  await server.stop();
  await page.goto("./");
  expect(await read()).toEqual(served);
});

test("a screen never opened before opens offline on the first visit, and after a restart", async ({
  profile,
  server,
}) => {
  let page = await profile.launch();
  await install(page);
  // Without the HTTP cache, only the service worker can supply a file.
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await server.stop();
  await page.goto("./#/new/melee");
  await expect(nameBox(page)).toBeVisible();

  page = await profile.launch();
  await install(page);
  await page.goto("./?from=link#/new/traveller");
  await expect(nameBox(page)).toBeVisible();
});

test("the library loads at most 40 kB of script, and a game's code only on demand", async ({
  page,
  server,
}) => {
  const scripts = [];
  page.on("request", (request) => {
    if (request.resourceType() === "script") scripts.push(request.url().slice(server.url.length));
  });
  await install(page);
  const code = () => scripts.map((path) => readFileSync(join(dist, path), "utf8"));
  expect(code().reduce((sum, text) => sum + gzipSync(text).length, 0)).toBeLessThanOrEqual(40_000);

  for (const [game, word] of [
    ["melee", "adjDX"],
    ["traveller", "clairvoyance"],
    ["tartars", "vitality"],
  ]) {
    const loaded = () => new RegExp(word, "i").test(code().join());
    expect(loaded(), `${game} before it is opened`).toBe(false);
    await page.goto(`./#/new/${game}`);
    await expect.poll(loaded, `${game} once it is opened`).toBe(true);
  }
});

test("an update waits to be asked for, and reloads only the tab that asked", async ({
  page,
  context,
  server,
}) => {
  await install(page);
  const other = await context.newPage();
  await other.goto("./#/new/melee");
  await nameBox(other).fill("Leonidas");
  await expect(page.getByRole("button", { name: "Update now" })).toBeHidden();

  await release(server, page);
  for (const tab of [page, other]) {
    await expect(tab.getByText("A new version of Muster is ready.")).toBeVisible();
    await expect(releaseMark(tab)).toHaveCount(0);
  }
  await expectAccessible(page);

  await page.getByRole("button", { name: "Update now" }).click();
  await expect(releaseMark(page)).toHaveCount(1);
  await expect(page.getByText("Ready offline")).toBeVisible();
  await expect(page.getByRole("button", { name: "Update now" })).toBeHidden();

  await expect(other.getByText("Muster was updated in another tab.")).toBeVisible();
  await expect(releaseMark(other)).toHaveCount(0);
  await nameBox(other).fill("Leonidas of Sparta");
  await other.getByRole("button", { name: "Update now" }).click();
  await expect(releaseMark(other)).toHaveCount(1);
  await expect(nameBox(other)).toHaveValue("Leonidas of Sparta");
});
