import { fireEvent, screen, within } from "@testing-library/preact";
import { expect, onTestFinished, test } from "vitest";
import { openCompany, releaseCompany } from "../../src/features/campaign/company";
import { admit } from "../../src/features/campaign/members/admit";
import { performAct } from "../../src/features/campaign/perform";
import { store } from "../../src/features/storage";
import { passTime } from "../../src/rules/campaign/acts";
import { imperialHour } from "../../src/rules/campaign/calendar";
import { newCampaign } from "../../src/rules/campaign/schema";
import { newPsion } from "../../src/rules/traveller/schema";
import { linkTo, newSecret } from "../../src/rules/traveller/secret";
import { diceQuestion, promptScreen } from "../../src/sheet/dice/roll";
import { notice } from "../../src/ui/notice";
import {
  answerDice,
  eraseRecord,
  kindOf,
  openRecord,
  openSheet,
  readRecord,
  settle,
  storeRecord,
  throwRealDice,
  unlock,
} from "../support/harness";
import { button, tap, type } from "../support/when-shown";

const choose = async (name) => fireEvent.click(await screen.findByRole("radio", { name }));
const each = (ids, key) => Promise.all(ids.map(async (id) => (await readRecord(id)).value[key]));

async function openParty(game, kind, people, more = {}) {
  const ids = await Promise.all(people.map(({ hidden, ...value }) => storeRecord(kind, value, { hidden })));
  const members = ids.map((id) => ({ id, kind, role: "party", joined: 1 }));
  const sheet = await openSheet("campaign", { ...newCampaign(), game, members, ...more });
  await screen.findByRole("list", { name: "The party" });
  return { sheet, ids };
}

const traveller = (name, more = {}) => ({ ...newPsion(), name, credits: 100, ...more });
const openTravellers = (people = ["Mira", "Joss", "Teo"].map((name) => traveller(name)), more = {}) =>
  openParty("traveller", "psion", people, { calendar: "imperial", epoch: imperialHour(360, 1105), ...more });

test("one tap gives a new campaign its game and calendar, and a bad date changes nothing", async () => {
  const sheet = await openSheet("campaign", newCampaign(), { editing: true });
  await tap("Traveller");
  await type("Starting date", "112-1105");
  await settle();
  await type("Starting date", "400-1105");
  fireEvent.blur(screen.getByLabelText("Starting date"));
  expect((await screen.findByRole("alert")).textContent).toContain("1 to 365");
  expect(sheet.value).toMatchObject({
    game: "traveller",
    calendar: "imperial",
    epoch: imperialHour(1, 1105),
  });
  await type("Starting date", "112-1105");
  expect(sheet.value.epoch).toBe(imperialHour(112, 1105));
});

test("three weeks take two taps and one Undo", async () => {
  const { sheet } = await openTravellers();
  await tap("Time");
  await tap("3");
  await button("Date 016-1106");
  await sheet.undo();
  await button("Date 360-1105");
});

test("time that waits for real dice is asked for again after a restart, and passes once", async () => {
  const kept = new Map();
  promptScreen.kept = kept;
  onTestFinished(() => void delete promptScreen.kept);
  const { sheet } = await openTravellers([(await kindOf("psion")).example()]);
  throwRealDice();
  await tap("Time");
  await choose("Months");
  await tap("3");
  answerDice(2);
  diceQuestion.value.suspend();
  sheet.unmount();
  const again = await openRecord(sheet.id);
  await expect.poll(() => diceQuestion.value?.thrown).toMatchObject([{ total: 2 }]);
  diceQuestion.value.rollTheRest();
  await settle();
  expect(again.value.clock).toBe(3 * 720);
  expect(kept.get("dice")).toBeUndefined();
});

