import { expect } from "@playwright/test";
import { button } from "../support/sheet";

export const box = (page, label) => page.getByLabel(label, { exact: true });
export const notesBox = (page) => page.getByRole("textbox", { name: "Notes", exact: true });
export const expectLocked = (page) => expect(button(page, "Unlock")).toBeVisible();

/** Follows the address without a reload, which would lock. */
export const goToReferee = (page) => page.goto("./#/referee");

/** Sets the first passphrase, and returns the recovery code. */
export async function setUpReferee(page, passphrase) {
  await goToReferee(page);
  await box(page, "Passphrase").fill(passphrase);
  await box(page, "Passphrase again").fill(passphrase);
  await button(page, "Set passphrase").click();
  const code = await page.getByRole("code").innerText();
  await button(page, "Continue").click();
  await expect(notesBox(page)).toBeVisible();
  return code;
}

export async function tryPassphrase(page, passphrase) {
  await box(page, "Passphrase").fill(passphrase);
  await button(page, "Unlock").click();
}

export async function unlockReferee(page, passphrase) {
  await goToReferee(page);
  await tryPassphrase(page, passphrase);
  await expect(notesBox(page)).toBeVisible();
}
