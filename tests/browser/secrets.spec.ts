import { box, expectLocked, setUpReferee, unlockReferee } from "./flows/referee";
import { downloadFrom } from "./support/faults";
import { expect, test } from "./support/fixtures";
import { button, nameBox, startRecord } from "./support/sheet";

const PASSPHRASE = "four plain words here";

const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

test("a hidden name is in neither the search box, nor Export's count, nor a preview, while locked", async ({
  page,
}) => {
  await setUpReferee(page, PASSPHRASE);
  await startRecord(page, "melee", "Kleon");
  await startRecord(page, "melee", "Turncoat");
  await button(page, "More").click();
  await button(page, "Send").click();
  await page.getByRole("radio", { name: "Code", exact: true }).check();
  const code = await box(page, "Code to send").inputValue();
  await page.goto("./#/");
  await box(page, "Search").fill("Turncoat");
  await button(page, "More for Turncoat").click();
  await button(page, "Hide").click();
  await expect(page.getByText("Turncoat is hidden.")).toBeVisible();
  await button(page, "Lock").click();
  await expect(page.getByRole("link", { name: /Kleon/ })).toBeVisible();
  await expect(box(page, "Search")).toHaveValue("");

  await page.goto("./#/backup");
  const backup = await downloadFrom(page, button(page, "Export all"));
  await expect(page.getByText("Exported 1 record.")).toBeVisible();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "b.json", mimeType: "text/plain", buffer: Buffer.from(backup) });
  await expect(box(page, "This device's passphrase")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/\d+ hidden/);

  await page.goto(`./#/receive/${code}`);
  await expect(page.getByRole("heading", { name: "Receive" })).toBeVisible();
  await expect(box(page, "This device's passphrase")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/Turncoat|\d+ hidden/);
});

test("setting the clock back while the app is in the background locks it", async ({ page }) => {
  await setUpReferee(page, PASSPHRASE);
  await setHidden(page, true);
  await setHidden(page, false);
  await expect(button(page, "Lock")).toBeVisible();
  await setHidden(page, true);
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() - 3_600_000;
  });
  await setHidden(page, false);
  await expectLocked(page);
  await unlockReferee(page, PASSPHRASE);
});

test("an example's address stores it once, and becomes the record's own", async ({ page }) => {
  await page.goto("./");
  await page.goto("./#/example/melee");
  await expect(nameBox(page)).toHaveValue("Kleon");
  await expect(page).toHaveURL(/#\/record\/\w+$/);
  await page.reload();
  await expect(nameBox(page)).toHaveValue("Kleon");
  await page.goBack();
  await expect(page.getByRole("link", { name: /Kleon/ })).toHaveCount(1);
});
