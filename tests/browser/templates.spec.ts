import { readFile } from "node:fs/promises";
import { extractText } from "unpdf";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, nameBox, saved } from "./support/sheet";

test.use({ viewport: { width: 360, height: 640 } });

async function choose(page, name) {
  await button(page, "More").click();
  await button(page.getByRole("dialog"), name).click();
}

/** It is on the screen, above the strip, with no scrolling. */
async function expectInReach(target) {
  const { y, height } = await target.boundingBox();
  expect(y).toBeGreaterThanOrEqual(0);
  expect(y + height).toBeLessThanOrEqual((await target.page().locator(".strip").boundingBox()).y);
}

test("a template is built, played, changed, printed and sent", async ({
  page,
  browser,
  baseURL,
  problems,
}) => {
  test.slow();
  const live = page.getByRole("region", { name: "Live sheet" });
  const keys = async (...names) => {
    for (const name of names) await button(page.locator(".keys"), name).click();
  };
  async function add(sort, label) {
    await page.getByLabel("New field").fill(label);
    await button(page, `Add: ${sort}`).click();
  }

  await page.goto("./");
  await page.getByText("More sheets").click();
  await expect(page.getByText("Design a sheet for any other game.")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: /^New template/ }).click();
  await nameBox(page).fill("Delver");
  for (const ability of ["Strength", "Wits", "Luck"]) {
    await add("Number", ability);
    await expect(page.getByLabel("New field")).toBeFocused();
  }
  await add("Pips", "Hit points");
  await add("Formula", "Bonus");
  await expectInReach(page.getByRole("textbox", { name: "Formula" }));
  await expectInReach(button(page.locator(".keys"), "round down"));
  await keys("round down", "(", "Strength", "−", "1", "0", ")", "÷", "2", ")");
  await expect(page.getByText("Now: −5")).toBeVisible();
  expect((await button(page.locator(".keys"), "7").boundingBox()).width).toBeGreaterThanOrEqual(44);
  await expectAccessible(page);
  await live.getByRole("textbox", { name: "Strength" }).fill("16");
  await expect(page.getByText("Now: 3")).toBeVisible();
  await add("Button", "Attack");
  await expectInReach(button(page.locator(".keys"), "Bonus"));
  await keys("Bonus");
  await button(live, "Attack").click();
  await button(page.getByRole("dialog"), "Attack").click();
  await expect(page.locator(".strip")).toContainText(/d20 \d+, Bonus \+3/);
  await saved(page);
  const editor = page.url();

  await button(page, "Make a sheet").click();
  await expect(live).toBeHidden();
  await nameBox(page).fill("Orsolya");
  await page.getByRole("textbox", { name: "Strength" }).fill("14");
  await page.getByRole("textbox", { name: "Luck" }).fill("7");
  await button(page, "Lower Hit points").click();
  await button(page, "Attack").click();
  await expect(page.locator(".strip")).toContainText(/d20 \d+, Bonus \+2/);
  await saved(page);
  const sheet = page.url();

  await page.goto(editor);
  await button(page, "Edit").click();
  await button(page, "Strength Number").click();
  await page.getByLabel("Label", { exact: true }).fill("Might");
  await button(page, "Luck Number").click();
  await button(page, "Delete Luck").click();
  await page.getByText("Copy, open or save").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save as a file").click(),
  ]);
  const file = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(file.name).toBe("Delver");
  expect(file.sections[0].fields[0]).toEqual({ type: "number", id: "strength", label: "Might" });

  await page.goto(sheet);
  await button(page, "See the update").click();
  await expect(page.getByRole("dialog")).toContainText("Luck: 7");
  await expectAccessible(page);
  await button(page, "Update").click();
  await expect(page.getByRole("textbox", { name: "Might" })).toHaveValue("14");
  await expect(page.getByLabel("Notes on this sheet")).toHaveValue(/Luck: 7/);
  await saved(page);

  await choose(page, "Send");
  await page.getByRole("radio", { name: "Link" }).check();
  const link = await page.getByLabel("Link to send").inputValue();
  await button(page, "Close").click();

  await choose(page, "Print");
  await expect(page.locator(".paper").first()).toBeVisible();
  const { text } = await extractText(new Uint8Array(await page.pdf()));
  expect(text).toHaveLength(1);
  expect(text[0]).toMatch(/Orsolya.*Might\s+14.*Bonus\s+2/is);

  const context = await browser.newContext({ baseURL });
  await problems.watch(context);
  const friend = await context.newPage();
  await friend.goto(link);
  await button(friend, "Import").click();
  await friend.getByRole("link", { name: "Open the record" }).click();
  await expect(friend.getByRole("textbox", { name: "Hit points" })).toHaveValue("9");
  await button(friend, "Attack").click();
  await expect(friend.locator(".strip")).toContainText(/d20 \d+, Bonus \+2/);
  await context.close();
});
