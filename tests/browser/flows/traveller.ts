import { expect, type Page } from "@playwright/test";
import { button } from "../support/sheet";

export const openTab = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

/** Taps a button, then answers the dice prompt titled `label` with these totals. */
export async function roll(page: Page, label: string, totals: number[], opener = label) {
  await button(page, opener).click();
  const prompt = page.getByRole("dialog", { name: label, exact: true });
  for (const total of totals) await prompt.getByRole("button", { name: `${total}`, exact: true }).click();
  await expect(prompt).toBeHidden();
}

/** The costs of the psion that `trainPsion` makes, on her sheet in play. */
export async function expectTrainedPsion(page: Page) {
  await expect(page.getByRole("heading", { name: "Rating 9 · 9 points free" })).toBeVisible();
  for (const cost of [
    "Life detection at 50 m: costs 3",
    "Lift 1 kg at 250 m: costs 5",
    "Lift 1 kg at 500 m: costs 10, out of reach",
    "Teleport unclothed at touch: costs 1",
  ])
    await expect(button(page, cost)).toBeVisible();
}

/** With table dice: UPP 687B9C, rating 9 at age 22, telekinesis 1, telepathy 1 and teleportation 5. */
export async function trainPsion(page: Page, name: string) {
  await page.goto("./#/new/traveller");
  await expect(button(page, "Roll UPP")).toBeVisible();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill(name);
  const myDice = button(page, "My dice");
  if ((await myDice.getAttribute("aria-pressed")) === "false") await myDice.click();

  await roll(page, "Roll UPP", [6, 8, 7, 11, 9, 12]);
  await expect(page.getByRole("textbox", { name: "UPP" })).toHaveValue("687B9C");
  await page.getByRole("textbox", { name: "Age", exact: true }).fill("22");
  await button(page, "To psionics").click();
  await expect(page.getByText("Age 22 gives −1")).toBeVisible();
  await roll(page, "Roll rating", [10]);
  // Three talents; the second 5 is a repeat.
  await roll(page, "Roll talents", [3, 5, 5, 4, 6]);
  await button(page, "Show powers").click();
  await expectTrainedPsion(page);
}
