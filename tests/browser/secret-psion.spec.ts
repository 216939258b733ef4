import { setUpReferee } from "./flows/referee";
import { openTab, roll } from "./flows/traveller";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, saved, startRecord } from "./support/sheet";

test("a secret psion's time reaches her own sheet, and her rating does not", async ({ page }) => {
  await startRecord(page, "traveller", "Mara Quill");
  await setUpReferee(page, "amber heron lantern");
  await button(page.getByRole("region", { name: "Hidden records" }), "New").click();
  await page.getByText("New secret psion").click();
  await button(page, "Choose her").click();
  await page.getByRole("button", { name: /Mara Quill/ }).click();
  await button(page, "My dice").click();
  await roll(page, "Roll rating", [10]);
  await expect(page.getByText("Secret psion · rating 10")).toBeVisible();
  await button(page, "Done").click();
  await openTab(page, "Time");
  await button(page, "+1 day").click();
  await expect(page.getByText(/only the hidden half/).first()).toBeAttached();
  await expectAccessible(page);
  await saved(page);

  await button(page, "Open her sheet").click();
  await expect(page.getByText("777777 · age 18 · not examined")).toBeVisible();
  await openTab(page, "Time");
  await expect(page.getByRole("region", { name: "Clock" })).toContainText("day 2, 00:00");
});
