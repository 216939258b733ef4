// The screens and dialogs of campaigns, fights and the live table.
import { acceptInvitation, giveFigure } from "./flows/table";
import { check, checkDialog, openExample, press, test } from "./support/everyone";
import { expect } from "./support/fixtures";
import { button } from "./support/sheet";

test("a campaign's dialogs suit everyone", async ({ page }) => {
  await page.goto("./#/example/campaign");
  await checkDialog(page, /^Ship's fund/, /^Ship's fund/);
  await checkDialog(page, "Time passes", /^(Pass t|T)ime$/);
  await checkDialog(page, "Give", "Give");
  await checkDialog(page, "Add to the party", "Edit", "Add to the party");
});

test("a firefight's dialogs suit everyone", async ({ page }) => {
  await page.goto("./#/example/firefight");
  await checkDialog(page, /^Weapons of/, "Weapon");
  await checkDialog(page, "Log", "Log");
});

test("a turn's initiative suits everyone", async ({ page }) => {
  await openExample(page, "an ambush");
  await checkDialog(page, /initiative$/, /^(Initiative|Declare)$/);
});

test("a fight on the map suits everyone, in play and in its set-up", async ({ page }) => {
  await page.goto("./#/new/fight");
  await press(page, /duel/i);
  await expect(button(page, "Roster")).toBeVisible();
  await check(page, "the map");
  await checkDialog(page, "Roster", "Roster");
  await press(page, "Edit");
  await expect(button(page, "Roster")).toBeHidden();
  await expect(page.getByRole("application")).toBeVisible();
  await check(page, "the map's set-up");
});

test("a seat at a live table suits everyone", async ({ page: ann, browser, baseURL, problems }) => {
  const phone = await browser.newContext({ baseURL });
  await problems.watch(phone);
  const host = await phone.newPage();
  await openExample(host, "an ambush");
  await press(host, "More", "Invite");
  await acceptInvitation(host, ann, "Ann");
  await press(ann, "Play");
  await giveFigure(host, "Ann", "Peltast");
  await expect(button(ann, "Strike")).toBeVisible();
  await check(ann, "a seat");
  await checkDialog(ann, "Peltast", "Other");
  await checkDialog(ann, "Results", "Results");
  await checkDialog(ann, "Leave the table?", "Leave the table");
  await phone.close();
});

test("the strip's button suits everyone in a game's colour", async ({ page }) => {
  await openExample(page, "a trained psion");
  await press(page, "More", "Delete");
  await expect(button(page, "Restore")).toBeVisible();
  await page.goto("./#/traveller/rebels");
  await expect(page.locator("[data-game=traveller] .strip")).toContainText("Restore");
  await check(page, "Restore");
});
