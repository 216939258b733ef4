import { expectTrainedPsion, openTab, roll, trainPsion } from "./flows/traveller";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, saved } from "./support/sheet";

test("a psion trained with table dice explains her costs and survives a reload", async ({ page }) => {
  await trainPsion(page, "Oriel Tamsin");
  await page.getByRole("button", { name: "Lift 1 kg at 500 m" }).click();
  const working = page.getByRole("dialog");
  await expect(working.getByRole("row", { name: "Very long range (500 m)" })).toContainText("+9");
  await expect(working).toContainText("It needs 10 points, with only 9 free.");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await page.reload();
  await expectTrainedPsion(page);
});

test("all ten ranges can be tapped on a phone and on a tablet", async ({ page }) => {
  await trainPsion(page, "Oriel Tamsin");
  const costs = page.getByRole("button", { name: /^Life detection at/ });
  await expect(costs).toHaveText(["1", "2", "3", "4", "4"]);
  await page.getByRole("radio", { name: "Far" }).check();
  await expect(costs).toHaveText(["4", "5", "5", "6", "7"]);

  for (const [width, shown] of [
    [320, 5],
    [360, 5],
    [700, 10],
  ] as const) {
    await page.setViewportSize({ width, height: 800 });
    await expect(costs).toHaveCount(shown);
    const box = await costs.last().boundingBox();
    expect(Math.min(box?.width ?? 0, box?.height ?? 0)).toBeGreaterThanOrEqual(44);
    await expectAccessible(page);
  }
});

test("a mistyped rating is explained and never reaches the record", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await page.goto("./#/new/traveller");
  await openTab(page, "Psionics");
  const rating = page.getByRole("textbox", { name: "Rating" });
  await rating.pressSequentially("16");
  await expect(page.getByRole("alert").filter({ hasText: "from 0 to 15" })).toBeVisible();
  await expect(page.getByText("777777 · age 18 · not examined")).toBeVisible();
  await expectAccessible(page);
});

test("a pasted character is trained, fights, gains a month's experience, and is all there after a reload", async ({
  page,
}) => {
  test.slow();
  const shown = (text) => expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  await page.goto("./#/new/traveller");
  await page.getByRole("link", { name: "Paste a character" }).click();
  await page.getByLabel("Characters as text").fill("Nadi Quell 687B9C Age 18 Cr120,000\nBlade-1, Pilot-2");
  await button(page, "Make the sheet").click();
  await shown("687B9C · age 18 · not examined");
  await shown("Baron");
  await button(page, "My dice").click();

  await openTab(page, "Psionics");
  await page.getByLabel("World profile").fill("A788999-C");
  await roll(page, "Roll for branches", [11]);
  await roll(page, "Search", [9]);
  await button(page, "Pay Cr5,000").click();
  await roll(page, "Roll rating", [12], "Take the test");
  await button(page, "Become a student").click();
  await button(page, "Pay Cr100,000").click();
  // Two talents: mind-blast and telepathy. Eight good months bring both to level 9.
  await roll(page, "Roll talents", [2, 3, 5], "Learn talents");
  await openTab(page, "Time");
  for (let month = 0; month < 8; month++) await roll(page, "Let time pass", [8, 8], "+1 month");

  await openTab(page, "Psionics");
  await button(page, "Stun at 5 m: costs 6").click();
  await page.getByRole("radio", { name: "Artificial" }).check();
  await expect(page.getByRole("dialog")).toContainText("92%");
  await roll(page, "Stun", [4], "Use");
  await shown("Victim unconscious");

  await button(page, "Mind control at 5 m: costs 10").click();
  await button(page, "Use").click();
  await shown("Rating 12 · 2 points free");
  await page.getByRole("button", { name: /^Stop Mind control/ }).click();
  await shown("Rating 12 · 12 points free");

  // The first wound: 8 on Strength 6, and the other 2 spill. The second goes die by die.
  await button(page, "Wound").click();
  await roll(page, "Take a wound", [8, 1], "2d");
  await button(page, "2 on End").click();
  await button(page, "Wound").click();
  await roll(page, "Take a wound", [3, 1], "2d");
  await expectAccessible(page);
  await button(page, "3 on Dex").click();
  await button(page, "1 on End").click();
  await saved(page);
  await page.reload();
  const scores = page.getByRole("region", { name: "Characteristics" });
  await expect(scores).toContainText(/Unconscious.*Str 0\/6.*Dex 5\/8.*End 4\/7/);

  // A month's rest heals her.
  await openTab(page, "Time");
  await roll(page, "Let time pass", [7, 8], "+1 month");
  await saved(page);
  await page.reload();

  await shown("687B9C · age 19 · rating 12");
  await expect(scores).toContainText("Str 6Dex 8End 7");
  await expect(scores).not.toContainText("Unconscious");
  for (const name of ["Rating 12 · 12 points free", "Mind-blast 9", "Telepathy 10"])
    await expect(page.getByRole("heading", { name })).toBeVisible();
  await page.setViewportSize({ width: 320, height: 700 });
  for (const [tab, text] of [
    ["Time", "Year 2, month 2"],
    ["Gear", "Cr15,000"],
    ["Character", "Pilot-2"],
  ]) {
    await openTab(page, tab);
    await shown(text);
    await expectAccessible(page);
  }
});

test("a desktop shows every part side by side, and a phone the whole range table", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./#/traveller/rules");
  await page.getByRole("heading", { name: "Range", exact: true }).click();
  const table = page.getByRole("region", { name: "Range costs table" });
  expect(await table.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("./#/example/traveller");
  for (const name of ["Skills", "Credits", "Clock", "Cost by range"])
    await expect(page.getByRole("region", { name })).toBeInViewport();
  await expectAccessible(page);
});