test("a split is previewed, outlasts closing its dialog, is made once, and shows in the ledger", async () => {
  const { ids } = await openTravellers();
  await tap("Pay");
  await choose("Split a sum");
  await type("Sum", "1.000");
  await type("Reason", "Salvage");
  await tap("Split");
  expect((await screen.findByRole("alert")).textContent).toContain("1,000");
  await type("Sum", "1k");
  await tap("Close");
  await tap("Pay");
  await screen.findByText("Cr333 each, Cr1 to the fund");
  const send = await button("Split Cr1,000");
  fireEvent.click(send);
  fireEvent.click(send);
  await tap("Fund Cr1");
  expect(await each(ids, "credits")).toEqual([433, 433, 433]);
  expect((await screen.findByRole("list", { name: "Ledger" })).textContent).toBe(
    "Salvage +Cr1 360-1105 · Cr1,000 split: Cr333 each to Mira, Joss and Teo leaves Cr1",
  );
});

test("a charge reaches only those ticked, and a refused one keeps its form", async () => {
  const { ids } = await openTravellers();
  await tap("Pay");
  await choose("Charge each");
  fireEvent.click(screen.getByLabelText("To the fund"));
  fireEvent.click(screen.getByLabelText("Joss"));
  await type("Sum", "Cr500");
  await tap("Charge Cr500 each");
  expect((await screen.findByRole("alert")).textContent).toContain("Mira");
  await type("Sum", "40");
  await tap("Charge Cr40 each");
  await button("Fund Cr80");
  expect(await each(ids, "credits")).toEqual([60, 100, 60]);
});

test("a long ledger is drawn a page at a time, with its running balance", async () => {
  const ledger = Array.from({ length: 30 }, (_, at) => ({
    at,
    clock: 0,
    reason: "Fee",
    amount: 10,
    shares: [],
  }));
  await openTravellers(undefined, { ledger });
  await tap("Fund Cr300");
  await choose("Money out");
  await type("Sum", "50");
  await tap("Take out Cr50");
  await screen.findByRole("heading", { name: "Fund: Cr250" });
  const rows = () => within(screen.getByRole("list", { name: "Ledger" })).getAllByRole("listitem");
  expect(rows()).toHaveLength(20);
  await tap("Earlier entries");
  expect(rows().at(-1).textContent).toMatch(/leaves Cr10$/);
});

test("credits and part of a line of gear change hands", async () => {
  const [item] = (await kindOf("psion")).example().gear;
  const { ids } = await openTravellers([
    traveller("Mira", { gear: [{ ...item, count: 5 }] }),
    traveller("Joss"),
  ]);
  await tap("Give");
  await type("Sum", "30");
  await tap("Give to Joss");
  await expect.poll(() => each(ids, "credits")).toEqual([70, 130]);
  await tap("Give");
  fireEvent.change(await screen.findByLabelText("What"), { target: { value: "0" } });
  await type("How many", "2");
  await tap("Give to Joss");
  await expect.poll(() => each(ids, "gear")).toMatchObject([[{ count: 3 }], [{ name: item.name, count: 2 }]]);
});

test("warriors are offered awards and no pay, and the dead start unticked", async () => {
  const blank = (await kindOf("warrior")).create();
  const warrior = (name, hits) => ({ ...blank, name, hits });
  const { ids } = await openParty("melee", "warrior", [warrior("Kleon", 0), warrior("Dion", 40)]);
  await tap("Award");
  expect(screen.queryByRole("button", { name: /^(Pay|Fund)/ })).toBeNull();
  await tap("Arena win 30");
  expect(screen.getByLabelText("Dion dead").checked).toBe(false);
  await tap("Award 30 each");
  await expect.poll(() => each(ids, "experience")).toEqual([30, 0]);
});

test("a gift's report names both sides, and its Undo names the gift", async () => {
  const { sheet } = await openTravellers();
  await tap("Give");
  await type("Sum", "30");
  await tap("Give to Joss");
  await expect.poll(() => notice.value).toEqual({ verdict: "Cr30 changes hands", text: "Mira to Joss" });
  await settle();
  expect(await sheet.undo()).toBe("Gave Cr30");
});

