import {
  box,
  expectLocked,
  goToReferee,
  notesBox,
  setUpReferee,
  tryPassphrase,
  unlockReferee,
} from "./flows/referee";
import { expect, expectAccessible, install, test } from "./support/fixtures";
import { button, nameBox, saved, startRecord } from "./support/sheet";
import { placesHolding, readTables } from "./support/traces";

const PASSPHRASE = "café under the wall";
const MARKERS = /zqmark/i;

const link = (page, name) => page.getByRole("link", { name });
const warriorNotes = (page) => box(page, "Notes on this warrior");
const unfold = (page, title) =>
  page.locator("summary", { has: page.getByRole("heading", { name: title, exact: true }) }).click();

async function startHidden(page, name) {
  await button(page, "New").click();
  await link(page, "New Melee warrior").click();
  await nameBox(page).fill(name);
  await saved(page);
}

/** The first text of the notes is then overwritten, so that it is left only in the history. */
async function plantMarkers(page, word) {
  await button(page, "Done").click();
  await unfold(page, "Notes");
  await warriorNotes(page).fill(`zqmark-past-${word}`);
  await nameBox(page).fill(`Zqmark ${word}`);
  await warriorNotes(page).fill(`zqmark-notes-${word}`);
  await saved(page);
}

async function setNewPassphrase(page, passphrase) {
  await box(page, "New passphrase").fill(passphrase);
  await box(page, "New passphrase again").fill(passphrase);
  await button(page, "Set new passphrase").click();
}

test("a locked browser holds no word of a hidden record, and unlocking brings it all back", async ({
  page,
}) => {
  await install(page);
  const code = await setUpReferee(page, PASSPHRASE);
  await notesBox(page).fill("zqmark-notebook");
  await startHidden(page, "Ambusher");
  await plantMarkers(page, "born");

  await startRecord(page, "melee", "Turncoat");
  await plantMarkers(page, "moved");
  // The search has to be able to find what is not hidden.
  expect(await placesHolding(page, /zqmark.moved/i)).toEqual(
    expect.arrayContaining(["muster/records", "muster/summaries", "page"]),
  );
  expect(await placesHolding(page, /zqmark-past/)).toEqual(["muster/states"]);
  await page.getByRole("link", { name: "Library" }).click();
  await button(page, "More for Zqmark moved").click();
  await button(page, "Hide").click();
  await expect(page.getByText("Zqmark moved is hidden.")).toBeVisible();

  await goToReferee(page);
  await expect(link(page, "Zqmark")).toHaveCount(2);
  await expectAccessible(page);
  await link(page, "Zqmark born").click();
  await expect(nameBox(page)).toHaveValue("Zqmark born");
  await button(page, "Lock").click();
  await expectLocked(page);
  await expectAccessible(page);
  expect(await placesHolding(page, new RegExp(`zqmark|${PASSPHRASE}|${code}`, "i"))).toEqual([]);

  while (new URL(page.url()).hash || (await page.evaluate(() => navigation.canGoBack))) {
    await page.goBack();
    await expect(page.getByRole("heading", { level: 1 })).toBeAttached();
    expect(await placesHolding(page, MARKERS), page.url()).toEqual([]);
  }

  await unlockReferee(page, PASSPHRASE.normalize("NFD"));
  await expect(notesBox(page)).toHaveValue("zqmark-notebook");
  for (const word of ["born", "moved"]) {
    await link(page, `Zqmark ${word}`).click();
    await unfold(page, "Notes");
    await expect(warriorNotes(page)).toHaveValue(`zqmark-notes-${word}`);
    await button(page, "Undo").click();
    await expect(warriorNotes(page)).toHaveValue(`zqmark-past-${word}`);
    await link(page, "Referee").click();
  }
});

