import { openTab } from "./flows/traveller";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, nameBox, saved, startRecord } from "./support/sheet";

test("a marine is rolled, and he and a psion fight belted pirates to the end", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  const card = (name) => page.getByRole("region", { name, exact: true });
  const key = (name) => page.getByRole("button", { name, exact: true });
  const said = page.locator(".strip .said");
  /** Taps a button, and then the totals of the table's dice. */
  async function tap(name, ...totals) {
    await key(name).click();
    for (const total of totals) await button(dialog, String(total)).click();
    if (totals.length) await expect(dialog).toBeHidden();
  }
  async function copyOfExample(name) {
    await page.goto("./#/example/traveller");
    await tap("Edit");
    await openTab(page, "Character");
    await nameBox(page).fill(name);
    await saved(page);
  }
  async function enlist(side, ...names) {
    await button(card(side), "From the library").click();
    for (const name of names) await dialog.getByRole("button", { name }).click();
    await expect(dialog.getByText("Picked").nth(names.length - 1)).toBeVisible();
    await button(dialog, "Close").click();
  }
  // Squads are rolled from a 32-bit seed. Every other throw is the table's.
  await page.addInitScript(() => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => (array instanceof Int32Array ? array.fill(1977) : random(array));
  });

  await startRecord(page, "traveller", "Joss");
  await tap("My dice");
  await tap("Roll a career");
  await tap("Begin at 18");
  await tap("Roll UPP", 8, 7, 7, 8, 7, 7);
  await tap(/^Marines Enlist 6\+, 72%/, 6);
  await expectAccessible(page);
  await tap("Survive", 8);
  await tap("Commission", 2);
  await tap(/^Service/, 4);
  await page
    .locator(".career-tiles")
    .getByRole("button", { name: /^Auto Rifle/ })
    .click();
  await tap(/^Personal/, 1);
  await tap("Re-enlist", 7);
  await tap(/^Leave/);
  await tap(/^Cash/, 5);
  await tap("Play");
  await tap("Edit");
  await openTab(page, "Gear");
  for (const item of ["Auto rifle", "Laser rifle"]) {
    await page.getByLabel(/^New item/).fill(item);
    await page.keyboard.press("Enter");
  }
  await tap("Done");
  await openTab(page, "Arms");
  await expect(card("Arms")).toContainText("20 shots left");
  await expect(key("Cloth at medium range: 6+")).toBeVisible();
  await expectAccessible(page);
  await saved(page);

  await copyOfExample("Captain");
  await copyOfExample("Ilse");
  await startRecord(page, "firefight", "The airlock");
  await enlist("The party", /^Joss/, /^Ilse/);
  await card("The foe").getByLabel("Who joins").fill("2 Zentag pirates");
  await page.keyboard.press("Enter");
  await enlist("The foe", /^Captain/);
  await page.getByLabel("Surprise", { exact: true }).selectOption({ label: "Nobody has it" });
  await page.getByLabel("Opening range", { exact: true }).selectOption({ label: "Medium" });
  await expectAccessible(page);
  await tap("Begin");

  // The belts turn a burst aside. The captain has none on, but she is a psion, and so has a shield.
  await tap(/^Joss → Zentag 1 \+2/);
  await expect(dialog).toContainText(/belt −8/i);
  await dialog.getByLabel("Also at Captain").uncheck();
  await expectAccessible(page);
  await tap("Fire now", 6, 6, 6);
  await expect(said).toContainText("Miss");
  await tap(/^Captain/);
  await expect(card("Powers")).toContainText("Captain: shield 11");
  await tap(/^Stun/, 2);
  await expect(said).toContainText("The shield holds");
  await tap("Undo");
  await tap(/^Stun/, 12);
  await expect(said).toContainText("strikes home");
  await tap("End the round now", 12);
  await expect(key("Captain, stunned")).toBeVisible();

  // A laser charges a belt, and the next shot is too much for it.
  await tap("Weapon");
  await tap(/^Laser rifle/);
  await tap("Fire", 12, 20);
  await expect(said).toContainText("Absorbed: 20");
  await saved(page);
  await page.reload();
  await expect(key(/^Zentag 1,.* belt 20$/)).toBeVisible();
  await tap("End the round now", 12);
  await tap("Fire", 12, 20);
  // The implosion's 4d, where it falls, and the last pirate's morale.
  await tap("End the round now", 24, 1, 2);
  await expect(key(/^Zentag 2, fled/)).toBeVisible();
  await expect(key("Zentag 1, dead")).toBeVisible();
  await expect(page.getByText("Last standing: The party")).toBeVisible();
  await tap("End fight");

  await expect(card("The foe")).toContainText("Dead");
  await expectAccessible(page);
  await tap("Hand back all");
  await expect(card("The party")).toContainText(/Joss.*Handed back.*Ilse.*Nothing to hand back/);
  await tap("Log");
  await expect(dialog).toContainText("At 40 the belt implodes and is destroyed: 34 wounds");
  await button(dialog, "Close").click();
  await tap("Open Joss’s sheet");
  await tap("Log");
  await expect(dialog).toContainText("The airlock");
  await button(dialog, "Close").click();
  await openTab(page, "Arms");
  await page.getByLabel("In hand").selectOption("Auto rifle");
  await expect(card("Arms")).toContainText("16 shots left");
});
