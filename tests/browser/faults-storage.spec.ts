import { notesBox, setUpReferee, unlockReferee } from "./flows/referee";
import { openTab } from "./flows/traveller";
import { downloadFrom, exportFrom, fillStorage, rowsOf } from "./support/faults";
import { expect, expectAccessible, test } from "./support/fixtures";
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
  await button(page, "Keep them here too").click();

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

test("the file of unsaved changes updates the record that it came from", async ({ page }) => {
  await startRecord(page, "traveller", "Mara");
  await page.reload();
  await openTab(page, "Time");
  await fillStorage(page);
  await button(page, "+1 day").click();
  const buffer = Buffer.from(await exportFrom(page, banner(page)));
  await expectAccessible(page);
  await button(page, "Drop the changes from this tab").click();
  await expect(banner(page)).toBeHidden();
  await page.goto("./#/backup");
  await page.reload();
  await page.locator("input[type=file]").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
  await button(page, "Import").click();
  await expect(page.getByText("Updated 1 record.").first()).toBeVisible();
  expect(await rowsOf(page, "records")).toMatchObject([{ value: { hours: 24 } }]);
});

test("unsaved hidden notes outlast the lock, and leave unencrypted only by choice", async ({ page }) => {
  const passphrase = "seven green herons";
  await setUpReferee(page, passphrase);
  await fillStorage(page);
  await notesBox(page).fill("Zanzibar");
  await expect(banner(page)).toBeVisible();
  await button(page, "Lock").first().click();
  const sealed = await exportFrom(page, banner(page));
  expect(sealed).not.toContain("Zanzibar");
  expect(JSON.parse(sealed).hidden).toHaveLength(1);
  await button(page, "Keep them here too").click();

  await unlockReferee(page, passphrase);
  await expect(notesBox(page)).toHaveValue("Zanzibar");
  await button(banner(page), "Export").click();
  await page.getByLabel("Leave hidden records unencrypted").check();
  expect(await downloadFrom(page, button(page.getByRole("dialog"), "Export"))).toContain("Zanzibar");
  await button(page, "Keep them here too").click();

  await page.evaluate(() => void window.makeRoom());
  await notesBox(page).fill("Zanzibar at dawn");
  await expect(banner(page)).toBeHidden();
  await page.reload();
  await unlockReferee(page, passphrase);
  await expect(notesBox(page)).toHaveValue("Zanzibar at dawn");
  expect(await rowsOf(page, "sealed-records")).toHaveLength(1);
});

test("with storage full, a record that cannot go in the bin can be erased to make room", async ({ page }) => {
  await startRecord(page, "melee", "Kleon");
  await fillStorage(page, "summaries");
  await button(page, "More").click();
  await button(page, "Delete").click();
  await expect(page.getByRole("dialog")).toContainText("storage is full");
  await expectAccessible(page);
  await button(page, "Erase for good").click();
  await expect(page.getByRole("heading", { name: "Muster", exact: true })).toBeVisible();
  expect(await rowsOf(page, "records")).toEqual([]);
});
