import { expect } from "@playwright/test";

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const nameBox = (page) => page.getByRole("textbox", { name: "Name", exact: true });
export const saved = (page) => expect(page.getByText("Saved", { exact: true })).toBeVisible();

export async function startRecord(page, route, name) {
  await page.goto(`./#/new/${route}`);
  await expect(page.getByText("New", { exact: true })).toBeVisible();
  await nameBox(page).fill(name);
  await saved(page);
}
