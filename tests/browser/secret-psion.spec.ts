import { setUpReferee, unlockReferee } from "./flows/referee";
import { openTab, roll } from "./flows/traveller";
import { expect, expectAccessible, install, test } from "./support/fixtures";
import { button, saved, startRecord } from "./support/sheet";
import { placesHolding } from "./support/traces";

const PASSPHRASE = "amber heron lantern";

test("a secret psion shares her time and wounds with her own sheet, and nothing else", async ({ page }) => {
  const hiddenRecords = page.getByRole("region", { name: "Hidden records" });
  const clock = page.getByRole("region", { name: "Clock" });
  const dialog = page.getByRole("dialog");
  await install(page);
  await startRecord(page, "traveller", "Mara Quill");
  await setUpReferee(page, PASSPHRASE);
  await button(page, "New").click();
  await page.getByText("New secret psion").click();
  await button(page, "Choose her").click();
  await page.getByRole("button", { name: /Mara Quill/ }).click();
  await button(page, "My dice").click();
  await roll(page, "Roll rating", [10]);
  await expect(page.getByText("Secret psion · rating 10")).toBeVisible();
  await button(page, "Done").click();
  await openTab(page, "Time");
  await button(page, "+1 day").click();
  await expect(clock).toContainText("day 2, 00:00");
  await expectAccessible(page);
  await saved(page);

  await button(page, "Open her sheet").click();
  await expect(page.getByText("777777 · age 18 · not examined")).toBeVisible();
  await button(page, "Lock").click();
  await openTab(page, "Time");
  await expect(clock).toContainText("day 2, 00:00");
  expect(await placesHolding(page, /"with":|rating 10/)).toEqual([]);
  await button(page, "Undo").click();
  await expect(clock).toContainText("day 1, 00:00");
  await button(page, "Wound").click();
  await roll(page, "Take a wound", [7, 1], "2d");
  await saved(page);

  await unlockReferee(page, PASSPHRASE);
  await hiddenRecords.getByRole("button", { name: /Mara Quill/ }).click();
  await button(dialog, "Show a player").click();
  await button(dialog, "Show").click();
  await expect(page.getByRole("definition").filter({ hasText: "Unconscious" })).toBeVisible();
});
