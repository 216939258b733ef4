import { act, cleanup, fireEvent, render, screen, waitFor, within } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { Journal } from "../../src/features/campaign/journal/Journal";
import { Print } from "../../src/features/campaign/print/Print";
import { useCampaign } from "../../src/features/campaign/useCampaign";
import { SheetStrip } from "../../src/features/record/SheetStrip";
import { store } from "../../src/features/storage/store";
import { giveCredits, passTime, payEach, split } from "../../src/rules/campaign/acts";
import { imperialHour } from "../../src/rules/campaign/calendar";
import { addMembers } from "../../src/rules/campaign/roster";
import { newCampaign } from "../../src/rules/campaign/schema";
import { games } from "../../src/sheet/catalog";
import { useRecords } from "../../src/sheet/records";
import { notice } from "../../src/ui/notice";
import { changeRecord, kindOf, openRecord, settle, storeRecord } from "../support/harness";

const HOUR = 3_600_000;
const { campaign: traveller } = await games()
  .find(({ id }) => id === "traveller")
  .campaign();
const campaignKind = await kindOf("campaign");
let running = null;

afterEach(() => vi.restoreAllMocks());

function Part({ value, edit, editing }) {
  running = useCampaign(value);
  const { own } = useRecords();
  return (
    <>
      {running && <Journal {...{ running, edit, editing }} />}
      <SheetStrip record={own} kind={campaignKind} />
    </>
  );
}

const person = async (name, hidden = false) =>
  storeRecord(traveller.kind, { ...(await kindOf(traveller.kind)).create(), name, credits: 500 }, { hidden });

async function perform(partyAct, options = {}) {
  await act(async () => void expect(await running.perform(partyAct, options)).toBe(true));
  await settle();
}

async function show(id) {
  cleanup();
  running = null;
  notice.value = undefined;
  const sheet = await openRecord(id, { Part, editing: true });
  await waitFor(() => expect(running).toBeTruthy());
  return sheet;
}

async function campaignOf(ids, { hidden = [], ...more } = {}) {
  const start = { name: "Arden", game: "traveller", calendar: "imperial", epoch: imperialHour(1, 1105) };
  const sheet = await show(await storeRecord("campaign", { ...newCampaign(), ...start, ...more }));
  await perform(addMembers(ids.map((id) => ({ id, kind: traveller.kind, role: "party" }))), { hidden });
  await waitFor(() => expect(running.company.people.size).toBe(ids.length));
  return sheet;
}

const pay = (ids, amount) => perform(payEach({ ids, amount, reason: "", fund: false }));
const lines = () => [...document.querySelectorAll(".journal .timeline p")].map((each) => each.textContent);
const expectLines = (...expected) => waitFor(() => expect(lines()).toEqual(expected));
const titles = () => [...document.querySelectorAll(".evening h2 b")].map((each) => each.textContent);
const press = (name) => fireEvent.click(screen.getByRole("button", { name }));
const earn = (id) => changeRecord(id, (value) => ({ ...value, credits: value.credits + 7 }));
const wound = (value) => ({ ...value, wounds: { ...value.wounds, [Object.keys(value.wounds)[0]]: 1 } });

function later(hours) {
  const now = Date.now.bind(Date);
  const skipped = (Date.now.skipped ?? 0) + hours * HOUR;
  const real = Date.now.real ?? now;
  Object.assign(
    vi.spyOn(Date, "now").mockImplementation(() => real() + skipped),
    { real, skipped },
  );
}

async function recap() {
  press("Copy recap");
  return (await screen.findByLabelText("Recap")).value;
}

test("one change is one item, which leaves at Undo and returns at Redo", async () => {
  const [mira, joss] = [await person("Mira"), await person("Joss")];
  await earn(mira);
  const sheet = await campaignOf([mira, joss]);
  await pay([mira, joss], 100);
  await perform(giveCredits(joss, mira, 30));
  await perform(passTime(3, "week"));
  const told = ["Paid Cr100 each: Mira, Joss", "Joss gives Cr30 to Mira"];
  await expectLines(...told, "3 weeks pass (022-1105)");
  expect(screen.getAllByRole("link", { name: "Mira" })[0].getAttribute("href")).toBe(`#/record/${mira}`);
  await sheet.undo();
  await sheet.undo();
  await expectLines(told[0]);
  await sheet.redo();
  await expectLines(...told);
  expect(JSON.stringify(sheet.value)).not.toMatch(/Mira|Joss/);
});

test("another campaign's pay stays out, and a shared member's wound counts in both", async () => {
  const mira = await person("Mira");
  const first = await campaignOf([mira]);
  const second = await campaignOf([mira]);
  await pay([mira], 100);
  const { record } = running.company.people.get(mira);
  await record.change("Wounded", (value) => ({ value: wound(value) }), { from: second.id }).saved;
  await expectLines("Paid Cr100 each: Mira", expect.stringMatching(/^Mira is wounded/));
  await show(first.id);
  await expectLines(expect.stringMatching(/^Mira is wounded/));
});

