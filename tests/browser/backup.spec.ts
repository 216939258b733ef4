import { readFile } from "node:fs/promises";
import { box, notesBox, setUpReferee, unlockReferee } from "./flows/referee";
import { test as base, expect, expectAccessible } from "./support/fixtures";
import { button, nameBox, saved, startRecord } from "./support/sheet";
import { readTables } from "./support/traces";

const PASSPHRASE = "amber heron lantern";

/** `other` is a second device, with nothing on it. */
const test = base.extend({ other: async ({ profile }, use) => use(await profile.launch()) });

const see = (page, text) => expect(page.getByText(text).first()).toBeVisible();
const rowsOf = async (page, table) =>
  Object.entries(await readTables(page)).find(([name]) => name.endsWith(`/${table}`))[1].rows;
const namesIn = async (page) => (await rowsOf(page, "summaries")).map(({ name }) => name).sort();

async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFile(await file.path(), "utf8");
}

async function exportAll(page) {
  await page.goto("./#/backup");
  return download(page, "Export all");
}

async function offer(page, text) {
  await page.goto("./#/backup");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "copy.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function importing(page, outcome) {
  await button(page, "Import").click();
  await see(page, outcome);
}

async function visibleData(page) {
  const records = (await rowsOf(page, "records")).map(({ id, kind, value, stamp, binned }) => ({
    id,
    kind,
    value,
    stamp,
    binned,
  }));
  return { records, summaries: await rowsOf(page, "summaries"), log: await rowsOf(page, "log") };
}

/** Each hidden record as it reads in the clear. The referee's screen must be unlocked. */
async function hiddenData(page, names) {
  const files = [];
  await page.goto("./#/referee");
  for (const name of names) {
    await page.getByRole("link", { name }).click();
    await page
      .getByRole("banner")
      .getByRole("button", { name: /^More|menu/i })
      .click();
    await button(page, "Export").click();
    await page.getByLabel("Leave it unencrypted").check();
    const text = await download(page, "Export in the clear");
    expect(text).toContain(name);
    files.push(JSON.parse(text).records);
    await page.goto("./#/referee");
  }
  return { files, notes: await notesBox(page).inputValue() };
}

async function rename(page, from, to) {
  await page.goto("./#/");
  await button(page, `More for ${from}`).click();
  await button(page, "Rename").click();
  await box(page, "New name").fill(to);
  await button(page, "Rename").click();
  await expect(button(page, `More for ${to}`)).toBeVisible();
}

test("a backup of every kind of record restores the same data, with or without a passphrase here", async ({
  page,
  other,
  browser,
  baseURL,
  problems,
}) => {
  test.slow();
  for (const example of ["a game under way", "a hoplite", "an ambush", "a trained psion"]) {
    await page.goto("./#/");
    await button(page, "New").click();
    await button(page.getByRole("dialog"), `Try an example: ${example}`).click();
    await saved(page);
  }
  // A player's view only ever arrives from elsewhere.
  const file = JSON.parse(await exportAll(page));
  const view = { name: "Stranger", rows: [{ label: "Arms", text: "A spear" }] };
  file.records = [{ ...file.records[0], id: "view", kind: "card", value: view }];
  await offer(page, JSON.stringify(file));
  await importing(page, "Added 1 record.");
  await setUpReferee(page, PASSPHRASE);
  await notesBox(page).fill("Zqmark plans");
  const hidden = {
    "Zqmark spy": "New Melee warrior",
    "Zqmark mind": "New secret psion",
    "Zqmark orders": "New notebook entry",
  };
  for (const [name, offered] of Object.entries(hidden)) {
    await page.goto("./#/referee");
    await button(page, "New").click();
    await page.getByRole("link", { name: offered }).click();
    await nameBox(page).fill(name);
    await saved(page);
  }
  const secrets = await hiddenData(page, Object.keys(hidden));
  expect(secrets.notes).toBe("Zqmark plans");
  await button(page, "Lock").click();
  const backup = await exportAll(page);
  await see(page, "Exported 5 records.");
  expect(backup).not.toMatch(/zqmark/i);
  expect(Number(await page.evaluate(() => localStorage["muster.lastBackup"]))).toBeGreaterThan(0);
  const data = await visibleData(page);

  await offer(other, backup);
  await see(other, "4 hidden records to add");
  await expectAccessible(other);
  expect(await namesIn(other)).toEqual([]);
  await importing(other, "Added 9 records.");
  await button(other, "Undo the import").click();
  await see(other, "The import is undone.");
  for (const table of ["records", "sealed-records", "keyring"])
    expect(await rowsOf(other, table)).toEqual([]);
  await offer(other, backup);
  await importing(other, "Added 9 records.");
  expect(await visibleData(other)).toEqual(data);
  await unlockReferee(other, PASSPHRASE);
  expect(await hiddenData(other, Object.keys(hidden))).toEqual(secrets);
  await offer(other, backup);
  await see(other, "9 records already here");
  await importing(other, "Nothing needed to change.");
  expect(await visibleData(other)).toEqual(data);

  const context = await browser.newContext({ baseURL });
  await problems.watch(context);
  const third = await context.newPage();
  await setUpReferee(third, "a phrase of its own");
  await button(third, "Lock").click();
  await offer(third, backup);
  await see(third, "will be left out unless you unlock");
  await box(third, "This device's passphrase").fill("a phrase of its own");
  await button(third, "Unlock").click();
  await see(third, "4 hidden records will be left out");
  await box(third, "The backup's passphrase").fill("not the one");
  await button(third, "Open the hidden records").click();
  await expect(third.getByRole("alert")).toContainText("Wrong passphrase");
  await expectAccessible(third);
  await box(third, "The backup's passphrase").fill(PASSPHRASE);
  await button(third, "Open the hidden records").click();
  await see(third, "4 records to add, hidden");
  await importing(third, "Added 9 records.");
  expect(await visibleData(third)).toEqual(data);
  await button(third, "Lock").click();
  await unlockReferee(third, "a phrase of its own");
  expect(await hiddenData(third, Object.keys(hidden))).toEqual(secrets);
  await context.close();
});

