import { extractText } from "unpdf";
import { setUpReferee } from "./flows/referee";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, nameBox, saved } from "./support/sheet";

test.use({ viewport: { width: 320, height: 700 }, colorScheme: "dark" });

const LONG_NAME = `${"Wolfeschlegelstein ".repeat(6)}Omega`;
const NOTE_LINES = Array.from({ length: 120 }, (_, at) => `Entry ${at} of the long march.`);

/** Checks the preview, and returns the text of each page on A4 and on Letter. */
async function printed(page, label) {
  const paper = page.locator(".paper").first();
  await expect(paper).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(paper).toHaveCSS("background-color", "rgb(255, 255, 255)");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  const prints = [];
  for (const format of ["A4", "Letter"]) {
    const path = test.info().outputPath(`${label}-${format}.pdf`);
    const { text } = await extractText(
      new Uint8Array(await page.pdf({ format, path, printBackground: true })),
    );
    const pages = text.map((each) => each.replace(/\s+/g, " ").trim());
    expect(pages, `${label} has no empty page`).not.toContain("");
    expect(pages.join(" ")).not.toMatch(/Print preview|Saved|My dice|Player’s view|Print$/);
    prints.push(pages);
  }
  return prints;
}

async function preview(page) {
  await button(page, "More").click();
  await button(page.getByRole("dialog"), "Print").click();
  await expect(page.locator(".paper").first()).toBeVisible();
}

test("every blank prints on both sizes, with no database", async ({ page }) => {
  test.slow();
  const blanks = {
    "Tartars & Martyrs status sheets": [/Tartar sheet.*Tartar 5.*Bow.*Martyr sheet.*Convert 5.*Preach/],
    "Tartars & Martyrs print-and-play kit": [
      /T1.*T5.*M1.*M5/,
      /Tartar sheet.*Martyr sheet.*T1.*M1.*C5/,
      /How to play.*Woods cost.*A marsh costs 1.*Bridge: as road/,
    ],
    "Melee warriors": [/^(?=.*bronze)(?=.*chok)(?=.*break)/i],
    "Melee fight roster": [/roster/i],
    "Melee arena": [/sheet 1 of 2/, /sheet 2 of 2/, /Melee counters.*18/],
    "Traveller psion": [/^(?=.*telepathy)(?=.*50,000)/i],
    "Traveller firefight roster": [/firefight roster.*Shots.*Bands are 25 m/],
    "Campaign roster": [/Campaign roster.*Date.*Name.*Reason/],
  };
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Storage is switched off.", "SecurityError");
    };
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  await page.goto("./#/print");
  await expect(page.getByRole("navigation").getByRole("link")).toHaveText(Object.keys(blanks));
  for (const [name, patterns] of Object.entries(blanks)) {
    await page.getByRole("link", { name }).click();
    for (const pages of await printed(page, name))
      expect(pages, name).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
    await button(page, "Print").click();
    await button(page, "Back").click();
  }
  await expect(page.locator("body")).toHaveAttribute("data-printed");
});

test("each small sheet's blank is one page on both sizes, and a filled one tells of its secrets", async ({
  page,
}) => {
  test.slow();
  await page.goto("./#/print");
  await page.getByRole("heading", { name: "More sheets" }).click();
  const links = page.getByRole("navigation", { name: "More sheets" }).getByRole("link");
  await expect(links).toHaveCount(6);
  for (const address of await links.evaluateAll((all) => all.map(({ hash }) => hash))) {
    await page.goto("./#/print");
    await expect(page.locator(".paper")).toHaveCount(0);
    await page.goto(`./${address}`);
    for (const pages of await printed(page, address.split("/").at(-1)))
      expect.soft(pages, address).toEqual([expect.stringMatching(/Name.*Notes/)]);
  }
  await page.goto("./#/example/olympica");
  await saved(page);
  await preview(page);
  for (const [text] of await printed(page, "secrets")) expect(text).toMatch(/Holds secrets.*1613/);
});

