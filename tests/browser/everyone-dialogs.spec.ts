// Dialogs, opened by keyboard. A new one needs a line here, or in everyone-play.spec.ts.
import { setUpReferee } from "./flows/referee";
import { check, checkDialog, openExample, press, test } from "./support/everyone";
import { fillStorage } from "./support/faults";
import { nameBox, saved, startRecord } from "./support/sheet";

test("the dialogs of the library, a record's menu and the bin suit everyone", async ({ page }) => {
  await openExample(page, "a hoplite");
  await nameBox(page).fill("Kleon");
  await checkDialog(page, "Kleon", "More");
  for (const item of ["Send", "Export", "Rename"]) await checkDialog(page, item, "More", item);
  await checkDialog(page, "Show Kleon", "More", "Show a player");
  await press(page, "More", "Delete");
  await checkDialog(page, "Start a record", "New");
  await checkDialog(page, "Rules and tools", "Rules");
  await page.goto("./#/bin");
  await checkDialog(page, "Erase Kleon?", "Erase Kleon");

  await startRecord(page, "melee", "Brasidas");
  await fillStorage(page);
  await nameBox(page).fill("Brasidas the Lame");
  await checkDialog(page, "Export unsaved changes", "Export");
});

test("Melee's dialogs suit everyone", async ({ page }) => {
  await startRecord(page, "melee", "Kleon");
  await checkDialog(page, /weapon/, "Add a weapon");
  await checkDialog(page, "Custom weapon", "Add a weapon", "Make your own weapon");
  await checkDialog(page, "Custom armour", /^Armour /, "Make your own armour");
  await press(page, "Done");
  await checkDialog(page, "adjDX", /^adjDX/);
  await checkDialog(page, "Take hits", "Take hits");
  await checkDialog(page, "Saving roll", "Saving roll");
  await checkDialog(page, "Kleon, hoplite pike", "More modifiers");
  await checkDialog(page, "Strike", "My dice", "Strike");
  await press(page, "Take hits", "13");
  await checkDialog(page, "Defend?", "Defend");

  await openExample(page, "an ambush");
  await checkDialog(page, /./, / Details$/);
  await checkDialog(page, "Add to", "Edit", "Pick a people");
  await checkDialog(page, "Add to", "From the library");
});

test("Traveller's dialogs suit everyone", async ({ page }) => {
  await openExample(page, "a trained psion");
  await checkDialog(page, /./, /: costs \d+$/);
  await checkDialog(page, "Throw", "Throw");
  await checkDialog(page, "Wound", "Wound");
  await checkDialog(page, "Heal", "Wound", "1d", "Heal");
});

test("the dialogs of Tartars & Martyrs suit everyone", async ({ page }) => {
  await page.goto("./#/new/tartars");
  await press(page, /^My side only/);
  for (const name of ["On-screen board", "Terrain", "Shock and doubt"])
    await page.getByRole("checkbox", { name }).press("Space");
  await press(page, "Start");
  await checkDialog(page, "Target for Tartar 1", "Tartar 1 Choose a target");
  await checkDialog(page, "Tartar 1 loses vitality", /^Tartar 1 vitality/);
  await press(page, "Skip attacks", "End turn");
  await check(page, "entering the other side's hits");
  await checkDialog(page, "Tartar 2 is hit", "Tartar 2 is hit");

  await page.goto("./#/new/tartars");
  await press(page, /^My side only/);
  await page.getByRole("radio", { name: "Martyrs" }).press("Space");
  await press(page, "Start", "Correct Tartar 1");
  await checkDialog(page, "Tartar 1 is converted", "Convert Tartar 1");
});

test("the referee's screen and dialogs suit everyone", async ({ page }) => {
  await setUpReferee(page, "amber heron quietly rows");
  await page.getByRole("heading", { name: "Settings" }).click();
  await check(page, "referee");
  await checkDialog(page, "Change passphrase", "Change passphrase");
  await checkDialog(page, "Start a hidden record", "New");
  await page.getByRole("link", { name: "New entry" }).press("Enter");
  await page.getByRole("textbox", { name: "Entry" }).fill("March at dawn.");
  await checkDialog(page, "Seal this entry?", "Seal");

  await page.goto("./#/referee");
  await press(page, "New");
  await page.getByRole("link", { name: /^New Melee warrior/ }).press("Enter");
  await nameBox(page).fill("Spy");
  await saved(page);
  await checkDialog(page, "Reveal Spy", "More", "Reveal");
});
