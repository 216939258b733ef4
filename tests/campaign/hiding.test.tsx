import { fireEvent, render, screen, waitFor } from "@testing-library/preact";
import { afterEach, expect, test } from "vitest";
import { watchCampaigns } from "../../src/features/campaign";
import { openCompany, recordsOf, releaseCompany } from "../../src/features/campaign/company";
import { admit } from "../../src/features/campaign/members/admit";
import { performAct } from "../../src/features/campaign/perform";
import { afterUnlock } from "../../src/features/campaign/secrets/tidy";
import { HideRecords } from "../../src/features/record/HideRecords";
import { hide, reveal } from "../../src/features/record/hiding";
import { store } from "../../src/features/storage";
import { campaign as melee } from "../../src/games/melee/campaign";
import { giveCredits, passTime, payEach, split } from "../../src/rules/campaign/acts";
import { balanceOf } from "../../src/rules/campaign/fund";
import { addMembers, removeMembers } from "../../src/rules/campaign/roster";
import { newCampaign } from "../../src/rules/campaign/schema";
import { isGift } from "../../src/rules/campaign/timeline";
import { newPsion } from "../../src/rules/traveller/schema";
import { linkTo, newSecret } from "../../src/rules/traveller/secret";
import { readPortable } from "../../src/transfer/portable";
import { notice } from "../../src/ui/notice";
import { importAll, kindOf, listedIn, openRecord, readRecord, storeRecord, unlock } from "../support/harness";

let stopWatching = () => {};
afterEach(() => stopWatching());

async function atTable(id, work) {
  const own = await (await store.collectionOf(id)).open(id);
  const company = await openCompany(own);
  own.alongside.value = recordsOf(company);
  try {
    return await work(own, company);
  } finally {
    await store.flush();
    own.alongside.value = [];
    releaseCompany(company);
    own.release();
  }
}
const perform = (id, act) =>
  atTable(id, async (_, company) => expect(await performAct(company, act, { appDice: true })).toBe(true));
const step = (id, direction = "undo") => atTable(id, (own) => own.stepHistory(direction));
const stored = async (id) => (await readRecord(id)).value;
const person = (name) => storeRecord("psion", { ...newPsion(), name, credits: 0 });
const join = (id, ids) =>
  perform(id, addMembers(ids.map((each) => ({ id: each, kind: "psion", role: "party" }))));
const lock = () => store.vault.lock();
const unlockAndCatchUp = async () => afterUnlock(await unlock());

/** An evening's play, with Zebulon or without. */
async function evening(withHim = true) {
  const id = await storeRecord("campaign", { ...newCampaign(), name: "Reach", game: "traveller" });
  const [ada, bo] = [await person("Ada"), await person("Bo")];
  const zeb = withHim ? await person("Zebulon") : "";
  const all = [ada, bo, zeb].filter(Boolean);
  await join(id, [ada, bo]);
  if (zeb) await join(id, [zeb]);
  await perform(id, payEach({ ids: all, amount: 100, reason: "Wages", fund: true }));
  if (zeb) await perform(id, payEach({ ids: [zeb], amount: 7, reason: "Hushmoney", fund: true }));
  await perform(id, split({ ids: all, amount: 10 * all.length + 1, reason: "Salvage" }));
  await perform(id, passTime(1, "day"));
  return { id, ada, bo, zeb };
}

async function inTheOpen() {
  const rows = await store.database((connection) =>
    Promise.all(["records", "summaries", "log", "states"].map((table) => connection.getAll(table))),
  );
  return JSON.stringify([rows, { ...localStorage }]);
}

/** A record's value, log and steps, without what differs between any two records. */
async function likeness(id) {
  const { row, tables } = await store.visible.read(id);
  const states = await Promise.all(
    [...row.undo, ...row.redo].map((each) => tables.get("states", [id, each])),
  );
  const log = await store.visible.readLog(id, 0, row.logLength);
  const varying = ["id", "at", "joined", "step", "revision", "versions", "from"];
  return JSON.parse(
    JSON.stringify([row.value, log, states], (key, value) =>
      varying.includes(key) ? typeof value : key === "with" || key === "about" ? value.length : value,
    ),
  );
}

