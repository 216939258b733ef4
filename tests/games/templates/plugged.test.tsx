import { fireEvent, render, screen, waitFor } from "@testing-library/preact";
import { expect, test } from "vitest";
import "../../../src/app/catalog";
import { KindOffers } from "../../../src/features/library/KindOffers";
import { PrintRecord } from "../../../src/features/print";
import { hide, reveal } from "../../../src/features/record/hiding";
import { store } from "../../../src/features/storage";
import adventurer from "../../../src/games/templates/adventurer.json";
import { shippedBlank } from "../../../src/games/templates/print/Print";
import { designOf } from "../../../src/rules/templates/design";
import { exampleSheet } from "../../../src/rules/templates/sheet";
import { templateSchema } from "../../../src/rules/templates/template";
import { updated } from "../../../src/rules/templates/update";
import { factsOf } from "../../../src/sheet/kind";
import { planMerge } from "../../../src/transfer/clashes";
import {
  changeRecord,
  eraseRecord,
  kindOf,
  openRecord,
  openSheet,
  readRecord,
  settle,
  storeRecord,
  unlock,
} from "../../support/harness";
import { shippedTemplate } from "../../support/shipped";
import { tap } from "../../support/when-shown";

const OATH = "To bring the bell home";
const template = templateSchema.parse(adventurer);
const example = exampleSheet(template);
const kind = await kindOf("sheet");

const withField = (id, change) => ({
  ...template,
  sections: template.sections.map((section) => ({
    ...section,
    fields: section.fields.flatMap((field) => (field.id === id ? change(field) : field)),
  })),
});
const withValues = (sheet, values) => ({ ...sheet, values: { ...sheet.values, ...values } });
const offer = () => screen.queryByRole("button", { name: "See the update" });

async function pair() {
  const source = await storeRecord("template", designOf(template));
  const id = await storeRecord("sheet", { ...example, source });
  return {
    source,
    id,
    retemplate: (next) => changeRecord(source, (design) => ({ ...design, template: next })),
  };
}

test("a changed template is offered, warns of a secret, and is one step for Undo", async () => {
  const { id, source, retemplate } = await pair();
  const sheet = await openRecord(id);
  const open = withField("oath", ({ secret: _secret, ...field }) => field);
  await retemplate(open);
  await tap("See the update");
  expect(screen.getByRole("alert").textContent).toBe("Players would see what is now secret: Oath.");
  await tap("Update");
  await settle();
  expect(sheet.value).toEqual({ ...example, source, template: open });
  expect(offer()).toBeNull();
  await sheet.undo();
  expect(sheet.value).toEqual({ ...example, source });
});

test("a declined update waits under Edit until the template changes again", async () => {
  const { id, retemplate } = await pair();
  await retemplate(withField("dex", () => []));
  const first = await openRecord(id);
  await tap("See the update");
  screen.getByText("Dexterity: 12");
  await tap("Keep it as it is");
  expect(offer()).toBeNull();
  first.unmount();
  const editing = await openRecord(id, { editing: true });
  await waitFor(() => expect(offer()).not.toBeNull());
  editing.unmount();
  await openRecord(id);
  await settle();
  expect(offer()).toBeNull();
  await retemplate(withField("oath", () => []));
  await waitFor(() => expect(offer()).not.toBeNull());
});

test("a shipped sheet with an older copy is offered today's", async () => {
  const today = (await kindOf("officer")).create();
  const sheet = await openSheet("officer", { ...today, template: { ...today.template, name: "Older" } });
  await tap("See the update");
  await tap("Update");
  expect(sheet.value).toEqual(today);
});

test("a sheet whose template is gone is copied into a new one", async () => {
  const { id, source } = await pair();
  await eraseRecord(source);
  const sheet = await openRecord(id, { editing: true });
  await tap("Copy it into a new template");
  await waitFor(() => expect(sheet.value.source).not.toBe(source));
  expect(await readRecord(sheet.value.source)).toMatchObject({ kind: "template", value: { template } });
});

test("a template is hidden with its sheets, and revealed before them", async () => {
  const { id, source } = await pair();
  const vault = await unlock();
  await hide(source);
  expect((await readRecord(id)).hidden).toBe(true);
  await expect(reveal(vault, id, true)).rejects.toThrow("still hidden");
});

