import { headlessShellOptions } from "../../scripts/chromium.js";
import { kinds } from "../support/games";
import { downloadFrom } from "./support/faults";
import { test as base, expect } from "./support/fixtures";
import { button, nameBox, saved } from "./support/sheet";

// Browsers treat 127.0.0.1 as secure, so the same server is reached by another name.
const test = base.extend({
  server: ({ server }, use) => use({ ...server, url: server.url.replace("127.0.0.1", "muster.test") }),
});
const options = headlessShellOptions();
const args = [...options.args, "--host-resolver-rules=MAP muster.test 127.0.0.1", "--no-proxy-server"];
test.use({ launchOptions: { ...options, args } });

test("on plain HTTP every game's sheet is kept, sent and backed up", async ({ page }) => {
  const examples = kinds.filter(({ example }) => example);
  await page.goto("./");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  for (const { id, example } of examples) {
    await page.goto("./#/");
    await button(page, "New").click();
    await button(page.getByRole("dialog"), `Try an example: ${example}`).click();
    await nameBox(page).fill(`Plain ${id}`);
    await nameBox(page).blur();
    await saved(page);
    await page.reload();
    await expect(nameBox(page)).toHaveValue(`Plain ${id}`);
    await button(page, "More").click();
    await button(page.getByRole("dialog"), "Send").click();
    await page.getByRole("radio", { name: "Link" }).check();
    await expect(page.getByLabel("Link to send")).toHaveValue(/^http:\/\/muster\.test/);
  }
  await page.goto("./#/backup");
  const backup = await downloadFrom(page, button(page, "Export all"));
  for (const { id } of examples) expect(backup).toContain(`Plain ${id}`);
});

test("on plain HTTP About does not advise installing", async ({ page }) => {
  await page.goto("./#/about");
  await expect(page.getByText("This address is plain HTTP")).toBeVisible();
  await expect(page.getByText(/not safe from the browser's clean-up.*Keep a backup/)).toBeVisible();
  await expect(page.getByText(/Install Muster|To install/)).toHaveCount(0);
});
