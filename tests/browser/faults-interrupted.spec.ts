import { notesBox, setUpReferee, unlockReferee } from "./flows/referee";
import { openTab } from "./flows/traveller";
import { killerOf, logOf, rowsOf } from "./support/faults";
import { expect, test } from "./support/fixtures";
import { button, nameBox, saved, startRecord } from "./support/sheet";
import { readTables } from "./support/traces";

const PASSPHRASE = "owls over the ford";

/** Lets hours pass without end, three at a time, and reports the count each time the screen says "Saved". */
async function streamOfHours(hour) {
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  for (let count = 3; ; count += 3) {
    for (let taps = 0; taps < 3; taps++) hour.click();
    do await pause();
    while (document.querySelector(".save-state").textContent !== "Saved");
    console.log(`saved ${count}`);
  }
}

/** The one record's rows, which must all tell of the same moment. */
async function wholeRecord(page) {
  const tables = await readTables(page);
  const [record] = tables["muster/records"].rows;
  const log = tables["muster/log"].rows.flatMap(({ entries }) => entries);
  expect(log).toHaveLength(record.logLength);
  expect(log.filter(({ text }) => text.startsWith("1 hour passes"))).toHaveLength(record.value.hours);
  expect(tables["muster/summaries"].rows).toMatchObject([{ id: record.id, order: -record.stamp }]);
  expect(tables["muster/states"].rows.map(({ revision }) => revision)).toEqual(record.undo);
  return record.value;
}

test("20 kills during a stream of edits lose nothing shown as saved, and half-write nothing", async ({
  profile,
}) => {
  test.setTimeout(300_000);
  let page = await profile.launch();
  await startRecord(page, "traveller", "Mara");
  const address = page.url();
  let promised = 0;
  for (let kills = 0; ; kills++) {
    page = await profile.launch();
    await page.goto(address);
    await openTab(page, "Time");
    const { hours, name } = await wholeRecord(page);
    expect(hours, `after ${kills} kills`).toBeGreaterThanOrEqual(promised);
    expect(name).toBe("Mara");
    if (kills === 20) break;

    const kill = await killerOf(page);
    const counts = [];
    page.on("console", (message) => counts.push(...(message.text().match(/(?<=^saved )\d+/) ?? [])));
    const streaming = page.waitForEvent("console", (message) => message.text() === "saved 3");
    const stream = button(page, "+1 hour").evaluate(streamOfHours);
    stream.catch(() => {});
    await streaming;
    // Each kill lands at another point of a write.
    await new Promise((resolve) => setTimeout(resolve, kills * 3));
    await kill();
    promised = hours + Number(counts.at(-1));
  }
});

/** From now on no write of this tab completes, so only a draft can carry its text. */
const stallWrites = (page) =>
  page.evaluate(() => {
    IDBTransaction.prototype.commit = () => {};
    IDBObjectStore.prototype.put = function spin() {
      const request = this.count();
      request.onsuccess = () => spin.call(this);
      return request;
    };
  });

test("text survives a reload or close straight after the last key", async ({ page, context }) => {
  await startRecord(page, "melee", "K");
  const address = page.url();
  await page.keyboard.type("leon");
  await page.reload();
  await expect(nameBox(page)).toHaveValue("Kleon");

  await stallWrites(page);
  await nameBox(page).fill("Kleon the");
  await page.keyboard.type(" Lame");
  const draft = await page.evaluate(() => ({ ...localStorage }));
  expect(JSON.stringify(draft)).toContain("Kleon the Lame");
  await page.close();
  const next = await context.newPage();
  await next.goto(address);
  await expect(nameBox(next)).toHaveValue("Kleon the Lame");

  // Web storage reaches the disk late, so a kill can bring back a draft that was already removed.
  await nameBox(next).fill("Kleon the Healed");
  await saved(next);
  await next.evaluate((draft) => void Object.assign(localStorage, draft), draft);
  await next.reload();
  await expect(nameBox(next)).toHaveValue("Kleon the Healed");
  expect(await next.evaluate(() => JSON.stringify(localStorage))).not.toContain("Lame");
});

test("hidden notes survive a reload or close straight after the last key", async ({ page, context }) => {
  await setUpReferee(page, PASSPHRASE);
  await notesBox(page).pressSequentially("Ambush");
  await page.reload();
  await unlockReferee(page, PASSPHRASE);
  await expect(notesBox(page)).toHaveValue("Ambush");

  await stallWrites(page);
  await notesBox(page).press("End");
  await page.keyboard.type(" at dawn");
  await page.close();
  const next = await context.newPage();
  await unlockReferee(next, PASSPHRASE);
  await expect(notesBox(next)).toHaveValue("Ambush at dawn");
});

test("two tabs fire 200 changes each at one record, and all count in each tab's order", async ({
  page,
  context,
}) => {
  test.slow();
  await startRecord(page, "traveller", "Mara");
  const counts = Array.from({ length: 200 }, (_, at) => 2 + (at % 11));
  const tabs = { hour: await context.newPage(), day: await context.newPage() };
  for (const [unit, tab] of Object.entries(tabs)) {
    await tab.goto(page.url());
    await openTab(tab, "Time");
    await tab.getByText("A longer wait, and the calendar").click();
    await tab.getByLabel("Unit of time").selectOption(unit);
  }
  await page.close();
  const fire = (tab) =>
    tab.getByRole("textbox", { name: "How many" }).evaluate(async (box, counts) => {
      const pass = [...document.querySelectorAll("button")].find((each) => /^Let /.test(each.textContent));
      for (const count of counts) {
        box.value = count;
        box.dispatchEvent(new Event("input", { bubbles: true }));
        // Waits for the button to be drawn again, never for the save.
        await new Promise((resolve) => setTimeout(resolve));
        pass.click();
      }
    }, counts);
  await Promise.all(Object.values(tabs).map(fire));
  for (const tab of Object.values(tabs))
    await expect(tab.locator(".save-state")).toHaveText("Saved", { timeout: 120_000 });

  const log = await logOf(tabs.hour);
  for (const unit of Object.keys(tabs))
    expect(log.flatMap((text) => text.match(`^\\d+(?= ${unit}s pass)`) ?? []).map(Number)).toEqual(counts);
  const hours = 25 * counts.reduce((sum, count) => sum + count);
  expect(await rowsOf(tabs.hour, "records")).toMatchObject([{ revision: 401, value: { hours } }]);
  const clock = (tab) => tab.getByRole("region", { name: "Clock" }).locator("small").first().innerText();
  await expect.poll(async () => (await clock(tabs.hour)) === (await clock(tabs.day))).toBe(true);
});
