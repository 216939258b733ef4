import { expect, expectAccessible, test } from "./support/fixtures";
import { button, nameBox, saved, startRecord } from "./support/sheet";

const entries = (page) => page.getByRole("main").getByRole("link");

async function choose(page, name, act) {
  await button(page, `More for ${name}`).click();
  await button(page, act).click();
}

test("the empty library offers three games, and an example of each kind", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Sheets for three games from 1978" })).toBeVisible();
  await expect(page.getByRole("button", { name: /Try an example/ })).toHaveCount(6);
  await expectAccessible(page);
  for (const at of [0, 1, 2, 3]) {
    await button(page, "New").click();
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /Try an example/ })
      .nth(at)
      .click();
    await saved(page);
    await page.getByRole("link", { name: "Library" }).click();
    await expect(entries(page)).toHaveCount(at + 1);
  }
  await expectAccessible(page);
});

test("records are renamed, duplicated, searched, filtered, binned and restored", async ({ page }) => {
  await startRecord(page, "melee", "Kleon");
  await startRecord(page, "traveller", "<b>Zoë</b>");
  await page.getByRole("link", { name: "Library" }).click();
  await choose(page, "Kleon", "Rename");
  await page.getByLabel("New name").fill("Lykos");
  await page.keyboard.press("Enter");
  await choose(page, "Lykos", "Duplicate");
  await expect(entries(page)).toHaveText([/^Lykos \(copy\)/, /^Lykos/, /^<b>Zoë<\/b>/]);

  await page.getByLabel("Search").fill("zoe");
  await expect(entries(page)).toHaveText([/Zoë/]);
  await page.getByRole("radio", { name: "Melee" }).check();
  await expect(page.getByText("No record matches.")).toBeVisible();
  await page.getByLabel("Search").clear();
  await expect(entries(page)).toHaveCount(2);

  await choose(page, "Lykos", "Delete");
  await expect(entries(page)).toHaveCount(1);
  await page.getByRole("link", { name: "Bin" }).click();
  await button(page, "Restore Lykos").click();
  await expect(page.getByText("The bin is empty.")).toBeVisible();
  await page.getByRole("link", { name: "Library" }).click();
  await expect(entries(page)).toHaveCount(2);
});

test("a new record is stored from its first change, and takes its own address", async ({ page }) => {
  await page.goto("./#/new/melee");
  await expect(button(page, "Undo")).toBeDisabled();
  await page.getByRole("link", { name: "Library" }).click();
  await page.getByRole("link", { name: /New Melee warrior/ }).click();
  await nameBox(page).pressSequentially("Kleon");
  await expect(page).toHaveURL(/#\/record\/\w+$/);
  await page.reload();
  await expect(nameBox(page)).toHaveValue("Kleon");
  await button(page, "Undo").click();
  await expect(nameBox(page)).toHaveValue("");
  await page.reload();
  await button(page, "Redo").click();
  await expect(nameBox(page)).toHaveValue("Kleon");
  await button(page, "Log").click();
  await expect(page.getByRole("dialog", { name: "Log" }).getByRole("listitem")).toHaveText([
    /^Redone/,
    /^Undone/,
    /^Renamed/,
  ]);
});

test("open tabs follow each other without overwriting", async ({ page, context }) => {
  await startRecord(page, "traveller", "Nadi");
  const other = await context.newPage();
  await other.goto(page.url());
  await nameBox(other).fill("Nadi Quell");
  await page.getByRole("textbox", { name: "Age" }).fill("31");
  await expect(nameBox(page)).toHaveValue("Nadi Quell");
  await button(other, "Edit").click();
  await expect(other.getByRole("textbox", { name: "Age" })).toHaveValue("31");
});

test("a double tap makes one record, and an open dice question stays with its sheet", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: /New Traveller character/ }).click();
  await button(page, "My dice").click();
  await button(page, "Roll UPP").click();
  await page.goBack();
  await page.getByRole("button", { name: /a hoplite/ }).evaluate((offer) => [offer.click(), offer.click()]);
  await saved(page);
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByRole("link", { name: "Library" }).click();
  await expect(entries(page)).toHaveCount(1);
});

for (const address of ["#/nowhere", "#/new/chess", "#/record/unknown", "#/record/%E0%A4%A"]) {
  test(`${address} gets a way back`, async ({ page }) => {
    await page.goto(`./${address}`);
    await expect(page.getByRole("heading", { name: /No such/ })).toBeVisible();
    await expect(page.getByRole("alert")).toBeVisible();
    await page.getByRole("link", { name: "Back to the library" }).click();
    await expect(page.getByRole("heading", { name: "Muster", exact: true })).toBeVisible();
  });
}