test("a visible sheet is offered nothing of a hidden template", async () => {
  const changed = designOf(withField("dex", () => []));
  const source = await storeRecord("template", changed, { hidden: true });
  await openSheet("sheet", { ...example, source }, { editing: true });
  await screen.findByText("Its template is not in the library.");
  expect(offer()).toBeNull();
});

test("a card has a secret's date when it is frozen, and its words only once revealed", () => {
  const oathOf = (sheet) => factsOf(kind, sheet).find(({ label }) => label === "Oath")?.text;
  const frozen = { ...example, frozen: { oath: Date.UTC(2026, 5, 15) } };
  expect(oathOf(example)).toBeUndefined();
  expect(oathOf(frozen)).toMatch(/^Secret \(frozen .*2026/);
  expect(oathOf({ ...frozen, revealed: ["oath"] })).toMatch(/^To bring the bell home \(frozen .*2026/);
  expect(kind.exposes(example)).toContain("secret: Oath.");
  expect(kind.exposes({ ...example, revealed: ["oath"] })).toBeUndefined();
});

test("a card's rows name a switch that is on, and leave out one that is off", () => {
  const { text } = factsOf(kind, exampleSheet(shippedTemplate("olympica"))).find(
    ({ label }) => label === "Counters",
  );
  expect(text.split("\n")).toEqual(
    expect.arrayContaining(["Hex: 0914, Counter: Infantry", "Hex: 1613, Face down"]),
  );
});

test("two copies merge by field and row, but never under a freeze, and a removed field is not lost", () => {
  const merged = (mine, theirs) => planMerge(kind, { base: example, mine, theirs });
  const withRow = (id) =>
    withValues(example, { gear: [...example.values.gear, { id, item: id, weight: 1 }] });
  expect(merged(withRow("Rope"), withRow("Lamp")).resolve([]).values.gear).toHaveLength(4);
  expect(merged(withValues(example, { str: 15 }), withValues(example, { str: 17 })).clashes).toMatchObject([
    { field: "Strength", was: "16" },
  ]);
  const frozen = { ...example, frozen: { oath: 1 } };
  expect(merged(frozen, withValues(example, { str: 15 })).resolve([]).frozen).toEqual({ oath: 1 });
  expect(merged(frozen, withValues(example, { oath: "Another" }))).toBeUndefined();
  const newer = updated(
    example,
    withField("dex", () => []),
  ).after;
  expect(merged(withValues(example, { dex: 17 }), newer).resolve([]).notes).toContain("dex: 17");
});

test("a paper says that it holds secrets, and can leave them out", async () => {
  const id = await storeRecord("sheet", { ...example, notes: "Private" });
  render(<PrintRecord collection={store.visible} id={id} name="" onClose={() => {}} />);
  const paper = () => document.querySelector(".paper").textContent;
  const secrets = await screen.findByLabelText("Print its secrets and notes");
  expect(paper()).toMatch(new RegExp(`Holds secrets.*Mail.*Oath \\(secret\\)${OATH}.*Burden.*Private`));
  fireEvent.click(secrets);
  expect(paper()).toMatch(/Secrets are left out.*Mail/);
  expect(paper()).not.toMatch(/bell|Private/);
});

test("a template's record prints its blank", async () => {
  const id = await storeRecord("template", designOf(template));
  render(<PrintRecord collection={store.visible} id={id} name="" onClose={() => {}} />);
  const text = await waitFor(() => document.querySelector(".paper").textContent);
  expect(text).toMatch(/Adventurer.*Strength.*Hit points.*Gear.*Burden/);
  expect(text).not.toMatch(/Brannoch|Axe/);
});

test("a blank names a list once, and keys the options of narrow columns", async () => {
  const textOf = async (route) => {
    const { Blank } = await shippedBlank(route);
    return render(<Blank />).container.textContent;
  };
  expect((await textOf("ice-war")).match(/Plots( \(secret\))?/g)).toEqual(["Plots (secret)"]);
  expect(await textOf("army")).toMatch(
    /DivisionOrder \(secret\).*Order: Attack, Demonstrate, Hold, Reserve · Sector/,
  );
});

test("the small sheets are offered only once they are unfolded", async () => {
  const { container } = render(<KindOffers />);
  expect(container.textContent).not.toContain("Ice War");
  const fold = container.querySelector("details");
  fold.open = true;
  fireEvent(fold, new Event("toggle"));
  await screen.findByRole("button", { name: "Try an example: an Ice War side" });
  expect(fold.querySelectorAll("a")).toHaveLength(7);
  expect(fold.querySelectorAll("button")).toHaveLength(7);
});
