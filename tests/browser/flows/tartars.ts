import { expect } from "@playwright/test";

/** Taps one of a counter's numbers, such as "Martyr 2 vitality", and then the points to take off. */
export async function takePoints(page, track, points) {
  await page.getByRole("button", { name: track }).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: String(points), exact: true })
    .click();
}

/** The button that `convertTartar` leaves on the Martyr sheet. */
export const theConvert = (page) =>
  page
    .getByRole("region", { name: "Martyr sheet" })
    .getByRole("button", { name: "Convert 2 vitality 6 of 9" });

/** Starts a game, wounds Tartar 2 and converts him. No dice are rolled, and one Undo takes back the conversion. */
export async function convertTartar(page, name) {
  await page.goto("./#/new/tartars");
  await expect(page.getByRole("button", { name: "Roll all" })).toBeVisible();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Tartar 2 vitality").fill("9");
  await page.getByLabel("Tartar 2 resistance").fill("5");
  await page.getByRole("button", { name: "Done", exact: true }).click();
  await takePoints(page, "Tartar 2 vitality 9 of 9", 3);
  await takePoints(page, "Tartar 2 resistance 5 of 5", 5);
  await expect(theConvert(page)).toBeVisible();
  await expect(page.getByRole("listitem", { name: "Tartar 2", exact: true })).toContainText("Converted");
}
