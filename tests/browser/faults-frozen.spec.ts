// The files in tests/fixtures are what users already hold. Never make them again: add a folder for a new format.
import { readFileSync } from "node:fs";
import { box, notesBox, unlockReferee } from "./flows/referee";
import { rowsOf, writeTables } from "./support/faults";
import { expect, test } from "./support/fixtures";
import { button, nameBox } from "./support/sheet";

const PASSPHRASE = "amber heron lantern";
const VISIBLE_KINDS = ["card", "fight", "psion", "tartars-game", "warrior"];
const frozen = (name) => readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url), "utf8");
const dump = () => JSON.parse(frozen("database.json"));
const content = ({ id, kind, value }) => ({ id, kind, value });

async function expectEveryRecord(page) {
  const tables = dump();
  const { rows } = tables["muster/records"];
  expect(rows.map(({ kind }) => kind).sort()).toEqual(VISIBLE_KINDS);
  for (const { id, kind, value } of rows) {
    await page.goto(`./#/record/${id}`);
    if (kind === "card") await expect(page.getByText("A spear")).toBeVisible();
    else await expect(nameBox(page)).toHaveValue(value.name);
  }
  expect((await rowsOf(page, "records")).map(content)).toEqual(rows.map(content));
  expect(await rowsOf(page, "log")).toEqual(tables["muster/log"].rows);

  await unlockReferee(page, PASSPHRASE);
  await expect(notesBox(page)).toHaveValue("The ford is watched.");
  for (const name of ["Spy", "Sleeper", "Orders"]) {
    await page.getByRole("link", { name }).click();
    await expect(nameBox(page)).toHaveValue(name);
    await page.goto("./#/referee");
  }
}

test("a database of format 1 opens whole, undo included", async ({ page }) => {
  await page.goto("./#/record/none");
  await expect(page.getByRole("heading", { name: "No such record" })).toBeVisible();
  await writeTables(page, dump());
  await expectEveryRecord(page);
  await page.getByRole("link", { name: "Spy" }).click();
  await button(page, "Undo").click();
  await expect(nameBox(page)).toHaveValue("");
});

test("every sheet in a database of release 2 opens", async ({ page }) => {
  const tables = JSON.parse(
    readFileSync(new URL("../fixtures/format-2/database.txt", import.meta.url), "utf8"),
  );
  // The frozen table and seat name a relay that is long gone.
  await page.routeWebSocket(/./, () => {});
  await page.goto("./#/record/none");
  await expect(page.getByRole("heading", { name: "No such record" })).toBeVisible();
  await writeTables(page, tables);
  await page.reload();
  for (const { id, kind, value } of tables["muster/records"].rows) {
    if (kind === "table") continue;
    await page.goto(`./#/${kind === "seat" ? "seat" : "record"}/${id}`);
    await expect(page.getByRole("heading", { name: value.name }).first()).toBeAttached();
    await expect(page.getByRole("main")).not.toBeEmpty();
  }
  await unlockReferee(page, PASSPHRASE);
  await expect(notesBox(page)).toHaveValue("The ford is watched.");
});

test("a backup of format 1 opens whole", async ({ page }) => {
  await page.goto("./#/backup");
  const file = { name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(frozen("backup.txt")) };
  await page.locator("input[type=file]").setInputFiles(file);
  await button(page, "Import").click();
  await expect(page.getByText("Added 9 records.").first()).toBeVisible();
  await expectEveryRecord(page);
});

test("a share code of format 1 opens whole", async ({ page }) => {
  await page.goto("./#/receive");
  await box(page, "Code or link").fill(frozen("code.txt"));
  await button(page, "Read the code").click();
  await button(page, "Import").click();
  await page.getByRole("link", { name: "Open the record" }).click();
  await expect(nameBox(page)).toHaveValue("Kleon");
  const sent = dump()["muster/records"].rows.find(({ kind }) => kind === "warrior");
  expect((await rowsOf(page, "records")).map(content)).toEqual([content(sent)]);
});
