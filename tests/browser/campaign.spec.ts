import { setUpReferee, unlockReferee } from "./flows/referee";
import { roll } from "./flows/traveller";
import { killAt } from "./support/faults";
import { expect, expectAccessible, install, test } from "./support/fixtures";
import { button, saved, startRecord } from "./support/sheet";
import { placesHolding, readTables } from "./support/traces";

const PASSPHRASE = "seven lamps at dusk";

const dialog = (page) => page.getByRole("dialog");
const row = (page, name) =>
  page.getByRole("list", { name: "The party" }).getByRole("listitem").filter({ hasText: name });
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const tile = (page, name) => page.locator(".campaign-tiles").getByRole("button", { name });

async function openExample(page) {
  await page.goto("./#/example/campaign");
  await expect(row(page, "Mira Holt")).toBeVisible();
  return page.url();
}

async function passWeeks(page, weeks) {
  await button(page.getByRole("contentinfo"), /^(Pass t|T)ime$/).click();
  await button(dialog(page), String(weeks)).click();
}

/** One field of each visible character, by name. */
async function stored(page, field) {
  await saved(page);
  const { rows } = (await readTables(page))["muster/records"];
  return Object.fromEntries(
    rows.filter(({ kind }) => kind === "psion").map(({ value }) => [value.name, value[field]]),
  );
}

async function recap(page) {
  await choose(page, "Journal");
  await button(page, "Copy recap").click();
  return page.getByRole("textbox", { name: "Recap" }).inputValue();
}

test("two campaigns run side by side through an evening, and the lock hides a member of one", async ({
  page,
}) => {
  test.slow();
  await install(page);
  const arden = await openExample(page);
  const [hours, credits] = [await stored(page, "hours"), await stored(page, "credits")];

  await startRecord(page, "campaign", "The long march");
  const march = page.url();
  await button(page, "Melee").click();
  await button(page, "Add the party").click();
  await page.getByLabel("Name of a new character").fill("Kleon");
  await button(page, "Make").click();
  await button(page, "Back").click();
  await button(page, "Done").click();
  await button(page, "Award").click();
  await dialog(page)
    .getByRole("button", { name: /Arena win/ })
    .click();
  await dialog(page)
    .getByRole("button", { name: /^Award/ })
    .click();

  await setUpReferee(page, PASSPHRASE);
  await page.goto(arden);
  await row(page, "Teo Marsk").getByRole("link").click();
  await button(page, "More").click();
  await button(page, "Secret psionics").click();
  await button(page, "Edit").click();
  await button(page, "My dice").click();
  await roll(page, "Roll rating", [12]);
  await button(page, "My dice").click();
  await page.goto(arden);
  await expect(row(page, "Teo Marsk")).toContainText("psi");
  await button(page, "Edit").click();
  await button(page, "Add to the party").click();
  await page.getByLabel("Make it hidden").check();
  await page.getByLabel("Name of a new character").fill("Quillon Zarathe");
  await button(page, "Make").click();
  await button(page, "Back").click();
  await button(page, "Done").click();
  await expect(row(page, "Quillon Zarathe")).toContainText("Hidden");

  await passWeeks(page, 3);
  await expect(tile(page, "Date")).toContainText("133-1105");
  await button(page, "Pay").click();
  await choose(page, "Split a sum");
  await page.getByLabel("Sum", { exact: true }).fill("1,004");
  await page.getByLabel("Reason").fill("Salvage");
  await expectAccessible(page);
  await button(page, "Split Cr1,004").click();
  await expect(tile(page, "Ship's fund")).toContainText("Cr48,204");
  await button(page, "Give").click();
  await page.getByLabel("From", { exact: true }).selectOption({ label: "Joss Calder" });
  await page.getByLabel("To", { exact: true }).selectOption({ label: "Mira Holt" });
  await page.getByLabel("What").selectOption({ label: "Cutlass" });
  await button(page, "Give to Mira Holt").click();
  expect((await stored(page, "gear"))["Mira Holt"].map(({ name }) => name)).toContain("Cutlass");

  await button(page, "+1 week").click();
  await expect(tile(page, "Date")).toContainText("140-1105");
  await button(page, "Undo").click();
  await expect(tile(page, "Date")).toContainText("133-1105");
  expect(await stored(page, "hours")).toMatchObject({
    "Mira Holt": hours["Mira Holt"] + 504,
    "Teo Marsk": hours["Teo Marsk"] + 504,
    "Odile Renn": hours["Odile Renn"],
  });
  expect((await stored(page, "credits"))["Ilse Varga"]).toBe(credits["Ilse Varga"] + 200);
  const told = await recap(page);
  expect(told).toMatch(/3 weeks pass[\s\S]*Cr200[\s\S]*Joss Calder gives Cutlass to Mira Holt/);
  expect(told).not.toMatch(/Zarathe|Kleon|experience/);
  await expectAccessible(page);

  await button(page, "Lock").click();
  await expect(button(page, "Copy recap")).toBeVisible();
  expect(await recap(page)).toBe(told);
  await choose(page, "Party");
  await expect(row(page, "")).toHaveCount(4);
  await expect(row(page, "Teo Marsk")).not.toContainText("psi");
  await tile(page, "Ship's fund").click();
  await expect(dialog(page)).toContainText("Cr803");
  expect(await placesHolding(page, /Zarathe/)).toEqual([]);
  await page.keyboard.press("Escape");
  await button(page, "+1 day").click();
  await saved(page);

  await page.goto(march);
  await expect(tile(page, "Date")).toContainText("Day 1");
  expect(await recap(page)).toMatch(/30 experience[\s\S]*Kleon/);

  await unlockReferee(page, PASSPHRASE);
  await page.getByRole("link", { name: /Quillon Zarathe/ }).click();
  await choose(page, "Time");
  await expect(page.getByRole("region", { name: "Clock" })).toContainText("day 23");
});

test("a browser killed during a party act keeps all of it or none", async ({ profile }) => {
  test.slow();
  let page = await profile.launch();
  const address = await openExample(page);
  const party = ["Mira Holt", "Joss Calder", "Ilse Varga", "Teo Marsk"];
  async function clocks() {
    const hours = await stored(page, "hours");
    const { rows } = (await readTables(page))["muster/records"];
    return [rows.find(({ kind }) => kind === "campaign").value.clock, ...party.map((name) => hours[name])];
  }
  for (const [moment, passed] of [
    [{ after: "put", table: "records", skip: 2 }, 0],
    [{ after: "complete", table: "records" }, 168],
  ]) {
    const before = await clocks();
    await killAt(page, moment, button(page, "+1 week"));
    page = await profile.launch();
    await page.goto(address);
    expect(await clocks(), `killed after ${moment.after}`).toEqual(before.map((hour) => hour + passed));
  }
});