test("hiding a member leaves the campaign as one that never had him", async () => {
  const [twin, real] = [await evening(false), await evening()];
  await perform(real.id, payEach({ ids: [real.zeb], amount: 1, reason: "Hushmoney", fund: true }));
  await step(real.id);
  for (const { id } of [twin, real]) await perform(id, passTime(1, "hour")).then(() => step(id));
  await unlock();
  await hide(real.zeb);
  await lock();
  expect(await inTheOpen()).not.toMatch(new RegExp(`${real.zeb}|Zebulon|Hushmoney`));
  for (const who of ["id", "ada", "bo"]) expect(await likeness(real[who])).toEqual(await likeness(twin[who]));
});

test("one who has left, or only had a gift, is forgotten too", async () => {
  const { id, ada, zeb } = await evening();
  await perform(id, giveCredits(zeb, ada, 5));
  await perform(id, removeMembers([zeb]));
  await unlock();
  await hide(zeb);
  expect(await inTheOpen()).not.toContain(zeb);
});

test("while unlocked, Undo and Redo take all of each step from before he was hidden", async () => {
  const { id, ada, zeb } = await evening();
  await unlock();
  await hide(zeb);
  const seen = async () => [
    (await stored(ada)).credits,
    (await stored(zeb)).credits,
    (await stored(zeb)).hours,
  ];
  for (const expected of [
    [110, 117, 0],
    [100, 107, 0],
    [100, 100, 0],
    [0, 0, 0],
  ]) {
    await step(id);
    expect(await seen()).toEqual(expected);
  }
  for (const _ of [1, 2, 3, 4]) await step(id, "redo");
  expect(await seen()).toEqual([110, 117, 24]);
  expect(await inTheOpen()).not.toContain(zeb);
});

test("what is undone or redone while locked reaches him at the unlock, once for two tabs", async () => {
  const { id, zeb } = await evening();
  await unlock();
  await hide(zeb);
  await lock();
  await step(id);
  await step(id);
  await unlock();
  await Promise.all([unlockAndCatchUp(), unlockAndCatchUp()]);
  expect(await stored(zeb)).toMatchObject({ credits: 107, hours: 0 });
  await lock();
  await step(id, "redo");
  await unlockAndCatchUp();
  expect(await stored(zeb)).toMatchObject({ credits: 117, hours: 0 });
});

test("time that passes while locked reaches hidden members and secret psions, and goes if undone", async () => {
  const { id, ada, zeb } = await evening();
  const psion = await storeRecord("secret-psion", linkTo(newSecret(), ada, await stored(ada)).after);
  await hide(zeb);
  await lock();
  await perform(id, passTime(1, "week"));
  await perform(id, passTime(1, "week"));
  const before = await inTheOpen();
  notice.value = undefined;
  await unlock();
  await Promise.all([unlockAndCatchUp(), unlockAndCatchUp()]);
  const hours = async () => [(await stored(zeb)).hours, (await stored(psion)).hours];
  expect(await hours()).toEqual([360, 360]);
  expect(notice.value.verdict).toBe("Caught up");
  expect(await inTheOpen()).toBe(before);
  await lock();
  await step(id);
  stopWatching = watchCampaigns();
  await unlock();
  await waitFor(async () => expect(await hours()).toEqual([192, 192]));
});

test.each([true, false])(
  "revealing him gives him his time, place and shares (history: %s)",
  async (history) => {
    const { id, zeb } = await evening();
    const { members, ledger } = await stored(id);
    await unlock();
    await hide(zeb);
    await lock();
    await perform(id, passTime(1, "day"));
    const vault = await unlock();
    await reveal(vault, zeb, history);
    expect(await stored(id)).toMatchObject({ members, ledger });
    expect((await stored(zeb)).hours).toBe(48);
    expect(await listedIn(vault)).toEqual([]);
    await lock();
    if (history) await step(id);
    await step(id);
    expect(await stored(id)).toMatchObject({ clock: 24, members });
    expect((await stored(zeb)).hours).toBe(history ? 24 : 48);
  },
);

test("a hidden campaign takes in its secrets, and parts them out when revealed", async () => {
  const { id, ada, zeb } = await evening();
  const whole = await stored(id);
  const vault = await unlock();
  await hide(zeb);
  await hide(id);
  expect(await stored(id)).toEqual(whole);
  expect((await listedIn(vault)).map(({ kind }) => kind).sort()).toEqual(["campaign", "psion"]);
  await perform(id, payEach({ ids: [zeb], amount: 1, reason: "Hushmoney", fund: true }));
  await perform(id, passTime(1, "day"));
  await lock();
  expect(await inTheOpen()).not.toMatch(new RegExp(`${id}|${zeb}|Reach`));
  const sheet = await store.visible.open(ada);
  await sheet.stepHistory("undo").finally(() => sheet.release());
  await unlockAndCatchUp();
  expect([(await stored(id)).clock, (await stored(ada)).hours, (await stored(zeb)).hours]).toEqual([
    24, 24, 24,
  ]);
  await reveal(await unlock(), id, true);
  expect(await inTheOpen()).not.toMatch(new RegExp(`${zeb}|Hushmoney`));
  expect(balanceOf(await stored(id))).toBe(-199);
  await step(id);
  await step(id);
  expect([(await stored(ada)).hours, (await stored(zeb)).hours]).toEqual([0, 0]);
});