test("what happens between evenings is an evening of its own, stored once it is written in", async () => {
  const mira = await person("Mira");
  const sheet = await campaignOf([mira]);
  await pay([mira], 100);
  later(7 * 24);
  await earn(mira);
  later(7 * 24);
  await earn(mira);
  later(1);
  await pay([mira], 200);
  await expectLines("Mira earns Cr7", "Paid Cr200 each: Mira");
  expect(titles()).toEqual(["Evening 2", "From the sheets", "Evening 1"]);
  press(/From the sheets/);
  await expectLines("Mira earns Cr7");
  const box = screen.getByLabelText("What happened");
  fireEvent.input(box, { target: { value: "Shore leave" } });
  await settle();
  expect(sheet.value.evenings.map(({ text }) => text)).toEqual(["", "Shore leave", ""]);
  expect(screen.getByLabelText("What happened")).toBe(box);
  expect(lines()).toEqual(["Mira earns Cr7"]);
  press("Delete evening");
  press("New evening");
  await settle();
  expect(titles()).toEqual(["Evening 3", "Evening 2", "From the sheets", "Evening 1"]);
});

test("a hidden member shows while unlocked, and is in no recap, paper, strip or log unless asked for", async () => {
  const [mira, joss, spy] = [await person("Mira"), await person("Joss"), await person("Quokka", true)];
  const sheet = await campaignOf([mira, spy, joss], { hidden: [spy] });
  await perform(split({ ids: [mira, spy, joss], amount: 302, reason: "Salvage" }));
  await pay([spy], 55);
  await perform(giveCredits(spy, mira, 9));
  await waitFor(() => expect(lines()).toHaveLength(3));
  expect(lines()[0]).toMatch(/^Shares of Cr100 \(Salvage\): .*Quokka \(hidden\)/);
  expect(lines()[2]).toBe("Quokka (hidden) gives Cr9 to Mira");
  const forPlayers = await recap();
  expect(forPlayers).toMatch(
    /^Arden: Evening 1\n.* · 001-1105\n\n- Shares of Cr100 \(Salvage\): Mira, Joss\n- Mira earns Cr9\n\nFund: up Cr1, to Cr1$/,
  );
  press("Print journal");
  await waitFor(() => expect(document.querySelector(".paper")?.textContent).toMatch(/Mira, Joss/));
  expect(document.querySelector(".paper").textContent).not.toMatch(/Quokka|Cr55/);
  press("Close");
  fireEvent.click(screen.getByRole("checkbox", { name: "Include what is hidden" }));
  expect(await recap()).toMatch(/Quokka gives Cr9 to Mira\n\nFund: up Cr2/);

  cleanup();
  render(<Print value={sheet.value} id={sheet.id} />);
  expect((await screen.findByRole("article")).textContent).toMatch(/^(?!.*Quokka).*Cr1Name.*Mira.*Joss/);
  fireEvent.click(screen.getByRole("checkbox"));
  expect(screen.getByRole("article").textContent).toMatch(/Cr2Name.*Quokka \(hidden\)/);

  await show(sheet.id);
  await waitFor(() => expect(document.querySelector(".strip").textContent).toMatch(/Quokka/));
  await act(() => store.vault.lock());
  await waitFor(() => expect(document.body.textContent).not.toMatch(/Quokka|hidden/));
  await show(sheet.id);
  await waitFor(() => expect(lines()).toHaveLength(2));
  expect(await recap()).toBe(forPlayers);
  press("Log");
  await within(await screen.findByRole("dialog")).findByText("Joss");
  expect(document.body.textContent).not.toMatch(/Quokka|hidden|Cr55/);
});

test("the log and the strip tell each act with its members' lines", async () => {
  const [mira, joss] = [await person("Mira"), await person("Joss")];
  const sheet = await campaignOf([mira, joss]);
  await pay([mira, joss], 100);
  await sheet.undo();
  await sheet.redo();
  await earn(joss);
  const { record } = running.company.people.get(mira);
  const log = [{ text: "Took 1", head: { verdict: "Wounded", detail: "1 point" } }];
  await record.change("Wounded", (value) => ({ value: wound(value), log }), { from: sheet.id }).saved;
  await show(sheet.id);
  await waitFor(() => expect(document.querySelector(".strip").textContent).toMatch(/Wounded Mira: 1 point/));
  press("Log");
  await screen.findByText("Took 1");
  const acts = [...document.querySelectorAll(".log details")].map((each) =>
    [...each.querySelectorAll("summary span > b, h4")].map(({ textContent }) => textContent).join(),
  );
  expect(acts).toEqual(["Wounded,Mira", "Redone,Mira,Joss", "Undone,Mira,Joss", "Paid Cr100 each,Mira,Joss"]);

  const named = [{ text: "Took 2", head: { verdict: "Reeling", detail: "Mira, 2 hits" } }];
  const again = running.company.people.get(mira).record;
  await again.change("Hit", (value) => ({ value: wound(value), log: named }), { from: sheet.id }).saved;
  await show(sheet.id);
  await waitFor(() => expect(document.querySelector(".strip").textContent).toMatch(/Reeling Mira, 2 hits/));
});

test("a long journal draws a page, and reads no log of a member who has lain still", async () => {
  const [mira, joss] = [await person("Mira"), await person("Joss")];
  const start = Date.now();
  const evenings = Array.from({ length: 200 }, (_, at) => ({
    at: start + at * 24 * HOUR,
    clock: 0,
    title: "",
    text: "",
  }));
  const members = [mira, joss].map((id) => ({ id, kind: traveller.kind, role: "other", joined: 1 }));
  const id = await storeRecord("campaign", { ...newCampaign(), evenings, members });
  later(199 * 24 + 1);
  await earn(mira);
  const readLog = vi.spyOn(store.visible, "readLog");
  await show(id);
  await expectLines("Mira earns Cr7");
  expect(titles()).toHaveLength(8);
  expect(readLog.mock.calls.map(([read]) => read)).not.toContain(joss);
  press("Earlier evenings");
  expect(titles().at(-1)).toBe("Evening 177");
});
