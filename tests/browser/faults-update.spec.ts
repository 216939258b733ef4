import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, isArchive, namedByPage } from "../../scripts/build/files";
import { openTab } from "./flows/traveller";
import { exportFrom, fillStorage, rowsOf } from "./support/faults";
import { expect, install, test } from "./support/fixtures";
import { release, releaseMark } from "./support/release";
import { dist } from "./support/server";
import { button, nameBox, saved, startRecord } from "./support/sheet";

test("an update mid-game waits for unsaved play, and loses nothing from either tab", async ({
  page,
  context,
  server,
}) => {
  await install(page);
  await startRecord(page, "traveller", "Mara");
  await page.reload();
  const other = await context.newPage();
  await other.goto(page.url());
  for (const tab of [page, other]) await openTab(tab, "Time");

  await release(server, page);
  await fillStorage(page);
  await button(page, "+1 day").click();
  await button(page, "Update now").click();
  await expect(page.getByText("so Muster did not reload")).toBeVisible();
  await button(other, "+1 hour").click();
  await saved(other);

  await page.evaluate(() => void window.makeRoom());
  await button(page, "Update now").click();
  await expect(releaseMark(page)).toHaveCount(1);
  await button(other, "+1 hour").click();
  await saved(other);
  await expect(releaseMark(other)).toHaveCount(0);
  await openTab(page, "Time");
  for (const tab of [page, other])
    await expect(tab.getByRole("region", { name: "Clock" })).toContainText("day 2, 02:00");

  // The old tab's unloaded scripts are gone by now, from the browser's own cache too.
  await (await context.newCDPSession(other)).send("Network.clearBrowserCache");
  await fillStorage(other);
  await button(other, "+1 hour").click();
  expect(JSON.parse(await exportFrom(other)).records).toMatchObject([{ value: { hours: 27 } }]);
});

test("a migration leaves the old data in place until it has succeeded", async ({ page, server }) => {
  async function updateWith(migration) {
    await release(server, page, (code) => code.replaceAll("migrations:[]", `migrations:[${migration}]`));
    await Promise.all([page.waitForEvent("load"), button(page, "Update now").click()]);
  }
  await install(page);
  await startRecord(page, "melee", "Kleon");
  const before = await rowsOf(page, "records");

  await updateWith((old) => {
    old.name = "Half done";
    throw new Error("The step broke.");
  });
  await expect(page.getByRole("alert")).toContainText("The step broke.");
  expect(await rowsOf(page, "records")).toEqual(before);
  expect(JSON.parse(await exportFrom(page)).records).toMatchObject([{ format: 1, value: before[0].value }]);

  await updateWith((old) => ({ ...old, notes: "Migrated" }));
  await expect(nameBox(page)).toHaveValue("Kleon");
  await fillStorage(page);
  await nameBox(page).fill("Kleon the Lame");
  await expect(button(page, "Retry")).toBeVisible();
  expect(await rowsOf(page, "records")).toEqual(before);

  await page.evaluate(() => void window.makeRoom());
  await button(page, "Retry").click();
  await saved(page);
  const value = { ...before[0].value, name: "Kleon the Lame", notes: "Migrated" };
  expect(await rowsOf(page, "records")).toMatchObject([{ format: 2, value }]);
});

test("a tab left behind by an update says so for whatever it has yet to load", async ({
  page,
  context,
  server,
  problems,
}) => {
  problems.allow(/404/);
  await install(page);
  await startRecord(page, "melee", "Kleon");
  const other = await context.newPage();
  await install(other);
  await release(server, page);
  await Promise.all([page.waitForEvent("load"), button(page, "Update now").click()]);
  await (await context.newCDPSession(other)).send("Network.clearBrowserCache");
  const told = "Muster was updated in another tab. Reload to go on.";

  await button(other, "Later").click();
  await button(other, "New").click();
  await expect(other.getByRole("status").filter({ hasText: told })).toBeVisible();
  await button(other, "Later").click();
  await other.getByRole("link", { name: "Kleon" }).click();
  await expect(other.getByRole("alert")).toContainText(told);
  await other.getByRole("main").getByRole("button", { name: "Reload" }).click();
  await expect(nameBox(other)).toHaveValue("Kleon");
});

test("a damaged download leaves the old version whole, and old caches go only when a new one takes over", async ({
  page,
  server,
  problems,
}) => {
  problems.allow(/integrity|404/);
  await install(page);
  const cacheNames = () => page.evaluate(() => caches.keys());
  // Release 1's cache, and that of a copy in another folder.
  const [first, neighbour] = [server.url, `${server.url}copy/`].map(
    (scope) => `workbox-precache-v2-${scope}`,
  );
  for (const name of [first, neighbour])
    await page.evaluate((name) => caches.open(name).then(() => {}), name);
  const before = await cacheNames();

  const archiveIn = (folder) => join(folder, filesIn(folder).find(isArchive));
  for (const spoil of [
    (folder) => writeFileSync(archiveIn(folder), readFileSync(archiveIn(folder)).subarray(0, -100)),
    (folder) => rmSync(join(folder, namedByPage(folder)[0])),
    (folder) => copyFileSync(join(dist, "index.html"), join(folder, "index.html")),
  ]) {
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      window.outcome = new Promise((resolve) => {
        registration.onupdatefound = () => {
          registration.installing.onstatechange = ({ target }) => resolve(target.state);
        };
      });
    });
    await release(server, page, undefined, spoil);
    expect(await page.evaluate(() => window.outcome)).toBe("redundant");
    expect(await cacheNames()).toEqual(before);
  }
  await startRecord(page, "melee", "Kleon");

  await release(server, page);
  await expect(button(page, "Update now")).toBeVisible();
  const waiting = await cacheNames();
  expect(waiting).toEqual([...before, expect.any(String)]);
  await button(page, "Update now").click();
  await expect(releaseMark(page)).toHaveCount(1);
  expect(await cacheNames()).toEqual([neighbour, waiting.at(-1)]);
});
