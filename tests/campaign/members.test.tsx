import { cleanup, fireEvent, render, screen, waitFor } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { screenAt } from "../../src/app/routes";
import { admit } from "../../src/features/campaign/members/admit";
import { MembersTab } from "../../src/features/campaign/members/MembersTab";
import { startFight } from "../../src/features/campaign/members/startFight";
import { useCampaign } from "../../src/features/campaign/useCampaign";
import { GatheredIn } from "../../src/features/record/GatheredIn";
import { hiddenRecord, store } from "../../src/features/storage";
import { MAX_PARTY, newCampaign } from "../../src/rules/campaign/schema";
import { writeRecords } from "../../src/transfer/backup-write";
import { writeCode } from "../../src/transfer/code";
import { portableOf } from "../../src/transfer/portable";
import {
  eraseRecord,
  kindOf,
  listedIn,
  noticeText,
  openedId,
  openRecord,
  readRecord,
  settle,
  storeRecord,
  unlock,
} from "../support/harness";
import { tap, type } from "../support/when-shown";

const make = async (kind, name, options = {}, more = {}) =>
  storeRecord(kind, { ...(await kindOf(kind)).create(), name, ...more }, options);
const member = (id, kind, role) => ({ id, kind, role, joined: 1 });
const makeCampaign = (game, members = [], options = {}) =>
  storeRecord("campaign", { ...newCampaign(), name: "Marches", game, members }, options);

async function show(id, role = "other", editing = false) {
  const seen = { running: undefined };
  function Part({ value }) {
    seen.running = useCampaign(value);
    return seen.running && <MembersTab running={seen.running} role={role} editing={editing} />;
  }
  await openRecord(id, { Part });
  await screen.findByRole("heading");
  return seen;
}

const membersOf = async (id) => (await readRecord(id)).value.members.map(({ id, role }) => [id, role]);
const expectMembers = (id, members) => waitFor(async () => expect(await membersOf(id)).toEqual(members));

/** Shows what the address leads to, as after a reload. */
async function follow(pattern) {
  await waitFor(() => expect(location.hash).toMatch(pattern));
  cleanup();
  render(screenAt(location.hash.slice(2).split("/")));
}

test("a long list reads one page, and a search finds a member beyond it, even in the bin", async () => {
  const ids = [];
  for (let at = 0; at < 25; at++) ids.push(await make("campaign-note", `Rumour ${at}x`));
  await store.visible.setBinned(ids[0], true);
  const id = await makeCampaign(
    "melee",
    ids.map((each) => member(each, "campaign-note", "note")),
  );
  const get = vi.spyOn(store.visible.tables, "get");
  await show(id, "note");
  expect(await screen.findAllByRole("listitem")).toHaveLength(20);
  expect(get.mock.calls.filter(([, key]) => ids.slice(0, 5).includes(key))).toEqual([]);
  get.mockRestore();
  await type("Search the notes", "rumour 0x");
  await screen.findByText("In the bin");
  await type("Search the notes", "");
  await tap("Show more");
  await waitFor(() => expect(screen.getAllByRole("listitem")).toHaveLength(25));
});

test("erased and damaged members say so, and others can be moved or taken out", async () => {
  const [gone, broken, sound] = [
    await make("warrior", "Gone"),
    await make("warrior", "Broken"),
    await make("warrior", "Ada"),
  ];
  const id = await makeCampaign(
    "melee",
    [gone, broken, sound].map((each) => member(each, "warrior", "other")),
  );
  await eraseRecord(gone);
  await store.database(async (db) => db.put("records", { ...(await db.get("records", broken)), value: {} }));
  await show(id, "other", true);
  await screen.findByText(/^Damaged:/);
  await tap("Take out Erased record");
  await tap("Move to the party: Ada");
  await expectMembers(id, [
    [broken, "other"],
    [sound, "party"],
  ]);
});

test("a new member needs a name, and a double tap makes one", async () => {
  const id = await makeCampaign("melee");
  await show(id, "note");
  await tap("Add a note");
  await tap("Make");
  await screen.findAllByText("Give the note a name first.");
  expect(await listedIn(store.visible)).toHaveLength(1);
  await type("Name of a new note", "Map");
  const button = screen.getByRole("button", { name: "Make" });
  fireEvent.click(button);
  fireEvent.click(button);
  await waitFor(() => expect(openedId()).toBeDefined());
  expect(await membersOf(id)).toEqual([[openedId(), "note"]]);
  expect(await listedIn(store.visible)).toHaveLength(2);
});

test("a member made hidden leaves the visible campaign untouched", async () => {
  await unlock();
  const id = await makeCampaign("melee");
  const before = await store.visible.readRow(id);
  await show(id);
  await tap("Add a character");
  fireEvent.click(await screen.findByLabelText("Make it hidden"));
  await type("Name of a new character", "Spy");
  await tap("Make");
  await screen.findByRole("link", { name: /Spy.*Hidden/ });
  await waitFor(() => expect(location.hash).toBe("#/referee/record"));
  expect(await store.visible.readRow(id)).toEqual(before);
  expect(Object.keys(localStorage).join()).not.toContain("arrivals");
});