for (const [example, text] of Object.entries({
  "a game under way": /Tartar sheet.*Round \d.*Martyr sheet/,
  "a hoplite": /Hoplite pike/,
  "an ambush": /turn/i,
  "a trained psion": /telepathy/i,
}))
  test(`${example} prints filled in, under a long name`, async ({ page }) => {
    await page.goto("./");
    await button(page, `Try an example: ${example}`).click();
    await nameBox(page).fill(LONG_NAME);
    await saved(page);
    await preview(page);
    for (const pages of await printed(page, "filled")) {
      expect(pages).toHaveLength(1);
      expect(pages[0]).toContain(LONG_NAME);
      expect(pages[0]).toMatch(text);
    }
    await page.keyboard.press("Escape");
    await expect(button(page, "More")).toBeFocused();
  });

test("a fight prints an arena, and counters of its hexes' size for the chosen figures", async ({ page }) => {
  await page.goto("./#/example/fight");
  await saved(page);
  await preview(page);
  await page.getByLabel("Arena and counters").check();
  await page.getByRole("heading", { name: "Counters", exact: true }).click();
  const names = await page.locator(".arena-cutouts small").allTextContents();
  await page.getByRole("checkbox", { name: names[0], exact: true }).uncheck();
  for (const pages of await printed(page, "arena")) {
    expect(pages).toEqual(
      [/Melee counters/, /sheet 1 of 2/, /sheet 2 of 2/, /roster/].map((each) => expect.stringMatching(each)),
    );
    expect(names.filter((name) => pages[0].includes(name))).toEqual(names.slice(1));
  }
  await page.emulateMedia({ media: "print" });
  const millimetres = (selector, hexes) =>
    page
      .locator(selector)
      .first()
      .evaluate((path) => path.getBBox().height * Math.hypot(path.getScreenCTM().a, path.getScreenCTM().b))
      .then((pixels) => (pixels * 25.4) / 96 / hexes);
  expect(await millimetres(".arena-hexes", 17)).toBeCloseTo(16, 1);
  expect(await millimetres(".arena-cut", 1)).toBeCloseTo(16, 1);
});

test("a secret game prints the holder's numbers alone", async ({ page }) => {
  await page.goto("./#/new/tartars");
  await page.getByRole("button", { name: /^Pass the phone/ }).click();
  await button(page, "Type my own numbers").click();
  await button(page, "Play the Tartars").click();
  await expect(page.getByLabel("Tartar 1 vitality", { exact: true })).toBeVisible();
  for (const field of await page.getByLabel(/^Tartar \d (vitality|resistance)$/).all()) await field.fill("9");
  await saved(page);
  await preview(page);
  for (const [text] of await printed(page, "holder")) expect(text.match(/Vitality 9 /g)).toHaveLength(5);
  await button(page, "Close").click();
  await button(page, "Finish set-up").click();
  await button(page, "Play the Martyrs").click();
  await preview(page);
  for (const [text] of await printed(page, "enemy")) {
    expect(text).toMatch(/Numbers hidden.*Martyr sheet/);
    expect(text).not.toContain("Vitality 9");
  }
});

for (const kind of ["Melee warrior", "Traveller character"])
  test(`a hidden ${kind} prints in full or as the player's view, until locked`, async ({ page }) => {
    await setUpReferee(page, "seven green herons");
    await button(page, "New").click();
    await page.getByRole("link", { name: `New ${kind}` }).click();
    await nameBox(page).fill("Zanzibar");
    await page.getByRole("heading", { name: "Notes", exact: true }).click();
    await page.getByLabel(/^Notes on this/).fill(NOTE_LINES.join("\n"));
    await saved(page);
    await preview(page);
    for (const pages of await printed(page, "full")) {
      expect(pages.length).toBeGreaterThan(1);
      expect(pages[0]).toContain("Zanzibar");
      for (const line of NOTE_LINES) expect(pages.join(" ")).toContain(line);
    }
    expect(`${await page.title()} ${page.url()}`).not.toContain("Zanzibar");

    await page.getByLabel("Player’s view").check();
    await page.getByRole("checkbox", { name: "Name", exact: true }).uncheck();
    await expectAccessible(page);
    for (const pages of await printed(page, "view")) {
      expect(pages).toEqual([expect.stringContaining("What you see")]);
      expect(pages[0]).not.toMatch(/Zanzibar|long march/);
    }
    await button(page, "Lock").click();
    await expect(button(page, "Unlock")).toBeVisible();
    await expect(page.locator(".paper")).toHaveCount(0);
  });
