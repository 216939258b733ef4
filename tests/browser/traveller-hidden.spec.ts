import { box, expectLocked, setUpReferee, tryPassphrase } from "./flows/referee";
import { expect, install, test } from "./support/fixtures";
import { button, nameBox } from "./support/sheet";
import { placesHolding } from "./support/traces";

const PASSPHRASE = "amber heron lantern";
const NAME = "Zanzibar Quoll";
const TRACE = /Zanzibar|Quoll/;

async function startBehindLock(page, link) {
  await install(page);
  await setUpReferee(page, PASSPHRASE);
  await page.locator("summary", { hasText: "Settings" }).click();
  await box(page, "Lock in background").selectOption("At once");
  await button(page, "New").click();
  await page.getByRole("link", { name: /^New Traveller character/ }).click();
  await page.getByRole("link", { name: link }).click();
}

async function leaveAndReturn(page) {
  for (const hidden of [true, false])
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
}

async function unlockWithNoTrace(page) {
  await expectLocked(page);
  expect(await placesHolding(page, TRACE)).toEqual([]);
  await tryPassphrase(page, PASSPHRASE);
}

async function expectHiddenSheet(page) {
  await expect(nameBox(page)).toHaveValue(NAME);
  await expect(page).toHaveURL(/#\/referee\/record$/);
  await leaveAndReturn(page);
  await unlockWithNoTrace(page);
  await expect(button(page, "Lock")).toBeVisible();
}

test("text pasted behind the lock outlasts the lock and a reload, and makes a hidden sheet", async ({
  page,
}) => {
  const text = box(page, "Characters as text");
  await startBehindLock(page, "Paste a character");
  await text.fill(`${NAME} 68A9B7`);
  await leaveAndReturn(page);
  await unlockWithNoTrace(page);
  await expect(text).toHaveValue(`${NAME} 68A9B7`);
  await page.reload();
  await unlockWithNoTrace(page);
  await button(page, "Make the sheet").click();
  await expectHiddenSheet(page);

  await page.goto("./#/referee/traveller/paste");
  await expect(text).toHaveValue("");
});

test("a rebel made behind the lock outlasts the lock, and is saved hidden", async ({ page }) => {
  const rebel = page.getByRole("region", { name: NAME });
  await startBehindLock(page, "Make a rebel");
  await page.getByText("Options").click();
  await nameBox(page).fill(NAME);
  await button(page, "Make a rebel").click();
  const made = await rebel.textContent();
  await leaveAndReturn(page);
  await unlockWithNoTrace(page);
  await expect(rebel).toHaveText(made);
  await button(page, "Save as a sheet").click();
  await expect(button(page, "Undo")).toBeVisible();
  await expectHiddenSheet(page);

  await page.goto("./#/referee/traveller/rebels");
  await expect(button(page, "Make a rebel")).toBeVisible();
  await expect(rebel).toHaveCount(0);
});
