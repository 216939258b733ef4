import { setUpReferee, unlockReferee } from "./flows/referee";
import { openTab } from "./flows/traveller";
import { expect, test } from "./support/fixtures";
import { button, nameBox, saved, startRecord } from "./support/sheet";
import { doubleTouch, touch } from "./support/touch";

test.use({ hasTouch: true });

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const tab = (page, name) => page.getByRole("radio", { name, exact: true });

test("a double touch stops one power and removes one item, and gear is read or asked about", async ({
  page,
}) => {
  await page.goto("./#/example/traveller");
  for (const power of ["Life detection", "Read thoughts"]) {
    await page.getByRole("button", { name: `${power} at touch` }).click();
    await button(page, "Use").click();
  }
  const stops = page.getByRole("button", { name: /^Stop / });
  await expect(stops).toHaveCount(2);
  await doubleTouch(stops.first());
  await expect(stops).toHaveCount(1);

  await touch(button(page, "Edit"));
  await touch(tab(page, "Gear"));
  const bins = page.getByRole("region", { name: "Load" }).getByRole("button", { name: /^Remove / });
  await doubleTouch(bins.nth(1));
  await expect(bins).toHaveCount(3);

  const item = page.getByRole("textbox", { name: /^New item/ });
  await item.fill("Tent 3");
  await touch(button(page, "Add"));
  await expect(page.getByText("What is “3”?")).toBeVisible();
  await item.fill("Grenade x3 1/2 kg Cr20");
  await touch(button(page, "Play"));
  await expect(page.getByRole("heading", { name: "6.15 kg" })).toBeVisible();
  await doubleTouch(button(page, "Use one Grenade"), 120);
  await expect(page.locator(".strip")).toContainText("Grenade: 1 left");
});

test("a new sheet keeps a short UPP and a skill not yet added, and the path takes one step a touch", async ({
  page,
}) => {
  await page.goto("./#/new/traveller");
  await box(page, "UPP").fill("687B");
  await box(page, "New skill").fill("Unskilled -3");
  for (const away of [button(page, "To psionics"), tab(page, "Gear")]) {
    await touch(away);
    await expect(page.getByText("This has 4.")).toBeVisible();
    await expect(box(page, "UPP")).toHaveValue("687B");
    await expect(tab(page, "Character")).toBeChecked();
  }
  await box(page, "UPP").fill("687B9C");
  await touch(button(page, "To psionics"));
  await doubleTouch(button(page, "There is one"));
  await expect(page.getByText("Step 2 of 7")).toBeVisible();
  await doubleTouch(button(page, "Skip step"), 250);
  await expect(page.getByText("Step 3 of 7")).toBeVisible();
  await doubleTouch(button(page, "Previous step"), 120);
  await expect(page.getByText("Step 2 of 7")).toBeVisible();

  await touch(button(page, "Play"));
  await touch(tab(page, "Character"));
  await touch(button(page, "Unskilled −3"));
  await expect(button(page, "Roll 2d−3 for 8+")).toBeVisible();
});

test("pasted text, a rebel and a recruit's real dice outlast a reload", async ({ page }) => {
  await page.goto("./#/traveller/paste");
  await touch(box(page, "Characters as text"));
  await page.keyboard.insertText("Nadi Quell 687B9C");
  await page.reload();
  await expect(box(page, "Characters as text")).toHaveValue("Nadi Quell 687B9C");
  await touch(button(page, "Make the sheet"));
  await touch(button(page, "My dice"));

  await page.goto("./#/traveller/rebels");
  await touch(button(page, "Make a rebel"));
  const rebel = page.getByRole("region").filter({ has: button(page, "Save as a sheet") });
  const made = await rebel.textContent();
  await touch(button(page, "Quarter by quarter"));
  const prompt = page.getByRole("dialog");
  for (const total of ["6", "8"]) await touch(button(prompt, total));
  await page.reload();
  await expect(rebel).toHaveText(made);
  for (const total of ["9", "10", "7", "5"]) await touch(button(prompt, total));
  await expect(page.getByRole("banner")).toContainText("689A75");
});

test("her menu gives her secret psionics once, and their real dice outlast the lock", async ({ page }) => {
  const give = button(page, "Secret psionics");
  async function giveFromMenu() {
    await page.goto(address);
    await button(page, "More").click();
    await touch(give);
    await expect(page.getByRole("banner")).toContainText("Secret psion");
  }
  await startRecord(page, "traveller", "Mara Quill");
  const address = page.url();
  await button(page, "More").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(give).toHaveCount(0);
  await page.keyboard.press("Escape");
  await setUpReferee(page, "amber heron lantern");
  await giveFromMenu();
  await expect(nameBox(page)).toHaveValue("Mara Quill");
  await button(page, "My dice").click();
  await button(page, "Edit").click();
  await openTab(page, "Psionics");
  await box(page, "Rating").fill("9");
  await saved(page);
  await touch(button(page, "Roll talents"));
  const prompt = page.getByRole("dialog", { name: "Roll talents" });
  await touch(button(prompt, "1"));
  await expect(prompt).toContainText("Talent 1 of 1");

  await page.reload();
  await unlockReferee(page, "amber heron lantern");
  await giveFromMenu();
  await touch(button(prompt, "5"));
  await expect(page.locator(".strip")).toContainText("Telepathy 1");
});
