import { kinds } from "../support/games";
import { openTab } from "./flows/traveller";
import { expect, test } from "./support/fixtures";
import { button, nameBox, saved } from "./support/sheet";

const MARKUP = "<img src=x><u>Io</u>";
const expectNoMarkup = (page) => expect(page.locator("u, img[src=x]")).toHaveCount(0);

test("markup stays text on every sheet, in a link, in print and in the library", async ({
  page,
  browser,
  problems,
}) => {
  const elsewhere = await browser.newContext();
  await problems.watch(elsewhere);
  const other = await elsewhere.newPage();
  const examples = kinds.filter(({ example }) => example);
  for (const { id, game, example } of examples) {
    await page.goto("./#/");
    await button(page, "New").click();
    await button(page.getByRole("dialog"), `Try an example: ${example}`).click();
    await nameBox(page).fill(MARKUP);
    const hasNotes = game.id !== "tartars";
    if (id === "psion") await openTab(page, "Character");
    if (hasNotes) {
      await page.getByRole("heading", { name: "Notes" }).click();
      await page.getByRole("textbox", { name: "Notes" }).fill(`Note ${MARKUP}`);
    }
    await saved(page);
    await button(page, "More").click();
    await button(page.getByRole("dialog"), "Send").click();
    await page.getByRole("radio", { name: "Link" }).check();
    await other.goto(await page.getByLabel("Link to send").inputValue());
    await expectNoMarkup(page);

    await expect(button(other, "Import")).toBeVisible();
    await expectNoMarkup(other);
    await button(other, "Import").click();
    await other.getByRole("link", { name: "Open the record" }).click();
    await expect(nameBox(other)).toHaveValue(MARKUP);
    await button(other, "More").click();
    await button(other.getByRole("dialog"), "Print").click();
    const hasText = hasNotes ? `Note ${MARKUP}` : MARKUP;
    await expect(other.locator(".paper", { hasText }).first()).toBeAttached();
    await expectNoMarkup(other);
  }
  await page.goto("./#/");
  await expect(page.getByRole("link", { name: MARKUP })).toHaveCount(examples.length);
  await expectNoMarkup(page);
  await elsewhere.close();
});