test("warriors' acts are few enough for one row, and their fight is named by its date", async () => {
  const blank = (await kindOf("warrior")).create();
  const { sheet } = await openParty("melee", "warrior", [blank, blank], { clock: 48 });
  const acts = within(await screen.findByRole("group", { name: "For everyone" })).getAllByRole("button");
  expect(acts.map(({ textContent }) => textContent)).toEqual(["Time", "Give", "Award", "Rest all"]);
  screen.getByRole("radio", { name: "Fights" });
  await tap("Start a fight");
  await expect.poll(() => sheet.value.members).toHaveLength(3);
  expect(await each([sheet.value.members[2].id], "name")).toEqual(["Fight on Day 3"]);
});

test("a Traveller campaign lists its firefights, and starts one with the party", async () => {
  const { sheet } = await openTravellers();
  await screen.findByRole("radio", { name: "Fights" });
  await tap("Start a firefight");
  await expect.poll(() => sheet.value.members.at(-1)).toMatchObject({ kind: "firefight", role: "fight" });
});

test("erased and binned members say so, can be taken out, and hold nobody up", async () => {
  const { sheet, ids } = await openTravellers();
  sheet.unmount();
  await eraseRecord(ids[0]);
  await store.visible.setBinned(ids[1], true);
  const again = await openRecord(sheet.id);
  await screen.findByText("Missing sheet");
  await screen.findByText("In the bin");
  await tap("+1 week");
  await button("Date 002-1106");
  await tap("Take out this sheet");
  await expect.poll(() => again.value.members.map(({ id }) => id)).toEqual(ids.slice(1));
});

test("a form filled in while unlocked is not kept in the clear", async () => {
  await unlock();
  await openTravellers();
  await tap("Pay");
  await type("Reason", "Zanzibar");
  await tap("Close");
  await settle();
  expect(JSON.stringify({ ...localStorage })).not.toContain("Zanzibar");
  await tap("Pay");
  expect((await screen.findByLabelText("Reason")).value).toBe("Zanzibar");
});

test("rows tell of the binned and the erased, and of a secret psion only while unlocked", async () => {
  const { ids } = await openTravellers();
  const [mira, joss, teo] = ids;
  const rows = () => screen.getByRole("list", { name: "The party" }).textContent;
  await store.visible.setBinned(joss, true);
  await eraseRecord(teo);
  await expect.poll(rows).toMatch(/Mira.*Joss In the bin.*Missing sheet/);
  const plain = rows();
  await storeRecord("secret-psion", linkTo(newSecret(), mira, traveller("Mira", { rating: 9 })).after);
  await expect.poll(rows).toMatch(/psi/i);
  await tap("+1 day");
  await expect.poll(() => each([mira, joss], "hours")).toEqual([24, 0]);
  await store.vault.lock();
  await expect.poll(rows).toBe(plain);
});

test("a template's sheet has a row in any party, and time and pay pass it by", async () => {
  const officer = { ...(await kindOf("officer")).example(), name: "Ensign Vey" };
  const ids = [await storeRecord("psion", traveller("Mira")), await storeRecord("officer", officer)];
  const members = [{ id: ids[0], kind: "psion", role: "party", joined: 1 }];
  const sheet = await openSheet("campaign", { ...newCampaign(), game: "traveller", members });
  const own = await store.visible.open(sheet.id);
  onTestFinished(() => own.release());
  await admit(own, [ids[1]], "party");
  const row = await screen.findByRole("link", { name: /Ensign Vey/ });
  expect(row.textContent).toContain((await kindOf("officer")).summarize(officer).line);
  const company = await openCompany(own);
  onTestFinished(() => releaseCompany(company));
  expect(await performAct(company, passTime(1, "day"))).toBe(true);
  await settle();
  expect(sheet.value.clock).toBe(24);
  expect(await readRecord(ids[1])).toMatchObject({ value: officer, log: ["Started"] });
  await tap("Pay");
  const dialog = await screen.findByRole("dialog");
  expect(dialog.textContent).toContain("Mira");
  expect(dialog.textContent).not.toContain("Vey");
});
