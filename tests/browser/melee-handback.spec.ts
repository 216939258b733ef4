import { expect, test } from "./support/fixtures";
import { button, saved, startRecord } from "./support/sheet";

const NAMES = ["Dion", "Kleon"];

test("a hand-back pays once through a reload, and when two tabs tap together", async ({ page, context }) => {
  const sheets = [];
  for (const name of NAMES) {
    await startRecord(page, "melee", name);
    await expect(page).toHaveURL(/#\/record\//);
    sheets.push(page.url());
  }
  await startRecord(page, "fight", "The ford");
  const dialog = page.getByRole("dialog");
  for (const [at, name] of NAMES.entries()) {
    await button(page, "From the library").nth(at).click();
    await dialog.getByRole("button", { name: new RegExp(`^${name}`) }).click();
    await expect(page.locator(".fight-figure")).toHaveCount(at + 1);
    await button(dialog, "Close").click();
  }
  await button(page, "Begin").click();
  await button(page, "End the fight now").click();
  await page.getByRole("radio", { name: "Practice" }).check();
  await saved(page);

  const reader = await context.newPage();
  async function expectExperience(points) {
    for (const [at, sheet] of sheets.entries()) {
      await reader.goto(sheet);
      await expect(reader.getByRole("textbox", { name: "Name", exact: true })).toHaveValue(NAMES[at]);
      await expect(reader.getByText(`${points} in hand`, { exact: true })).toBeVisible();
    }
  }
  const handedBack = (tab) => tab.getByText("Handed back", { exact: true });

  // The reload may come before or after the write. Either way the fight and both warriors agree.
  const reloaded = page.waitForEvent("load");
  page.once("dialog", (leaving) => leaving.accept());
  await button(page, "Hand back all").evaluate((all: HTMLElement) => {
    all.click();
    setTimeout(() => location.reload(), 5);
  });
  await reloaded;
  await expect(page.getByRole("region", { name: "For the stored warriors" })).toBeVisible();
  const marked = await handedBack(page).count();
  expect([0, NAMES.length]).toContain(marked);
  await expectExperience(marked ? 10 : 0);
  if (marked) await button(page, "Undo").click();
  await expect(page.getByRole("radio", { name: "Practice" })).toBeChecked();
  await expectExperience(0);

  const other = await context.newPage();
  await other.goto(page.url());
  const tabs = [page, other];
  for (const tab of tabs)
    await button(tab, "Hand back all").evaluate((all: HTMLElement) => {
      const signal = new BroadcastChannel("tap");
      signal.onmessage = () => all.click();
    });
  await reader.evaluate(() => new BroadcastChannel("tap").postMessage("now"));
  for (const tab of tabs) {
    await expect(handedBack(tab)).toHaveCount(NAMES.length);
    await saved(tab);
  }
  await expectExperience(10);
});