test("a record changed on both devices waits for a choice, and each choice can be undone", async ({
  page,
  other,
}) => {
  await startRecord(page, "melee", "Brasidas");
  await offer(other, await exportAll(page));
  await importing(other, "Added 1 record.");
  await rename(page, "Brasidas", "Brasidas the Bold");
  await rename(other, "Brasidas", "Brasidas the Old");
  const backup = await exportAll(page);
  const before = await visibleData(other);

  await offer(other, backup);
  await expect(other.getByLabel("Mine: Brasidas the Old")).toBeVisible();
  await expect(other.getByLabel("Theirs: Brasidas the Bold")).toBeVisible();
  await importing(other, "First choose");
  await expectAccessible(other);
  await other.getByLabel("Keep mine").check();
  await expect(other.getByRole("row", { name: "Name Brasidas the Old Brasidas the Bold" })).toBeVisible();
  await importing(other, "Nothing needed to change.");
  for (const [choice, outcome, names] of [
    ["Take theirs", "Updated 1 record.", ["Brasidas the Bold"]],
    ["Keep both", "Added 1 record.", ["Brasidas the Bold (theirs)", "Brasidas the Old"]],
  ]) {
    await offer(other, backup);
    await other.getByLabel(choice).check();
    await importing(other, outcome);
    expect(await namesIn(other)).toEqual(names);
    await button(other, "Undo the import").click();
    await expect.poll(() => visibleData(other)).toEqual(before);
  }
});

test("a cut-off file is refused, and a bad record is named while the rest come in", async ({
  page,
  other,
}) => {
  await startRecord(page, "melee", "Sound");
  await startRecord(page, "traveller", "Spoilt");
  const backup = await exportAll(page);
  await offer(other, backup.slice(0, -40));
  await expect(other.getByRole("alert")).toContainText(/cut.off/i);
  await expect(button(other, "Import")).toBeHidden();

  const spoilt = JSON.parse(backup);
  spoilt.records.find(({ kind }) => kind === "psion").value.notes = 7;
  for (const way of ["drop", "paste"]) {
    await other.evaluate(
      ([way, text]) => {
        const data = new DataTransfer();
        if (way === "drop") data.items.add(new File([text], "backup"));
        else data.setData("text/plain", text);
        dispatchEvent(
          way === "drop"
            ? new DragEvent(way, { dataTransfer: data })
            : new ClipboardEvent(way, { clipboardData: data }),
        );
      },
      [way, JSON.stringify(spoilt, null, 2)],
    );
    await expect(other.getByRole("alert")).toContainText(/Spoilt: .*notes/);
    if (way === "drop") await button(other, "Cancel").click();
  }
  await importing(other, "Added 1 record.");
  await other.getByRole("link", { name: "Open the record" }).click();
  await expect(nameBox(other)).toHaveValue("Sound");
});

test("the share sheet gets a .txt file, even of a damaged record", async ({ page }) => {
  await startRecord(page, "melee", "Cracked Helm");
  await page.goto("./#/");
  await page.evaluate(async () => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      window.shared = { name: file.name, text: await file.text() };
    };
    const answer = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const [{ name }] = (await indexedDB.databases()).filter(({ name }) => name.includes("muster"));
    const records = (await answer(indexedDB.open(name)))
      .transaction("records", "readwrite")
      .objectStore("records");
    const [row] = await answer(records.getAll());
    await answer(records.put({ ...row, value: { ...row.value, notes: 7 } }));
  });
  await button(page, "More for Cracked Helm").click();
  await expect(button(page, "Delete")).toBeVisible();
  await expect(button(page, "Duplicate")).toBeHidden();
  await button(page, "Export").click();
  await expect(button(page, "Download instead")).toBeVisible();
  await button(page, "Export").click();
  await see(page, "Exported Cracked Helm.");
  const { name, text } = await page.evaluate(() => window.shared);
  expect(name).toMatch(/^muster-cracked-helm-[\d-]{10}\.txt$/);
  expect(JSON.parse(text).records).toMatchObject([{ value: { name: "Cracked Helm", notes: 7 } }]);
});
