import { openTab } from "./flows/traveller";
import { exportFrom, fillStorage, logOf, rowsOf, writeTables } from "./support/faults";
import { expect, test } from "./support/fixtures";
import { button, nameBox, saved, startRecord } from "./support/sheet";

const banner = (page) => page.getByRole("alert").filter({ hasText: "Not saved." });

test("with storage full the edit is kept, can be exported, and is saved on retry", async ({ page }) => {
  await startRecord(page, "melee", "Kleon");
  const before = await rowsOf(page, "records");
  await fillStorage(page);
  await nameBox(page).fill("Kleon the Lame");
  await expect(banner(page)).toContainText("storage is full");
  await expect(nameBox(page)).toHaveValue("Kleon the Lame");
  expect(await rowsOf(page, "records")).toEqual(before);
  const file = await exportFrom(page, banner(page));
  expect(JSON.parse(file).records).toMatchObject([{ value: { name: "Kleon the Lame" } }]);

  await page.evaluate(() => void window.makeRoom());
  await button(page, "Retry").click();
  await saved(page);
  await expect(banner(page)).toBeHidden();
  expect(await rowsOf(page, "records")).toMatchObject([{ value: { name: "Kleon the Lame" } }]);
});

test("a dropped connection is opened again, or else the edit waits for a retry", async ({ page }) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...values) {
      if (window.refusing) throw new DOMException("Connection lost", "UnknownError");
      const request = open.apply(this, values);
      request.addEventListener("success", () => window.connections.push(request.result));
      return request;
    };
    window.connections = [];
  });
  const drop = (refusing) =>
    page.evaluate((refusing) => {
      window.refusing = refusing;
      for (const connection of window.connections) connection.close();
    }, refusing);
  await startRecord(page, "melee", "Kleon");
  await drop(false);
  await nameBox(page).fill("Brasidas");
  await saved(page);
  expect(await rowsOf(page, "summaries")).toMatchObject([{ name: "Brasidas" }]);

  await drop(true);
  await nameBox(page).fill("Lysander");
  await expect(banner(page)).toContainText("not answering");
  await drop(false);
  await button(page, "Retry").click();
  await saved(page);
  expect(await rowsOf(page, "summaries")).toMatchObject([{ name: "Lysander" }]);
});

test("with no IndexedDB the app says so, and still shows a blank to print", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("no IndexedDB");
  await page.getByRole("link", { name: "Blank sheets for paper" }).click();
  await page.getByRole("link", { name: /Melee warriors/ }).click();
  await expect(page.locator(".paper").first()).toBeVisible();

  await page.goto("./#/new/melee");
  await nameBox(page).fill("Kleon");
  await expect(banner(page)).toContainText("no IndexedDB");
  const file = await exportFrom(page, banner(page));
  expect(JSON.parse(file).records).toMatchObject([{ value: { name: "Kleon" } }]);
});

test("an old tab lets a newer version upgrade the database, and keeps its edit", async ({ page }) => {
  await startRecord(page, "melee", "Kleon");
  await page.evaluate(async () => {
    const opening = indexedDB.open("muster", 1000);
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  });
  await nameBox(page).fill("Kleon the Lame");
  await expect(banner(page)).toContainText("A newer Muster has taken over");
  const file = await exportFrom(page, banner(page));
  expect(JSON.parse(file).records).toMatchObject([{ value: { name: "Kleon the Lame" } }]);
});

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
  await page.goto("./#/");
  for (const { id, format, value } of faulty) {
    await page.getByRole("link", { name: value.name }).click();
    await expect(page.getByText(id === "newer" ? /newer Muster/ : "Damaged record").first()).toBeVisible();
    await page.goto("./#/");
    await button(page, `More for ${value.name}`).click();
    const file = await exportFrom(page, page.getByRole("dialog"));
    expect(JSON.parse(file).records).toMatchObject([{ id, format, value }]);
  }
  await page.getByRole("link", { name: "Sound" }).click();
  await expect(nameBox(page)).toHaveValue("Sound");
  expect((await rowsOf(page, "records")).filter(({ id }) => id !== sound.id)).toEqual(faulty);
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
  await page.getByRole("heading", { name: "Log", exact: true }).click();
  await expect(page.getByRole("heading", { name: "This screen failed" })).toBeVisible();
  await page.getByRole("link", { name: "Back to the library" }).click();
  await page.getByRole("link", { name: "Kleon" }).click();
  await expect(nameBox(page)).toHaveValue("Kleon");
});
