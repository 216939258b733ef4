import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expectLocked, setUpReferee } from "./flows/referee";
import { openTab } from "./flows/traveller";
import { downloadFrom, rowsOf, writeTables } from "./support/faults";
import { expect, expectAccessible, install, test } from "./support/fixtures";
import { libraryIdle, trackWork } from "./support/idle";
import { dist } from "./support/server";
import { button, nameBox, saved, startRecord } from "./support/sheet";

const reminder = (page) => page.getByText(/You have no backup yet|since your last backup/);
const warning = (page) => page.getByText("This browser may clear its storage.");
const asked = (page) => page.evaluate(() => window.asked);

/** It looks only once, so the tests that expect a reminder prove that the wait is long enough for the others. */
async function reminders(page) {
  await libraryIdle(page);
  return reminder(page).count();
}

test.beforeEach(async ({ context }) => {
  await context.addInitScript(trackWork);
  await context.addInitScript(() => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => !++window.asked;
  });
});

/** Leaves this many warriors in storage. */
async function keepWarriors(page, count) {
  await startRecord(page, "melee", "Kleon");
  const copies = async (table) => {
    const [row] = await rowsOf(page, table);
    return { rows: Array.from({ length: count - 1 }, (_, at) => ({ ...row, id: `copy${at}` })) };
  };
  await writeTables(page, { records: await copies("records"), summaries: await copies("summaries") });
}

async function passHours(page, hours) {
  await openTab(page, "Time");
  await button(page, "+1 hour").evaluate((control, hours) => {
    for (let hour = 0; hour < hours; hour++) control.click();
  }, hours);
  await saved(page);
}

const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

test("lasting storage is asked for once, at the first record, and a refusal is explained", async ({
  page,
}) => {
  await page.goto("./");
  await setHidden(page, false);
  await libraryIdle(page);
  expect(await asked(page)).toBe(0);
  await startRecord(page, "melee", "Kleon");
  await expect.poll(() => asked(page)).toBe(1);
  await page.goto("./#/");
  await button(page, "Keep it safe").click();
  await expect(page.getByText(/not safe from the browser's clean-up.*Install Muster/)).toBeVisible();
  expect(await asked(page)).toBe(1);
});

test("hidden records get the same care, and the library gives no sign of them", async ({ page }) => {
  await setUpReferee(page, "seven green herons");
  await button(page, "New").click();
  await page.getByRole("link", { name: /^New Traveller character/ }).click();
  await nameBox(page).fill("Zanzibar");
  await saved(page);
  await expect.poll(() => asked(page)).toBe(1);
  await passHours(page, 50);
  await page.goto("./#/referee");
  await expect(reminder(page)).toBeInViewport();
  await expect(warning(page)).toBeVisible();
  await button(page, "Lock").click();
  await expectLocked(page);
  await page.goto("./#/");
  await page.reload();
  await setHidden(page, false);
  await libraryIdle(page);
  await expect(reminder(page).or(warning(page))).toHaveCount(0);
  expect(await asked(page)).toBe(0);
});

test("the reminder is in view over a long list, moves nothing, and can be put off", async ({ page }) => {
  await keepWarriors(page, 41);
  await page.goto("./");
  expect(await reminders(page)).toBe(1);
  await expect(reminder(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  const places = () =>
    Promise.all([page.locator(".entry").first().boundingBox(), button(page, "New").boundingBox()]);
  const before = await places();
  // A locator's click would scroll the page to reach the bar.
  const { x, y, width, height } = await button(page, "Not now").boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(reminder(page)).toBeHidden();
  expect(await places()).toEqual(before);
  await page.reload();
  expect(await reminders(page)).toBe(0);
});

test("a backup clears the reminder in every tab", async ({ page, context }) => {
  await keepWarriors(page, 5);
  const other = await context.newPage();
  for (const tab of [other, page]) {
    await tab.goto("./");
    await expect(reminder(tab)).toBeVisible();
  }
  await page.bringToFront();
  await button(page, "Make one").click();
  await downloadFrom(page, button(page, "Export all"));
  await expect(reminder(other)).toBeHidden();
  await page.goto("./#/");
  expect(await reminders(page)).toBe(0);
});

test("one record brings the reminder at its 50th log entry", async ({ page }) => {
  await startRecord(page, "traveller", "Mara");
  const logLength = async () => (await rowsOf(page, "records"))[0].logLength;
  await passHours(page, 49 - (await logLength()));
  await expect.poll(logLength).toBe(49);
  await page.goto("./#/");
  expect(await reminders(page)).toBe(0);
  await page.getByRole("link", { name: "Mara" }).click();
  await passHours(page, 1);
  await page.goto("./#/");
  expect(await reminders(page)).toBe(1);
});

test("a library with records loads only the scripts that index.html names, and later Workbox", async ({
  page,
}) => {
  await install(page);
  await keepWarriors(page, 5);
  // The sheet fetches more once it is idle.
  await page.goto("about:blank");
  const scripts = (text) => [...new Set(text.match(/assets\/[\w-]+\.js/g))].sort();
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await install(page);
  await expect(reminder(page)).toBeVisible();
  await libraryIdle(page);
  const named = scripts(readFileSync(join(dist, "index.html"), "utf8"));
  const others = scripts(requested.join()).filter((script) => !named.includes(script));
  expect(others).toEqual([expect.stringContaining("/worker-")]);
});

test("a library that looks empty finds a record with no summary", async ({ page }) => {
  await startRecord(page, "melee", "Kleon");
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => request.addEventListener("success", resolve));
    const opening = indexedDB.open("muster");
    await done(opening);
    await done(opening.result.transaction("summaries", "readwrite").objectStore("summaries").clear());
  });
  expect(await rowsOf(page, "summaries")).toEqual([]);
  await page.goto("./#/");
  await expect(page.getByRole("link", { name: "Kleon" })).toBeVisible();
});

test("the screen is kept awake by choice, while in view and outside the library", async ({ page }) => {
  await page.addInitScript(() => {
    window.held = 0;
    if (navigator.wakeLock)
      navigator.wakeLock.request = async () => ++window.held && { release: () => window.held-- };
  });
  const expectHeld = (count) => expect.poll(() => page.evaluate(() => window.held)).toBe(count);
  const choice = page.getByLabel("Keep the screen awake");
  await page.goto("./#/about");
  await expect(choice).not.toBeChecked();
  await expectHeld(0);
  await choice.check();
  await page.reload();
  await expectHeld(1);
  await setHidden(page, true);
  await expectHeld(0);
  await setHidden(page, false);
  await expectHeld(1);
  await page.goto("./#/");
  await expectHeld(0);
  await page.goto("./#/about");
  await expectHeld(1);
  await choice.uncheck();
  await expectHeld(0);
});
