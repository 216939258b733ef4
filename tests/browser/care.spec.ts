import { setUpReferee } from "./flows/referee";
import { downloadFrom, exportFrom, fillStorage } from "./support/faults";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, nameBox, saved, startRecord } from "./support/sheet";

const see = (page, text) => expect(page.getByText(text).first()).toBeVisible();

test("unsaved, damaged and newer records can be exported, and the library gives advice", async ({ page }) => {
  await page.addInitScript(() => {
    window.calls = [];
    navigator.storage.persist = async () => !calls.push("persist");
    navigator.wakeLock.request = async () => calls.push("wake") && { release() {} };
  });
  await startRecord(page, "melee", "Kleon");
  await expect.poll(() => page.evaluate(() => calls)).toEqual(["persist"]);
  await fillStorage(page);
  await nameBox(page).fill("Lykos");
  const buffer = Buffer.from(await exportFrom(page));
  // Without its draft, only the file has the new name.
  await page.evaluate(() => localStorage.clear());
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto("./#/backup");
  await page.reload();
  await page.locator("input[type=file]").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
  await button(page, "Import").click();
  await see(page, "Updated 1 record.");

  await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const write = (await done(indexedDB.open("muster"))).transaction(["records", "summaries"], "readwrite");
    const faults = { newer: { format: 9 }, row: { stamp: "x" }, value: { value: { name: 1 } }, sound: {} };
    for (const table of ["records", "summaries"].map((name) => write.objectStore(name))) {
      const [row] = await done(table.getAll());
      for (const [id, fault] of Object.entries(faults))
        await done(table.put({ ...row, id, ...(table.name === "records" ? fault : { name: id }) }));
    }
  });
  await page.goto("./#/record/value");
  expect(JSON.parse(await exportFrom(page)).records[0].value).toEqual({ name: 1 });
  await page.goto("./#/");
  for (const name of ["Lykos", "newer From a newer Muster", "row Damaged record", "value Damaged record"])
    await expect(page.getByRole("link", { name })).toBeVisible();
  await see(page, "You have no backup yet.");
  await expectAccessible(page);
  await button(page, "Not now").click();
  await expect(button(page, "Not now")).toBeHidden();
  await button(page, "Keep it safe").click();
  await see(page, "not safe from the browser's clean-up");
  await page.getByLabel("Keep the screen awake").check();
  await page.reload();
  await expect(page.getByLabel("Keep the screen awake")).toBeChecked();
  await page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  });
  expect(await page.evaluate(() => calls.filter((call) => call === "wake"))).toHaveLength(2);
});

test("sheets work as on plain HTTP, and markup stays text", async ({ page, profile }) => {
  const markup = "<img src=x><u>Io</u>";
  await page.addInitScript(() => {
    for (const name of ["serviceWorker", "clipboard", "storage", "wakeLock", "locks"])
      delete Navigator.prototype[name];
    for (const name of ["subtle", "randomUUID"]) delete Crypto.prototype[name];
    Object.defineProperty(window, "isSecureContext", { value: false });
  });
  await startRecord(page, "melee", markup);
  await page.getByRole("heading", { name: "Notes" }).click();
  await page.getByRole("textbox", { name: "Notes" }).fill(`Note ${markup}`);
  await saved(page);
  await button(page, "More").click();
  await button(page.getByRole("dialog"), "Send").click();
  await page.getByRole("radio", { name: "Link" }).check();
  const link = await page.getByLabel("Link to send").inputValue();
  await page.goto("./#/about");
  await see(page, "This address is plain HTTP");

  const other = await profile.launch();
  await other.goto(link);
  await button(other, "Import").click();
  await other.getByRole("link", { name: "Open the record" }).click();
  await expect(nameBox(other)).toHaveValue(markup);
  await button(other, "More").click();
  await button(other.getByRole("dialog"), "Print").click();
  await expect(other.locator(".paper").first()).toContainText(`Note ${markup}`);
  await expect(other.locator("u, img[src=x]")).toHaveCount(0);
});

test("an unsaved hidden record is exported only by choice", async ({ page }) => {
  await setUpReferee(page, "seven green herons");
  await button(page, "New").click();
  await page.getByRole("link", { name: /^New Melee warrior/ }).click();
  await expect(nameBox(page)).toBeVisible();
  await fillStorage(page);
  await nameBox(page).fill("Zanzibar");
  await button(page, "Export").click();
  const choice = page.getByLabel("Include hidden records, unencrypted");
  const save = button(page.getByRole("dialog"), "Export");
  await expect(choice).not.toBeChecked();
  await expect(save).toBeHidden();
  await choice.check();
  expect(await downloadFrom(page, save)).toContain("Zanzibar");
});
