import { wholeLog } from "./flows/tartars";
import { expect, test } from "./support/fixtures";
import { button, saved } from "./support/sheet";

const LIFT = "Play the Tartars";
const tartarSheet = (page) => page.getByRole("region", { name: "Tartar sheet" });

async function startPassing(page) {
  await page.goto("./#/new/tartars");
  await button(page, "Roll and start").click();
  await button(page, LIFT).click();
  await expect(tartarSheet(page)).toBeVisible();
  await saved(page);
}

async function pickFromMenu(page, item) {
  await button(page, "More").click();
  await button(page.getByRole("dialog"), item).click();
}

test("a reload in mid-turn shows the curtain, and the log and the printed sheet keep behind it", async ({
  page,
}) => {
  await startPassing(page);
  await page.reload();
  await expect(button(page, LIFT)).toBeVisible();
  expect(await wholeLog(page)).not.toContain("rolled");
  await pickFromMenu(page, "Print");
  await expect(page.locator(".tm-half", { hasText: "Numbers hidden" })).toHaveCount(2);
  await button(page, "Close").click();
  await button(page, LIFT).click();
  expect(await wholeLog(page)).toContain("Tartars rolled");
  await button(page, "Drop curtain").click();
  expect(await wholeLog(page)).not.toContain("rolled");
  await expect(tartarSheet(page)).toHaveCount(0);
});

test("Export and Send warn that both secret sheets go with the game", async ({ page }) => {
  await startPassing(page);
  const dialog = page.getByRole("dialog");
  await pickFromMenu(page, "Export");
  await expect(dialog).toContainText("both sides' secret sheets");
  await page.keyboard.press("Escape");
  await pickFromMenu(page, "Send");
  await expect(dialog).toContainText("both sides' secret sheets");
  await expect(button(dialog, "Send all of it")).toBeVisible();
});

test("real dice half entered wait behind the curtain while the app is out of view", async ({ page }) => {
  await page.goto("./#/new/tartars");
  for (const name of ["My dice", "Roll and start", LIFT, "Roll all", "11"]) await button(page, name).click();
  const thrown = page.getByText("Tartar 1 vitality: 11");
  await expect(thrown).toBeVisible();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  await expect(thrown).toHaveCount(0);
  await button(page, LIFT).click();
  await expect(thrown).toBeVisible();
});