test.each([true, false])("erasing a campaign bins its secrets (locked: %s)", async (locked) => {
  const { id, zeb } = await evening();
  await unlock();
  await hide(zeb);
  stopWatching = watchCampaigns();
  if (locked) await lock();
  await store.visible.erase(id);
  const vault = await unlock();
  await waitFor(async () => expect(await listedIn(vault)).toMatchObject([{ id: zeb }]));
});

const fileOf = async (collection, id) => ({ records: [await readPortable(collection, id, true)] });

test("secrets wait for a campaign that is imported later, or restored while locked", async () => {
  const { id, zeb } = await evening();
  await unlock();
  await hide(zeb);
  const file = await fileOf(store.visible, id);
  const hiddenMembers = () => atTable(id, async (_, { secrets }) => secrets[0]?.value.peek().members);
  await store.visible.erase(id);
  await unlockAndCatchUp();
  await importAll(file);
  await unlockAndCatchUp();
  expect(await hiddenMembers()).toMatchObject([{ id: zeb }]);
  await store.shelve([id, await atTable(id, (_, { secrets }) => secrets[0].id)], { binned: true });
  await lock();
  await store.visible.setBinned(id, false);
  await unlockAndCatchUp();
  expect(await hiddenMembers()).toMatchObject([{ id: zeb }]);
});

test("an older file does not bring a hidden member back into a visible campaign", async () => {
  const { id, zeb } = await evening();
  const file = await fileOf(store.visible, id);
  await unlock();
  await hide(zeb);
  const { members, ledger } = await stored(id);
  await store.visible.erase(id);
  await importAll(file);
  await unlockAndCatchUp();
  expect(await stored(id)).toMatchObject({ members, ledger });
  expect(await inTheOpen()).not.toMatch(new RegExp(`${zeb}|Hushmoney`));
  expect(await stored(zeb)).toMatchObject({ hours: 24, credits: 117 });
  expect(await atTable(id, (_, { people }) => people.has(zeb))).toBe(true);
});

test("older secrets do not take a revealed member out of his campaign", async () => {
  const { id, zeb } = await evening();
  const vault = await unlock();
  await hide(zeb);
  const file = await fileOf(vault, await atTable(id, (_, { secrets }) => secrets[0].id));
  await reveal(vault, zeb, true);
  await perform(id, passTime(1, "day"));
  const { members, ledger } = await stored(id);
  await importAll(file);
  await unlockAndCatchUp();
  expect(await stored(id)).toMatchObject({ members, ledger });
  expect((await stored(zeb)).hours).toBe(48);
});

test.each([true, false])(
  "a gift from a hidden member is not the campaign's (hidden first: %s)",
  async (first) => {
    const { id, ada, zeb } = await evening();
    await unlock();
    if (first) await hide(zeb);
    await perform(id, giveCredits(zeb, ada, 5));
    if (!first) await hide(zeb);
    const { logLength } = await store.visible.readRow(ada);
    const [{ from, notable }] = await store.visible.readLog(ada, logLength - 1, logLength);
    expect([from, notable?.find(isGift)]).toEqual([undefined, undefined]);
    await step(id);
    expect([(await stored(ada)).credits, (await stored(zeb)).credits]).toEqual([110, 117]);
  },
);

test("a hidden campaign says that a record which joins it stays visible", async () => {
  const id = await storeRecord("campaign", newCampaign(), { hidden: true });
  const ada = await person("Ada");
  await atTable(id, (own) => admit(own, [ada], "party"));
  expect(notice.value.text).toContain("stays visible");
});

test("a half-filled form that names him goes behind the lock with him", async () => {
  const { id, zeb } = await evening();
  const draft = { ticks: { [zeb]: false } };
  store.visible.kept.set(`${id}.pay`, draft);
  const vault = await unlock();
  await hide(zeb);
  expect(await inTheOpen()).not.toContain(zeb);
  expect(vault.kept.get(`${id}.pay`)).toEqual(draft);
});

