import { setUpReferee } from "./flows/referee";
import { exportFrom } from "./support/faults";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, nameBox, saved, startRecord } from "./support/sheet";

const entries = (page) => page.getByRole("main").getByRole("link");
const box = (page, name) => page.getByRole("checkbox", { name: new RegExp(`^${name}`) });

test("each tool is one tap from the library", async ({ page }) => {
  const tools = { Paste: /^Paste/, Rebels: /rebels/, "Match-up": /match-up/, Receive: /^Receive/ };
  for (const [name, title] of Object.entries(tools)) {
    await page.goto("./#/");
    await page.getByRole("link", { name, exact: true }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  }
});

test("selected records are exported, deleted and restored together, less one that another tab deletes", async ({
  page,
  context,
}) => {
  for (const name of ["Ajax", "Bion", "Kleon"]) await startRecord(page, "melee", name);
  await startRecord(page, "tartars", "Steppe");
  await page.goto("./#/");
  await button(page, "Select").click();
  await expect(button(page, "Delete")).toBeDisabled();
  await expect(button(page, "Hide")).toBeHidden();
  await box(page, "Select all shown").press("Space");
  await box(page, "Ajax").uncheck();
  await page.getByLabel("Search").fill("steppe");
  await expect(page.getByText("3 selected, 2 not shown")).toBeVisible();
  await expectAccessible(page);

  const other = await context.newPage();
  await other.goto("./#/");
  await button(other, "More for Bion").click();
  await button(other, "Delete").click();
  await expect(page.getByText("2 selected, 1 not shown")).toBeVisible();
  await page.getByLabel("Search").clear();

  const file = JSON.parse(await exportFrom(page));
  expect(file.records.map(({ value }) => value.name).sort()).toEqual(["Kleon", "Steppe"]);

  await button(page, "Delete").press("Enter");
  await expect(page.getByText("2 records are in the bin.")).toBeVisible();
  await expect(entries(page)).toHaveText([/^Ajax/]);
  await button(page, "Restore").click();
  await expect(entries(page)).toHaveText([/^Steppe/, /^Kleon/, /^Ajax/]);
});

test("hiding several asks once about their fight, and the list beside a hidden sheet goes with the lock", async ({
  page,
}) => {
  await page.goto("./#/referee");
  await setUpReferee(page, "four plain words here");
  for (const name of ["Loyal", "Turncoat", "Spy"]) await startRecord(page, "melee", name);
  await startRecord(page, "fight", "Ford");
  await button(page, "From the library").first().click();
  for (const name of [/^Turncoat/, /^Spy/]) {
    await page.getByRole("dialog").getByRole("button", { name }).click();
    await saved(page);
  }
  await page.goto("./#/select");
  await box(page, "Turncoat").check();
  await box(page, "Spy").check();
  await button(page, "Hide").click();
  await expect(page.getByRole("dialog")).toContainText("Ford holds a copy");
  await button(page, "Hide all 3").click();
  await expect(entries(page)).toHaveText([/^Loyal/]);

  await button(page, "Open").click();
  await button(page, "More for Ford").click();
  await button(page, "Show a player").click();
  await expect(button(page, "Show")).toBeVisible();
  await expect(page.getByRole("dialog")).not.toContainText(/Turncoat|Spy/);
  await button(page, "Close").click();

  await page.setViewportSize({ width: 1024, height: 768 });
  await page.getByRole("link", { name: /^Spy/ }).click();
  const list = page.getByRole("navigation", { name: "Hidden records" });
  await expect(list.getByRole("link")).toHaveCount(3);
  await list.getByRole("link", { name: /^Turncoat/ }).click();
  await expect(list.locator("[aria-current]")).toHaveText(/^Turncoat/);
  await list.getByLabel("Search").fill("Turncoat");
  await button(page, "Lock").click();
  await expect(list).toHaveCount(0);
  await page.goto("./#/");
  await page.getByRole("link", { name: /^Loyal/ }).click();
  await expect(page.getByRole("navigation", { name: "Records" }).getByRole("link")).toHaveText([/^Loyal/]);
  await expect(page.getByLabel("Search")).toHaveValue("");
});

test("a tablet lists the records beside a sheet and keeps its place; a phone and paper do not", async ({
  page,
}) => {
  await startRecord(page, "melee", "Bion");
  for (let copies = 0; copies < 11; copies++) {
    await page.goto("./#/example/melee");
    await saved(page);
  }
  const list = page.getByRole("navigation", { name: "Records", includeHidden: true });
  await expect(list).toHaveCount(0);
  await page.setViewportSize({ width: 900, height: 400 });
  await expect(list).toHaveCount(0);

  await page.setViewportSize({ width: 900, height: 520 });
  await list.getByRole("link", { name: /^Bion/ }).click();
  await expect(nameBox(page)).toHaveValue("Bion");
  await expect(list.locator("[aria-current]")).toHaveText(/^Bion/);
  await expect(list.getByRole("link").first()).not.toBeInViewport();
  await expect(list.getByRole("link").last()).toBeInViewport();
  await nameBox(page).fill("Lykos");
  await expect(list.locator("[aria-current]")).toHaveText(/^Lykos/);
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(list).toBeHidden();
});
