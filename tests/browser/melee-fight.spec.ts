import { logOf } from "./support/faults";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, saved, startRecord } from "./support/sheet";
import { doubleTouch, touch } from "./support/touch";

test.use({ viewport: { width: 320, height: 700 } });

test("hoplites in phalanx fight neolithic spearmen to the end, and one goes home changed", async ({
  page,
}) => {
  const card = (name) => page.getByRole("region", { name, exact: true });
  const tile = (name) =>
    page.getByRole("button", { name: new RegExp(`^${name} `) }).and(page.locator(".fight-figure"));
  const heading = (name) => expect(page.getByRole("heading", { name, exact: true })).toBeAttached();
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
  await expect(tile("Neolithic 1")).toContainText("unarmed");
  await expect(tile("Hoplite 1")).toContainText("targeted");
  await tile("Kleon").click();
  await strike("Neolithic 2", 8, 6);
  await expect(tile("Kleon")).toContainText("ST 10");
  await strike("Kleon", 3, 6);
  await expect(tile("Neolithic 1")).toContainText("dead");
  await button(page, "Undo").click();
  await expect(tile("Neolithic 1")).toContainText("ST 11");
  await strike("Kleon", 4, 6);

  await tile("Hoplite 1").click();
  await button(dialog, "Foe closed in").click();
  await saved(page);
  await page.reload();
  await expect(card("Next strike")).toContainText("choke-up −1");
  await strike("Hoplite 1", 8);
  await expect(tile("Hoplite 1")).not.toContainText("choke-up");
  await button(page, "Next turn").click();
  await expect(page.locator(".strip")).toContainText("Turn 2");

  await tile("Hoplite 1").click();
  if (!(await dialog.count())) await tile("Hoplite 1").click();
  await expectAccessible(page);
  await button(dialog, "Act now").click();
  await strike("Hoplite 1", 3, 5);
  await heading("One side is left: Greeks.");
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await button(page, "End fight").click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await expectAccessible(page);
  await button(page, "Hand back all").click();
  await expect(page.getByText("Handed back", { exact: true })).toBeVisible();
  await button(page, "Undo").click();
  await button(page, "Hand back to Kleon").click();
  await button(page, "Open Kleon’s sheet").click();
  await button(page, "Log").click();
  await expect(dialog).toContainText("Gained 50 experience: 50 in hand.");
  await expect(dialog).toContainText("Came back from “The ford”");
  await button(dialog, "Close").click();
  await expect(page.getByRole("img", { name: "10 of 12" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  async function setUp(page, ...sides) {
    await page.goto("./#/new/fight");
    await expect(page.getByText("New", { exact: true })).toBeVisible();
    for (const [at, troops] of sides.entries()) {
      if (at > 1) await button(page, "Add a side").click();
      await page.getByLabel("Who joins").nth(at).fill(troops);
      await page.keyboard.press("Enter");
    }
  }
  const inView = (tiles) =>
    tiles.evaluateAll(
      (all) =>
        all.filter((tile) => {
          const { x, top, bottom } = tile.getBoundingClientRect();
          return [top + 3, bottom - 3].every((y) => tile.contains(document.elementFromPoint(x + 20, y)));
        }).length,
    );

  test("a double touch on Begin or Strike is one act, with the app's dice or my own", async ({ page }) => {
    const blows = async () => {
      await saved(page);
      return (await logOf(page)).filter((line) => / struck at /.test(line)).length;
    };
    await setUp(page, "3 peltasts", "3 hoplites");
    await doubleTouch(button(page, "Begin"), 120);
    await expect(page.locator(".strip")).toContainText("Turn 1");
    expect(await blows()).toBe(0);
    await doubleTouch(button(page, "Strike"), 250);
    expect(await blows()).toBe(1);
    await touch(button(page, "My dice"));
    await doubleTouch(button(page, "Strike"));
    await expect(page.getByRole("dialog")).toContainText("To hit");
    expect(await blows()).toBe(1);
    await touch(button(page.getByRole("dialog"), "16"));
    expect(await blows()).toBe(2);

    await touch(button(page, "Undo"));
    await touch(button(page, "My dice"));
    await doubleTouch(button(page, "These 2 strike"));
    expect(await blows()).toBe(4);
    await touch(button(page, "Undo"));
    await expect(button(page, "These 2 strike")).toBeVisible();
  });

  test("ten figures show at once however they are split, and of forty the one who acts", async ({ page }) => {
    const tiles = page.locator(".fight-figure");
    for (const split of [
      [4, 6],
      [3, 7],
      [3, 3, 4],
    ]) {
      await setUp(page, ...split.map((count) => `${count} peltasts`));
      await button(page, "Begin").click();
      await expect(page.getByRole("region", { name: "Next strike" })).toBeInViewport({ ratio: 1 });
      await expect.poll(() => inView(tiles), { message: split.join("+") }).toBe(10);
    }
    await setUp(page, "20 hoplites", "19 macedonians, a peltast");
    await button(page, "Begin").click();
    await expect.poll(() => inView(page.locator(".fight-figure.acts"))).toBe(1);
  });
});