test("opening a campaign gives him what a locked tab did meanwhile", async () => {
  const { id, zeb } = await evening();
  await unlock();
  await hide(zeb);
  await lock();
  await step(id);
  await step(id);
  await perform(id, passTime(2, "day"));
  await unlock();
  await openRecord(id);
  await waitFor(async () => expect(await stored(zeb)).toMatchObject({ credits: 107, hours: 48 }));
});

test("the dialog says that a member's campaign stays, and offers a campaign's members", async () => {
  const { id, zeb } = await evening();
  await unlock();
  const { unmount } = render(<HideRecords records={[{ id: zeb, name: "Zebulon" }]} onClose={() => {}} />);
  await screen.findByText(/^Reach stays visible/);
  unmount();
  render(<HideRecords records={[{ id, name: "Reach" }]} onClose={() => {}} />);
  fireEvent.click(await screen.findByText("Hide with its members"));
  await waitFor(async () => expect(await store.count("library")).toBe(0));
});

const oldParty = (id, members, notes = "") => ({
  id,
  kind: "party",
  format: 2,
  stamp: 7,
  binned: false,
  versions: { a: 2 },
  value: { name: "Party", notes, startedAt: 5, members },
});

test("an imported party is a hidden campaign, in which a secret psion stands for her plain sheet", async () => {
  const ada = await person("Ada");
  const psion = await storeRecord("secret-psion", linkTo(newSecret(), ada, await stored(ada)).after);
  const members = [
    { id: psion, kind: "secret-psion" },
    { id: "ajax", kind: "warrior" },
    { id: ada, kind: "psion" },
  ];
  stopWatching = watchCampaigns();
  await importAll({ records: [oldParty("old", members, "Owed a favour")] });
  await waitFor(async () =>
    expect(await readRecord("old")).toMatchObject({
      kind: "campaign",
      hidden: true,
      value: {
        notes: "Owed a favour",
        calendar: "imperial",
        members: [{ id: ada, kind: "psion" }, { id: "ajax" }],
      },
    }),
  );
  await perform("old", passTime(1, "day"));
  expect((await stored(psion)).hours).toBe(24);
});

test("a stored party keeps its history, and an empty one goes to the bin until it is restored", async () => {
  const { tables } = await unlock();
  const ajax = [{ id: "ajax", kind: "warrior" }];
  for (const [id, now, earlier] of [
    ["full", ajax, []],
    ["empty", [], ajax],
  ]) {
    const history = { revision: 2, copy: "a", logLength: 0, undo: [1], redo: [], typing: null };
    const put = {
      records: [{ ...oldParty(id, now), ...history }],
      summaries: [{ id, kind: "party", shelf: "library", order: -7, name: "Party", line: "" }],
      states: [{ id, revision: 1, label: "Changed", format: 2, value: oldParty(id, earlier).value }],
    };
    await tables.commit([{ id, revision: 0, put }]);
  }
  await lock();
  await unlockAndCatchUp();
  const vault = await unlock();
  expect(await listedIn(vault)).toMatchObject([{ id: "full", kind: "campaign", links: ["ajax"] }]);
  await vault.setBinned("empty", false);
  await unlockAndCatchUp();
  expect(await listedIn(vault)).toHaveLength(2);
  await step("empty");
  expect(await stored("empty")).toMatchObject({ game: "melee", members: ajax });
});

test("a fight that holds a hidden warrior leaves the campaign with him", async () => {
  const warrior = (await kindOf("warrior")).example();
  const people = [];
  for (const name of ["Ajax", "Zebulon"]) {
    const value = { ...warrior, name };
    people.push({ id: await storeRecord("warrior", value), value, hidden: false });
  }
  const fight = await storeRecord("fight", melee.fight.start(people));
  const id = await storeRecord("campaign", { ...newCampaign(), game: "melee" });
  const party = people.map((each) => ({ id: each.id, kind: "warrior", role: "party" }));
  await perform(id, addMembers(party));
  await perform(id, addMembers([{ id: fight, kind: "fight", role: "fight" }]));
  await unlock();
  await hide(people[1].id);
  expect(await inTheOpen()).not.toMatch(new RegExp(`${fight}|${people[1].id}|Zebulon`));
  expect(await readRecord(id)).toMatchObject({ hidden: false, value: { members: [party[0]] } });
  expect(await atTable(id, async (_, { secrets }) => secrets[0].value.peek().members)).toHaveLength(2);
});
