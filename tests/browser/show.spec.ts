import { setUpReferee } from "./flows/referee";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, nameBox, saved } from "./support/sheet";

test.use({ viewport: { width: 320, height: 700 } });

test("a hidden warrior hides the fight he joins, and is absent from the card of it", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  const side = page.getByRole("region", { name: "Side 2", exact: true });
  async function offer() {
    await button(page, "More").click();
    await button(dialog, "Show a player").click();
  }

  await setUpReferee(page, "seven green herons");
  await button(page, "New").click();
  await page.getByRole("link", { name: /^New Melee warrior/ }).click();
  await nameBox(page).fill("Zanzibar");
  await saved(page);
  await offer();
  await dialog.getByLabel("Name", { exact: true }).uncheck();
  await dialog.getByLabel("I keep hold of the phone").check();
  await expectAccessible(page);
  await button(dialog, "Show").click();
  await expect(page.getByRole("heading", { name: "What you see" })).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/Zanzibar|12 of 12/);
  await button(page, "Done").click();
  await expect(nameBox(page)).toHaveValue("Zanzibar");

  await page.goto("./#/");
  await page.goto("./#/new/fight");
  await expect(side).toBeVisible();
  await nameBox(page).fill("The ford");
  await side.getByLabel("Who joins").fill("2 peltasts");
  await page.keyboard.press("Enter");
  await saved(page);
  await button(side, "From the library").click();
  await dialog.getByRole("button", { name: /^Zanzibar/ }).click();
  await expect(page).toHaveURL(/#\/referee\/record$/);
  await expect(page.locator(".fight-figure", { hasText: "Zanzibar" })).toContainText("unrevealed");
  await page.keyboard.press("Escape");

  await offer();
  await button(dialog, "Show").click();
  await expect(page.getByRole("heading", { name: "The ford" })).toBeVisible();
  await expect(page.getByRole("term")).toHaveText(["Stage", "Figure 1", "Figure 2"]);
  await expect(page.locator("body")).not.toContainText(/Zanzibar|Side 2/);
  await expect(page).toHaveTitle("Muster");
  await expect(button(page, "Lock")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Done").click();
  await page.goto("./#/");
  await expect(page.getByRole("link", { name: /^New Melee fight/ })).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/Zanzibar|The ford/);
});
