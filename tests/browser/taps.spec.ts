// The one guard against second taps, and the one keeping of real dice. Each game's own cases are in its specs.
import { logOf } from "./support/faults";
import { expect, test } from "./support/fixtures";
import { button, nameBox, saved } from "./support/sheet";
import { centreOf, doubleTouch, touch, touchPoints } from "./support/touch";

test.use({ hasTouch: true });

const pressed = (page) => button(page, "My dice").getAttribute("aria-pressed");

test.beforeEach(({ page }) => page.goto("./#/example/melee"));

test("a second touch is ignored within 300 ms and 40 px, and not beyond", async ({ page }) => {
  const toggle = button(page, "My dice");
  for (const gap of [120, 250]) {
    const before = await pressed(page);
    await doubleTouch(toggle, gap);
    expect(await pressed(page), `${gap} ms apart`).not.toBe(before);
  }
  await doubleTouch(toggle, 350);
  expect(await pressed(page)).toBe("false");
  await touchPoints(page, [await centreOf(button(page, "Edit")), await centreOf(toggle)], 100);
  await expect(button(page, "Done")).toBeVisible();
  expect(await pressed(page)).toBe("true");
});

test("a double click is one act, but two presses of a key are two", async ({ page }) => {
  await button(page, "My dice").dblclick();
  expect(await pressed(page)).toBe("true");
  await page.keyboard.press("Enter");
  expect(await pressed(page)).toBe("false");
  await page.keyboard.press("Enter");
  expect(await pressed(page)).toBe("true");
});

test("a stepper takes every touch", async ({ page }) => {
  await button(page, "Edit").click();
  const dx = page.getByRole("textbox", { name: "DX", exact: true });
  const before = Number(await dx.inputValue());
  await doubleTouch(button(page, "Raise DX"), 120);
  await expect(dx).toHaveValue(String(before + 2));
});

test("real dice outlast a tap outside, a restart and Close, and a double touch is one throw", async ({
  page,
}) => {
  await page.goto("./#/new/traveller");
  await nameBox(page).fill("Mira");
  await saved(page);
  await touch(button(page, "My dice"));
  const roll = button(page, "Roll UPP");
  await touch(roll);
  const prompt = page.getByRole("dialog");
  const asks = (what) =>
    expect(prompt.getByRole("heading", { level: 3 })).toContainText(what, { ignoreCase: true });
  await doubleTouch(button(prompt, "7"));
  await asks("dexterity");
  await touch(button(prompt, "8"));
  await touchPoints(page, [{ x: 180, y: 20 }]);
  await asks("endurance");
  await page.reload();
  await asks("endurance");
  await touch(button(prompt, "Close"));
  await touch(roll);
  await asks("endurance");
  for (const total of ["9", "10", "11", "12"]) await touch(button(prompt, total));
  await expect(page.getByRole("textbox", { name: "UPP" })).toHaveValue("789ABC");
});

test("a new warrior who is done as he stands is saved", async ({ page }) => {
  await page.goto("./#/new/melee");
  await touch(button(page, "Done"));
  await saved(page);
  await page.reload();
  await expect(page).toHaveURL(/#\/record\//);
  await saved(page);
  expect(await logOf(page)).toContain("Started");
});

test("text over a limit is not saved in the header either, and holds Done back", async ({ page }) => {
  await touch(button(page, "Edit"));
  await nameBox(page).fill("x".repeat(121));
  await expect(page.locator(".save-state")).toHaveText("Not saved");
  await touch(button(page, "Done"));
  await expect(nameBox(page)).toBeFocused();
  await nameBox(page).fill("Kleon the Bold");
  await saved(page);
  await touch(button(page, "Done"));
  await expect(button(page, "Edit")).toBeVisible();
});

test("the strip keeps its place and the last roll, through a reload, and opens a log of one entry for each act", async ({
  page,
}) => {
  const strip = page.locator(".strip");
  const before = await strip.boundingBox();
  await touch(button(page, "Strike"));
  const faces = await strip.getByRole("img", { name: /^Rolled \d, \d, \d$/ }).getAttribute("aria-label");
  expect(await strip.boundingBox()).toEqual(before);
  await saved(page);
  await page.reload();
  await expect(strip.getByRole("img")).toHaveAccessibleName(faces);
  await touch(strip.locator(".strip-log"));
  const entries = page.getByRole("dialog", { name: "Log" }).getByRole("listitem");
  await expect(entries).toHaveCount(2);
  await expect(entries.first().locator(".log-working")).toBeHidden();
  await touch(entries.first().locator("summary"));
  await expect(entries.first().locator(".log-working")).toContainText("struck");
});
