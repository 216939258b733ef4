import { expect } from "@playwright/test";
import { button } from "../support/sheet";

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
    .getByRole("button", { name: "Convert 2 vitality 6 of 6" });

/** Starts an open game, wounds Tartar 2 and converts him. No dice are rolled, and one Undo takes back the conversion. */
export async function convertTartar(page, name) {
  await page.goto("./#/new/tartars");
  await page.getByRole("button", { name: /^Open/ }).click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await button(page, "Type my own numbers").click();
  for (const number of [1, 2, 3, 4, 5]) {
    await page.getByLabel(`Tartar ${number} vitality`).fill("9");
    await page.getByLabel(`Tartar ${number} resistance`).fill("5");
    await page.getByLabel(`Martyr ${number} vitality`).fill("7");
  }
  await button(page, "Finish set-up").click();
  await takePoints(page, "Tartar 2 vitality 9 of 9", 3);
  await takePoints(page, "Tartar 2 resistance 5 of 5", 5);
  await expect(theConvert(page)).toBeVisible();
  await expect(page.getByRole("listitem", { name: "Tartar 2", exact: true })).toContainText("Converted");
}

/** The text of a game's log, with the working of every act. */
export async function wholeLog(page) {
  await button(page, "Log").click();
  const log = page.getByRole("dialog", { name: "Log" });
  await expect(log.locator(".log-act").first()).toBeVisible();
  await log.locator("summary").evaluateAll((acts) => {
    for (const act of acts) act.click();
  });
  await expect(log.locator(".log-working").first()).toBeVisible();
  const text = await log.textContent();
  await page.keyboard.press("Escape");
  return text;
}
