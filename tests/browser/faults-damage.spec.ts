import { openTab } from "./flows/traveller";
import { exportFrom, logOf, rowsOf, writeTables } from "./support/faults";
import { expect, test } from "./support/fixtures";
import { button, nameBox, saved, startRecord } from "./support/sheet";

test("a damaged and a newer record are left untouched and can be exported, and the rest open", async ({
  page,
}) => {
  await startRecord(page, "melee", "Sound");
  const [[sound], [summary]] = [await rowsOf(page, "records"), await rowsOf(page, "summaries")];
  const faulty = [
    { ...sound, id: "damaged", value: { name: "Torn", st: "many" } },
    { ...sound, id: "newer", format: 99, value: { name: "Tomorrow", wings: 2 } },
  ];
  await writeTables(page, {
    records: { rows: faulty },
    summaries: { rows: faulty.map(({ id, value }) => ({ ...summary, id, name: value.name })) },
  });
  const marks = { damaged: "Damaged record", newer: "From a newer Muster" };
  await page.goto("./#/");
  for (const { id, format, value } of faulty) {
    await page.getByRole("link", { name: value.name }).click();
    await expect(page.getByRole("heading", { name: marks[id] })).toBeVisible();
    expect(JSON.parse(await exportFrom(page)).records).toMatchObject([{ id, format, value }]);
    await page.goto("./#/");
    await expect(page.getByRole("link", { name: value.name })).toContainText(marks[id]);
    await button(page, `More for ${value.name}`).click();
    const file = await exportFrom(page, page.getByRole("dialog"));
    expect(JSON.parse(file).records).toMatchObject([{ id, format, value }]);
  }
  await page.getByRole("link", { name: "Sound" }).click();
  await expect(nameBox(page)).toHaveValue("Sound");
  expect((await rowsOf(page, "records")).filter(({ id }) => id !== sound.id)).toEqual(faulty);

  await writeTables(page, { records: { rows: [{ ...sound, id: "damaged" }] } });
  await page.goto("./#/record/damaged");
  await expect(nameBox(page)).toHaveValue("Sound");
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage)))
    .not.toContain("muster.damaged.damaged");
});

test("a damaged log page does not stop a record from being changed", async ({ page }) => {
  await startRecord(page, "traveller", "Mara");
  const [first] = await rowsOf(page, "log");
  await writeTables(page, { log: { rows: [{ ...first, entries: "torn" }] } });
  await page.reload();
  await openTab(page, "Time");
  await button(page, "+1 hour").click();
  await saved(page);
  expect(await logOf(page)).toEqual(["This entry is damaged.", expect.stringMatching(/^1 hour passes/)]);
});

test("one screen's crash does not take down the app", async ({ page }) => {
  await startRecord(page, "melee", "Kleon");
  await page.evaluate(() =>
    Object.defineProperty(Intl.DateTimeFormat.prototype, "format", {
      value() {
        throw new Error("The clock has stopped.");
      },
    }),
  );
  await button(page, "Log").click();
  await expect(page.getByRole("heading", { name: "This screen failed" })).toBeVisible();
  await page.getByRole("link", { name: "Back to the library" }).click();
  await page.getByRole("link", { name: "Kleon" }).click();
  await expect(nameBox(page)).toHaveValue("Kleon");
});

test("a torn row is marked and can be erased, and a record that lost its summary is listed again", async ({
  page,
}) => {
  await startRecord(page, "melee", "Sound");
  const [[sound], [summary]] = [await rowsOf(page, "records"), await rowsOf(page, "summaries")];
  const unlisted = { ...sound, id: "unlisted", value: { ...sound.value, name: "Found" } };
  await writeTables(page, {
    records: { rows: [{ ...sound, id: "Torn", stamp: "x" }, unlisted] },
    summaries: { rows: ["Torn", "Orphan"].map((id) => ({ ...summary, id, name: id })) },
  });
  await page.goto("./#/");
  await page.reload();
  for (const name of ["Torn", "Orphan"]) {
    await expect(page.getByRole("link", { name: `${name} Damaged record` })).toBeVisible();
    await button(page, `More for ${name}`).click();
    await button(page, "Delete").click();
    await button(page, "Erase for good").click();
  }
  await expect(page.locator(".shelf b")).toHaveText([/Sound|Found/, /Sound|Found/]);
  await page.getByRole("link", { name: "Found" }).click();
  await expect(nameBox(page)).toHaveValue("Found");
});