test("picks come in a row, and a secret psion stands for her plain sheet", async () => {
  const plain = await make("psion", "Vela");
  const secret = await kindOf("secret-psion");
  await storeRecord("secret-psion", {
    ...secret.from((await readRecord(plain)).value, plain),
    name: "Adept",
  });
  await make("record-notes", "Notes", {}, { about: plain, notes: "Owes the duke" });
  await make("psion", "Spy", { hidden: true });
  await make("psion", "Mole", { hidden: true });
  const id = await makeCampaign("traveller");
  await show(id);
  await tap("Add a character");
  await tap(/^Pick/);
  await screen.findByRole("button", { name: /^Spy/ });
  for (const name of [/^Spy/, /^Mole/, /^Adept/]) fireEvent.click(screen.getByRole("button", { name }));
  await screen.findByRole("link", { name: /Vela.*Owes the duke/ });
  await screen.findByRole("link", { name: /Mole/ });
  expect(await membersOf(id)).toEqual([[plain, "other"]]);
  expect((await readRecord(id)).hidden).toBe(false);
  const hidden = await listedIn(await unlock());
  expect(hidden.filter(({ kind }) => kind === "campaign-secrets")).toHaveLength(1);
});

test("those for whom the party has no room go under Others", async () => {
  const ids = [];
  for (let at = 0; at <= MAX_PARTY; at++) ids.push(await make("warrior", `W${at}`));
  const id = await makeCampaign("melee");
  await admit((await show(id)).running.company.own, ids, "party");
  expect(noticeText()).toContain("under Others");
  expect((await membersOf(id)).filter(([, role]) => role === "other")).toEqual([[ids.at(-1), "other"]]);
});

test("pasting for a hidden campaign names it in no address, and what is made joins it hidden", async () => {
  const id = await makeCampaign("traveller", [], { hidden: true });
  await show(id);
  await tap("Add a character");
  await tap(/^Paste/);
  await follow(/^#\/referee\/into\/traveller\/paste$/);
  await screen.findByText("Any record made here is hidden, and joins Marches.");
  await type("Characters as text", "Vela Orr 777777 Age 30 Cr100\nPilot-1");
  await tap(/^Make/);
  await waitFor(() => expect(hiddenRecord.peek()).toEqual({ id }));
  await waitFor(async () => expect(await listedIn(await unlock())).toHaveLength(2));
  await settle();
  cleanup();
  await show(id);
  await screen.findByRole("link", { name: /Vela Orr.*Hidden/ });
  expect(await listedIn(store.visible)).toEqual([]);
  expect(JSON.stringify({ ...localStorage })).not.toContain(id);
});

test.each(["code", "file"])(
  "a record received as a %s joins, whether or not it is here already",
  async (way) => {
    const warrior = await make("warrior", "Ada");
    const record = portableOf(await store.visible.readRow(warrior));
    if (way === "file") await eraseRecord(warrior);
    const id = await makeCampaign("melee");
    location.hash = `#/into/${id}/party/receive`;
    await follow(/receive/);
    if (way === "file") {
      const files = [writeRecords([record])];
      fireEvent.change(await screen.findByLabelText("File to receive"), { target: { files } });
    } else {
      await type("Code or link", await writeCode(record));
      await tap("Read the code");
    }
    await tap("Import");
    await waitFor(() => expect(openedId()).toBe(id));
    cleanup();
    await show(id);
    await expectMembers(id, [[warrior, "party"]]);
    await waitFor(() => expect(Object.keys(localStorage).join()).not.toContain("arrivals"));
  },
);

test("an address for a campaign that is not here makes nothing", async () => {
  render(screenAt(["into", "nothing", "party", "paste"]));
  await screen.findByText("That campaign is not on this device.");
});

test("a double tap starts one fight, and a hidden person joins only a hidden one", async () => {
  const example = (await kindOf("warrior")).example();
  const ada = await make("warrior", "", {}, { ...example, name: "Ada" });
  const spy = await make("warrior", "", { hidden: true }, { ...example, name: "Spy" });
  const id = await makeCampaign("melee");
  const seen = await show(id, "fight");
  await admit(seen.running.company.own, [ada, spy], "party");
  await waitFor(() => expect(seen.running.party.filter(({ row }) => row)).toHaveLength(2));
  const open = vi.fn();
  await Promise.all([startFight(seen.running, { open }), startFight(seen.running, { open })]);
  await startFight(seen.running, { open }, { hidden: true });
  expect(open).toHaveBeenCalledTimes(2);
  const [visible, hidden] = await Promise.all(open.mock.calls.map(([fight]) => readRecord(fight)));
  expect(JSON.stringify(visible)).toContain("Ada");
  expect(JSON.stringify(visible)).not.toMatch(new RegExp(`Spy|${spy}`));
  expect(hidden.hidden).toBe(true);
  expect(JSON.stringify(hidden)).toContain("Spy");
  expect(await membersOf(id)).toEqual([
    [ada, "party"],
    [open.mock.calls[0][0], "fight"],
  ]);
});

test("a member's sheet links to its campaign", async () => {
  const ada = await make("warrior", "Ada");
  const id = await makeCampaign("melee", [member(ada, "warrior", "party")]);
  await makeCampaign("melee");
  render(<GatheredIn id={ada} />);
  expect((await screen.findByRole("link", { name: "In Marches" })).hash).toBe(`#/record/${id}`);
});
