// One call of registerGames is all that the real app is told of the toy game.
import { act, fireEvent, render, screen, waitFor, within } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { App } from "../../src/app/App";
import { paintAccents } from "../../src/app/accents";
import { registerGames } from "../../src/sheet/catalog";
import { followAddress, remountRoute } from "../../src/ui/navigation";
import { describeKind } from "../conformance/suite";
import { answerDice, clearDevice, openedId, readRecord, throwRealDice } from "../support/harness";
import { snails } from "./game";
import { kind } from "./kind";

registerGames([snails]);
followAddress();
afterEach(() => vi.restoreAllMocks());

const tap = async (name, role = "button") => fireEvent.click(await screen.findByRole(role, { name }));
const paper = () => waitFor(() => document.querySelector(".paper").textContent);

async function goTo(address) {
  location.hash = address;
  // happy-dom reports changes of address on a timer, even those of replaceState. This timer comes after it.
  await new Promise((resolve) => setTimeout(resolve));
  await act(remountRoute);
}

async function openApp(address) {
  await goTo(address);
  render(<App />);
}

async function openExample() {
  await openApp("#/example/snail");
  await screen.findByText("10 inches to go");
  return openedId();
}

async function chooseFromMenu(item) {
  await tap("More");
  await tap(item);
}

/** Leaves the app on a device that has no records, and brings in a backup or a code. */
async function importElsewhere(text) {
  await clearDevice();
  await openApp("#/backup");
  fireEvent.input(await screen.findByLabelText("Or paste a backup or a code"), { target: { value: text } });
  await tap("Preview");
  await tap("Import");
  await screen.findAllByText("Added 1 record.");
}

async function codeOnOffer() {
  await tap("Code", "radio");
  return (await screen.findByLabelText("Code to send")).value;
}

test("New starts a snail, which the library then lists under its game", async () => {
  await openApp("#/");
  const offer = await screen.findByRole("link", { name: /^New racing snail/ });
  await goTo(offer.getAttribute("href"));
  fireEvent.input(await screen.findByRole("textbox", { name: "Name" }), { target: { value: "Escar" } });
  await screen.findByText("Saved");
  const id = openedId();
  await goTo("#/");
  const entry = await screen.findByRole("link", { name: /Escar.*0 of 12 inches/ });
  expect(entry.getAttribute("href")).toBe(`#/record/${id}`);
  expect(entry.closest("[data-game]").dataset.game).toBe("snails");
  await tap("Melee", "radio");
  await screen.findByText("No record matches.");
  await tap("Snails", "radio");
  await screen.findByRole("link", { name: /Escar/ });
});

test("its example has an address, and its action takes the table's dice and is undone", async () => {
  const id = await openExample();
  expect((await readRecord(id)).value).toEqual(kind.example());
  throwRealDice();
  await tap("Crawl");
  await screen.findByRole("heading", { name: "Inches crawled" });
  answerDice(5);
  await screen.findByText("5 inches to go");
  expect((await readRecord(id)).log.at(-1)).toBe("Crawled to inch 7.");
  await tap("Undo");
  await screen.findByText("10 inches to go");
});

test("it has its credit, its rules page and its colours", async () => {
  await openApp("#/about");
  expect((await screen.findByText(/“Snail Racing”/)).textContent).toContain("the Muster project");
  await goTo("#/snails/rules");
  await screen.findByText(/The first snail to crawl 12 inches wins/);
  paintAccents();
  const rules = [...document.adoptedStyleSheets[0].cssRules].map(({ cssText }) => cssText);
  expect(rules.find((rule) => rule.includes("snails"))).toMatch(/#3d6b1f.*#a5d67e/);
});

test("it prints, filled and blank", async () => {
  await openExample();
  await chooseFromMenu("Print");
  expect(await paper()).toBe("SnailGastroInches crawled2");
  await goTo("#/print");
  await goTo((await screen.findByRole("link", { name: "Snail race card" })).getAttribute("href"));
  expect(await paper()).toBe("SnailInches crawled");
});

test("a backup carries it to another device", async () => {
  const download = vi.spyOn(URL, "createObjectURL").mockReturnValue("#/backup");
  vi.spyOn(HTMLAnchorElement.prototype, "click").mockImplementation(() => {});
  const id = await openExample();
  const before = await readRecord(id);
  await goTo("#/backup");
  await tap("Export all");
  await screen.findAllByText("Exported 1 record.");
  await importElsewhere(await download.mock.calls[0][0].text());
  expect(await readRecord(id)).toEqual(before);
});

test("a share code carries it to another device", async () => {
  const id = await openExample();
  await chooseFromMenu("Send");
  await importElsewhere(await codeOnOffer());
  expect((await readRecord(id)).value).toEqual(kind.example());
});

test("a player is shown the open facts, and the bet only if it is ticked", async () => {
  await openExample();
  await chooseFromMenu("Show a player");
  const preview = await screen.findByRole("region", { name: "Preview" });
  expect(preview.textContent).toBe("GastroCrawled2 inches");
  await tap("Bet", "checkbox");
  await tap("Show");
  await screen.findByRole("button", { name: "Done" });
  expect(within(screen.getByRole("main")).getByRole("article").textContent).toBe(
    "GastroCrawled2 inchesBet77 leaves",
  );
  await tap("Done");
});

test("a player's view goes as a code without the bet", async () => {
  await openExample();
  await chooseFromMenu("Send");
  await tap("Player’s view", "radio");
  await tap("Send this view");
  await importElsewhere(await codeOnOffer());
  await goTo(screen.getByRole("link", { name: "Open the record" }).getAttribute("href"));
  expect((await readRecord(openedId())).value).toEqual({
    name: "Gastro",
    rows: [{ label: "Crawled", text: "2 inches" }],
  });
});

await describeKind(snails.kinds[0], [{ format: 1, value: { name: "Old Slow", feet: 1, bet: 3, notes: "" } }]);
