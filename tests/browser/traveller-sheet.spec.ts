import { expectTrainedPsion, trainPsion } from "./flows/traveller";
import { expect, expectAccessible, test } from "./support/fixtures";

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
    [768, 10],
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
  const rating = page.getByRole("textbox", { name: "Rating" });
  await rating.pressSequentially("16");
  await expect(page.getByRole("alert").filter({ hasText: "from 0 to 15" })).toBeVisible();
  await expect(page.getByText("777777 · age 18 · not examined")).toBeVisible();
  await expectAccessible(page);
});