test("the code recovers, the passphrase changes, and erasing starts again", async ({ page }) => {
  await startRecord(page, "melee", "Bystander");
  await goToReferee(page);
  for (const [first, second, complaint] of [
    [PASSPHRASE, "something else", "differ"],
    ["short", "short", "at least 8"],
  ]) {
    await box(page, "Passphrase").fill(first);
    await box(page, "Passphrase again").fill(second);
    await button(page, "Set passphrase").click();
    await expect(page.getByRole("alert")).toContainText(complaint);
  }
  await expectAccessible(page);
  const code = await setUpReferee(page, PASSPHRASE);
  await startHidden(page, "Ambusher");
  await button(page, "Lock").click();

  const before = await readTables(page);
  await tryPassphrase(page, "a wrong guess");
  await expect(page.getByRole("alert")).toContainText("Wrong passphrase");
  await button(page, "Use the recovery code").click();
  await box(page, "Recovery code").fill("00000-00000-00000-00000-00000");
  await setNewPassphrase(page, "second passphrase");
  await expect(page.getByRole("alert")).toContainText("Wrong recovery code");
  expect(await readTables(page)).toEqual(before);
  await box(page, "Recovery code").fill(` ${code.toLowerCase().replaceAll("-", " ")} `);
  await setNewPassphrase(page, "second passphrase");
  await expect(link(page, "Ambusher")).toBeVisible();

  await unfold(page, "Settings");
  for (const [label, secret, next] of [
    ["Old passphrase", "second passphrase", "third passphrase"],
    ["Recovery code", code, "fourth passphrase"],
  ]) {
    await button(page, "Change passphrase").click();
    await box(page, "Use the recovery code").setChecked(secret === code);
    await box(page, label).fill(secret);
    await setNewPassphrase(page, next);
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await page.reload();
  for (const old of [PASSPHRASE, "third passphrase"]) {
    await tryPassphrase(page, old);
    await expect(page.getByRole("alert")).toContainText("Wrong passphrase");
  }
  await unlockReferee(page, "fourth passphrase");
  await expect(link(page, "Ambusher")).toBeVisible();

  await button(page, "Lock").click();
  await button(page, "Use the recovery code").click();
  await button(page, "I have lost the code too").click();
  await box(page, "Type ERASE to confirm").fill("yes");
  await button(page, "Erase all hidden records").click();
  await expect(page.getByRole("alert")).toContainText("Nothing was erased");
  await box(page, "Type ERASE to confirm").fill("erase ");
  await button(page, "Erase all hidden records").click();
  await expect(button(page, "Set passphrase")).toBeVisible();
  const left = Object.entries(await readTables(page)).filter(([name]) => /sealed|keyring/.test(name));
  expect(left.map(([, { rows }]) => rows.length)).toEqual([0, 0, 0, 0, 0]);
  expect(await setUpReferee(page, PASSPHRASE)).not.toBe(code);
  await link(page, "Library").click();
  await expect(link(page, "Bystander")).toBeVisible();
});

test("locking keeps the last keystroke, reaches every tab, and comes by itself", async ({
  page,
  context,
}) => {
  await context.clock.install();
  await setUpReferee(page, PASSPHRASE);
  const other = await context.newPage();
  await unlockReferee(other, PASSPHRASE);
  await startHidden(page, "Ambusher");
  await expect(link(other, "Ambusher")).toBeVisible();
  // Both in one task, so that no write can finish in between.
  await nameBox(page).evaluate((name) => {
    name.value = "Ambusher at the ford";
    name.dispatchEvent(new Event("input", { bubbles: true }));
    document.querySelector("[aria-label=Lock]").click();
  });
  await expectLocked(page);
  await expectLocked(other);
  await other.close();

  await unlockReferee(page, PASSPHRASE);
  await link(page, "Ambusher at the ford").click();
  await saved(page);
  await page.reload();
  await expectLocked(page);

  await unlockReferee(page, PASSPHRASE);
  await unfold(page, "Settings");
  await box(page, "Lock when idle").selectOption("2 minutes");
  await context.clock.fastForward("01:30");
  await notesBox(page).fill("still here");
  await context.clock.fastForward("01:30");
  await expect(notesBox(page)).toHaveValue("still here");
  await context.clock.fastForward("00:31");
  await expectLocked(page);

  await unlockReferee(page, PASSPHRASE);
  await unfold(page, "Settings");
  await box(page, "Lock in background").selectOption("At once");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expectLocked(page);
});

test("a damaged hidden record is reported and kept, and the others open", async ({ page }) => {
  await setUpReferee(page, PASSPHRASE);
  await startHidden(page, "Unlucky");
  await button(page, "Lock").click();
  const [row] = (await readTables(page))["muster/sealed-records"].rows;
  const damaged = { ...row, data: (row.data[0] === "A" ? "B" : "A") + row.data.slice(1) };
  await page.evaluate(
    (row) =>
      new Promise((resolve) => {
        indexedDB.open("muster").onsuccess = ({ target }) => {
          const transaction = target.result.transaction("sealed-records", "readwrite");
          transaction.objectStore("sealed-records").put(row);
          transaction.oncomplete = () => resolve(target.result.close());
        };
      }),
    damaged,
  );
  await unlockReferee(page, PASSPHRASE);
  await startHidden(page, "Lucky one");
  await link(page, "Referee").click();
  await link(page, "Unlucky").click();
  await expect(page.getByRole("alert")).toContainText("damaged");
  await link(page, "Referee").first().click();
  await link(page, "Lucky one").click();
  await expect(nameBox(page)).toHaveValue("Lucky one");
  expect((await readTables(page))["muster/sealed-records"].rows).toContainEqual(damaged);
});

test("without a secure context there is an explanation and no form", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "isSecureContext", { value: false });
    delete Crypto.prototype.subtle;
  });
  await goToReferee(page);
  await expect(page.getByRole("alert")).toContainText("secure context");
  await expect(page.locator("input, form")).toHaveCount(0);
});
