import { expect, expectAccessible, test } from "./support/fixtures";
import { button, saved, startRecord } from "./support/sheet";

test.use({ viewport: { width: 320, height: 700 } });

test("hoplites in phalanx fight neolithic spearmen to the end, and one goes home changed", async ({
  page,
}) => {
  const card = (name) => page.getByRole("region", { name, exact: true });
  const tile = (name) =>
    page.getByRole("button", { name: new RegExp(`^${name} `) }).and(page.locator(".fight-figure"));
  const heading = (name) => expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
  const dialog = page.getByRole("dialog");
  async function strike(by, ...totals) {
    await heading(`${by} to act`);
    await button(page, "Strike").click();
    for (const total of totals) await button(dialog, String(total)).click();
  }
  async function join(side, text) {
    await card(side).getByLabel("Who joins").fill(text);
    await page.keyboard.press("Enter");
  }

  await startRecord(page, "melee", "Kleon");
  await startRecord(page, "fight", "The ford");
  await card("Side 1").getByLabel("Side’s title").fill("Greeks");
  await button(card("Greeks"), "From the library").click();
  await dialog.getByRole("button", { name: /^Kleon/ }).click();
  await expect(dialog.getByText("Picked")).toBeVisible();
  await button(dialog, "Close").click();
  await join("Greeks", "a hoplite");
  await join("Side 2", "2 neolithic spearmen");
  await card("Greeks").getByRole("radio", { name: "2" }).click();
  await expect(tile("Hoplite 1")).toContainText("rank 2");
  await expectAccessible(page);
  await button(page, "Begin").click();
  await button(page, "My dice").click();

  await expect(card("Next strike")).toContainText("1 rear-rank pike −1");
  await expectAccessible(page);
  await strike("Neolithic 1", 8, 2, 1);
  await expect(tile("Neolithic 1")).toContainText("no weapon ready");
  await strike("Neolithic 2", 8, 6);
  await expect(tile("Kleon")).toContainText("ST 10");
  await strike("Kleon", 3, 6);
  await expect(tile("Neolithic 1")).toContainText("dead");
  await button(page, "Undo").click();
  await expect(tile("Neolithic 1")).toContainText("ST 11");
  await strike("Kleon", 4, 6);

  await button(page, "Foe closed in").click();
  await saved(page);
  await page.reload();
  await expect(card("Next strike")).toContainText("choke-up −1");
  await strike("Hoplite 1", 8);
  await expect(tile("Hoplite 1")).not.toContainText("choke-up");
  await button(page, "Next turn").click();
  await heading("Turn 2");

  await tile("Hoplite 1").click();
  await expectAccessible(page);
  await button(dialog, "Act now").click();
  await strike("Hoplite 1", 3, 5);
  await heading("One side is left: Greeks.");
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await button(page, "End fight").click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await expect(page.locator(".main-action button")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Hand back all").click();
  await expect(page.getByText("Handed back", { exact: true })).toBeVisible();
  await button(page, "Undo").click();
  await button(page, "Hand back to Kleon").click();
  await button(page, "Open Kleon’s sheet").click();
  await page.getByRole("heading", { name: "Log", exact: true }).click();
  await expect(page.getByText("Gained 50 experience: 50 in hand.").first()).toBeVisible();
  await expect(page.getByText("Came back from “The ford”.").first()).toBeVisible();
  await expect(page.getByRole("img", { name: "10 of 12" })).toBeVisible();
});
