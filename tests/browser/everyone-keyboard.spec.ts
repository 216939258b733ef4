// No pointer and no scripted focus: each control is reached with Tab.
import { readFile } from "node:fs/promises";
import { box, notesBox } from "./flows/referee";
import { expectAnnounced, expectFocusKept, test } from "./support/everyone";
import { expect } from "./support/fixtures";
import { button, nameBox } from "./support/sheet";

const hasFocus = (element) => element === document.activeElement;
const liesAhead = (element) =>
  Boolean(document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);

async function tabTo(target) {
  await expect(target).toBeEnabled();
  const element = await target.elementHandle();
  const key = (await element.evaluate(liesAhead)) ? "Tab" : "Shift+Tab";
  for (let tabs = 0; tabs < 100 && !(await element.evaluate(hasFocus)); tabs++)
    await target.page().keyboard.press(key);
  await expect(target).toBeFocused();
}

async function press(page, ...targets) {
  for (const target of targets) {
    await tabTo(target.page ? target : button(page, target).first());
    await page.keyboard.press("Enter");
    await expectFocusKept(page);
  }
}

async function type(target, text) {
  await tabTo(target);
  await target.page().keyboard.type(text);
}

async function openExample(page, example) {
  await page.goto("./");
  await press(page, `Try an example: ${example}`);
}

test("a warrior takes hits, strikes and undoes it all", async ({ page }) => {
  await openExample(page, "a hoplite");
  await press(page, "Take hits", "7");
  await expect(button(page, "Take hits")).toBeFocused();
  await expectAnnounced(page, "2 hits");
  await press(page, "Strike");
  await expectAnnounced(page, /Kleon rolled \d+|before armour/);
  await press(page, "Undo", "Undo");
  await expect(button(page, "Undo")).toBeDisabled();
  await expectAnnounced(page, "Undone Took hits");
  await expectFocusKept(page);
  // The way back passes the strip's button for the log.
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  await expect(button(page, "Redo")).toBeFocused();
  await press(page, nameBox(page));
});

test("in a fight's details, Take hits closes alone, and its result is announced", async ({ page }) => {
  await openExample(page, "an ambush");
  const pad = page.getByRole("dialog", { name: "Take hits" });
  await press(page, /^Peltast 1 ST/, "Take hits");
  await page.keyboard.press("Escape");
  await expect(button(page, "Take hits")).toBeFocused();
  await press(page, "Take hits");
  await page.keyboard.press("Shift+Tab");
  await expect(pad).toBeHidden();
  await press(page, "Take hits", button(pad, "9"));
  await expect(button(page, "Take hits")).toBeFocused();
  await expectAnnounced(page, /\d hits/);
  await press(page, "Close", "End the fight now");
  await expect(button(page, "End the fight now")).toBeHidden();
  await expectFocusKept(page);
});

test("a Tartars turn is played on the board, and the phone is passed", async ({ page }) => {
  await page.goto("./#/new/tartars");
  await press(page, /^Pass the phone/, "Roll and start", /^Play the/);
  await expectAnnounced(page, /Round 1, Tartar/);
  await tabTo(page.getByRole("application", { name: "Map" }));
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expectAnnounced(page, "Move Tartar 2");
  await press(page, "End move");
  await expect(button(page, /^(Roll the turn|Skip attacks)$/)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Pass the phone")).toBeFocused();
  await page.keyboard.press("Enter");
  await expectAnnounced(page, "The curtain is down.");
  await expectFocusKept(page);
  // A second Enter must not lift the curtain.
  await expect(button(page, /^Play the/)).not.toBeFocused();
  await press(page, /^Play the/);
  await expectAnnounced(page, /Round 1, Martyr/);
});

test("a psion uses a power, is wounded and is healed", async ({ page }) => {
  await openExample(page, "a trained psion");
  await press(page, /: costs 3$/, "Use");
  await expectAnnounced(page, /3 points/);
  await press(page, "Wound", "1d", "Heal", "Heal all");
  await expectAnnounced(page, /heal/i);
  await expect(button(page, "Heal")).toBeHidden();
  await expectFocusKept(page);
});

test("the referee sets a passphrase, locks and unlocks", async ({ page }) => {
  const passphrase = "amber heron lantern";
  await page.goto("./#/referee");
  await type(box(page, "Passphrase"), passphrase);
  await type(box(page, "Passphrase again"), `${passphrase}\n`);
  await press(page, "Continue");
  await type(notesBox(page), "A spy.");
  await press(page, "Roll 2d");
  await expectAnnounced(page, "2d");
  await press(page, "Lock");
  await expect(box(page, "Passphrase")).toBeFocused();
  await page.keyboard.type(`${passphrase}\n`);
  await expect(notesBox(page)).toHaveValue("A spy.");
  await expectFocusKept(page);
});

test("a backup is made, and brings back a record that was erased", async ({ page }) => {
  const link = (name) => page.getByRole("link", { name });
  await page.goto("./#/new/melee");
  await type(nameBox(page), "Kleon");
  await press(page, link("Library"), link("Backup"));
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Export all")]);
  await expectAnnounced(page, "Exported 1 record.");
  await press(
    page,
    link("Library"),
    "More for Kleon",
    "Delete",
    link("Bin"),
    "Erase Kleon",
    "Erase for good",
  );
  await expect(page.getByText("The bin is empty.")).toBeVisible();
  await expectFocusKept(page);

  await press(page, link("Library"), link("Backup"));
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, page.getByLabel("Choose a file")),
  ]);
  await chooser.setFiles({
    name: "copy.txt",
    mimeType: "text/plain",
    buffer: await readFile(await file.path()),
  });
  await press(page, "Import");
  await expect(page.locator(":focus")).toContainText("Added 1 record.");
  await press(page, link("Open the record"));
  await expect(nameBox(page)).toHaveValue("Kleon");
});
