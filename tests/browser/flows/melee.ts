import { expect, type Page } from "@playwright/test";
import { button } from "../support/sheet";

const textbox = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

async function startWarrior(page: Page, name: string, people: string) {
  await page.goto("./#/new/melee");
  await expect(textbox(page, "Name")).toHaveValue("");
  await textbox(page, "Name").fill(name);
  await page.getByRole("combobox", { name: "People" }).selectOption(people);
}

/** Leaves a hoplite in phalanx, closed on at two extra hexes. That is his last change. */
export async function makeHoplite(page: Page, name: string) {
  await startWarrior(page, name, "hoplite");
  await expect(textbox(page, "ST")).toHaveValue("12");
  await expect(textbox(page, "DX")).toHaveValue("12");
  await expect(button(page, "adjDX 7")).toBeVisible();
  await page.getByRole("checkbox", { name: "In phalanx" }).check();
  await expect(button(page, "adjDX 8")).toBeVisible();
  await page.getByRole("radio", { name: "2 extra hexes" }).check();
  await button(page, "Foe closed in").click();
  await expect(page.getByRole("region", { name: "Next strike" })).toContainText("6 or less · 9%");
}

/** Leaves a neolithic warrior whose last change broke his spear, and "My dice" as it was found. */
export async function breakStoneSpear(page: Page, name: string) {
  await startWarrior(page, name, "neolithic");
  const tip = page.getByRole("region", { name: "Stone tip" });
  await tip.getByLabel("Stopped by").selectOption("plate");
  await button(page, "More modifiers").click();
  await page.getByLabel("Foe’s armour").selectOption("plate");
  await button(page.getByRole("dialog"), "Close").click();
  await expect(tip).toContainText("22%");

  const myDice = button(page, "My dice");
  const wasOff = (await myDice.getAttribute("aria-pressed")) !== "true";
  if (wasOff) await myDice.click();
  await button(page, "Strike").click();
  const prompt = page.getByRole("dialog");
  await prompt.getByRole("button", { name: "9", exact: true }).click();
  await expect(prompt).toContainText("Damage, 1d+1");
  await prompt.getByRole("button", { name: "3", exact: true }).click();
  await expect(prompt).toContainText("Stone tip against plate");
  await prompt.getByRole("button", { name: "2", exact: true }).click();
  await expect(tip.getByText("Broken", { exact: true })).toBeVisible();
  if (wasOff) await myDice.click();
}
