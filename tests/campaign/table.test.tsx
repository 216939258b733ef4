import { render, screen } from "@testing-library/preact";
import { afterEach, expect, onTestFinished, test } from "vitest";
import { openCompany, releaseCompany } from "../../src/features/campaign/company";
import { readSources } from "../../src/features/campaign/journal/sources";
import { performAct } from "../../src/features/campaign/perform";
import { ShowDialog } from "../../src/features/player-view/ShowDialog";
import { store } from "../../src/features/storage";
import { markCampaigns } from "../../src/features/table/gathering";
import { SceneBar } from "../../src/features/table/gathering/SceneBar";
import { hosts } from "../../src/features/table/running";
import { award, book, giveCredits, passTime, payEach } from "../../src/rules/campaign/acts";
import { addMembers } from "../../src/rules/campaign/roster";
import { MAX_PARTY, newCampaign } from "../../src/rules/campaign/schema";
import { plainly, timelineOf } from "../../src/rules/campaign/timeline";
import { newWarrior } from "../../src/rules/melee/kit";
import { rollWith } from "../../src/rules/procedure";
import { newPsion } from "../../src/rules/traveller/schema";
import { linkTo, newSecret } from "../../src/rules/traveller/secret";
import { perform } from "../../src/rules/traveller/uses/perform";
import { editorOf } from "../../src/sheet/editor";
import {
  answerDice,
  kindOf,
  openRecord,
  readRecord,
  settle,
  storeRecord,
  throwRealDice,
  unlock,
} from "../support/harness";
import { hostFor, join } from "../support/table";
import { tap } from "../support/when-shown";

afterEach(() => {
  hosts.value = new Map();
});

const traveller = (name, more = {}) => ({
  kind: "psion",
  value: { ...newPsion(), name, credits: 100, ...more },
});
const pay = (ids, amount, more = {}) => payEach({ ids, amount, reason: "", fund: false, ...more });
const change = (guest, fields) =>
  guest.store.visible.change(guest.id, "Changed", (value) => ({ value: { ...value, ...fields } }));
const hers = (guest, key) => expect.poll(async () => (await guest.read(guest.id))[key]);
const mirrored = (guest, key) => expect.poll(async () => (await readRecord(guest.mirror)).value[key]);
const delivered = (guest) =>
  expect
    .poll(async () => (await settle()) && (await store.visible.readRow(guest.mirror)).owed.waiting)
    .toEqual([]);

async function campaignTable(game, { hidden = false, ...more } = {}) {
  if (hidden) await unlock();
  const host = await hostFor("campaign", { ...newCampaign(), name: "Beowulf", game, ...more }, undefined, {
    store,
    hidden,
  });
  hosts.value = new Map([[host.tableId, host.running]]);
  markCampaigns();
  const own = await (await store.collectionOf(host.id)).open(host.id);
  onTestFinished(() => own.release());
  async function act(what, options = {}) {
    const company = await openCompany(own);
    expect(await performAct(company, what, { appDice: true, ...options })).toBe(true);
    await settle();
    releaseCompany(company);
  }
  return { host, own, act };
}

/** Every letter that a seat gets from now on. */
function lettersTo(guest) {
  const letters = [];
  onTestFinished(guest.running.record.value.subscribe(({ letter }) => letters.push(JSON.stringify(letter))));
  return () => letters.join();
}

test("players join the party unnamed, and time, pay and gifts reach them once, and are undone after their own changes", async () => {
  const { host, own, act } = await campaignTable("traveller", { notes: "Quokka" });
  const [ann, bob] = [
    await join(host, "Ann", { sheet: traveller("Mira") }),
    await join(host, "Bob", { sheet: traveller("Teo") }),
  ];
  const heard = lettersTo(ann);
  const stored = await readRecord(host.id);
  expect(stored.value.members).toMatchObject([ann, bob].map(({ mirror: id }) => ({ id, role: "party" })));
  expect(JSON.stringify(stored)).not.toMatch(/Mira|Teo|Ann|Bob/);
  await bob.stop();
  await act(passTime(2, "day"));
  await act(pay([ann.mirror, bob.mirror], 50, { fund: true }));
  await act(giveCredits(bob.mirror, ann.mirror, 30));
  await bob.restart();
  await hers(ann, "credits").toBe(180);
  await hers(bob, "credits").toBe(120);
  await hers(bob, "hours").toBe(48);
  await expect
    .poll(() => bob.told[1])
    .toMatchObject({ verdict: "From the referee", text: expect.stringContaining("Cr50") });
  await expect
    .poll(() => ann.value.letter.home)
    .toEqual([
      { label: "Date", text: "Day 3" },
      { label: "Fund", text: "−Cr100" },
    ]);
  await change(ann, { credits: 175, career: "Scout" });
  await mirrored(ann, "career").toBe("Scout");
  const campaign = await openRecord(host.id);
  await screen.findByRole("list", { name: "The party" });
  for (let step = 0; step < 3; step++) await campaign.undo();
  await Promise.all([ann, bob].map(delivered));
  expect(await ann.read(ann.id)).toMatchObject({ credits: 95, career: "Scout", hours: 0 });
  expect(await bob.read(bob.id)).toMatchObject({ credits: 100, hours: 0 });
  expect(own.value.peek()).toMatchObject({ clock: 0, ledger: [] });
  await campaign.redo();
  await hers(ann, "hours").toBe(48);
  expect(heard()).not.toMatch(/Quokka|Teo/);
});

test("pay that she has spent does not block Undo, and her row says that it was refused", async () => {
  const { host, act } = await campaignTable("traveller");
  const [ann, bob] = [
    await join(host, "Ann", { sheet: traveller("Mira") }),
    await join(host, "Bob", { sheet: traveller("Teo") }),
  ];
  const campaign = await openRecord(host.id);
  await expect.poll(() => screen.queryAllByRole("img", { name: "Joined" }).length).toBe(2);
  await act(pay([ann.mirror, bob.mirror], 50));
  await hers(ann, "credits").toBe(150);
  await change(ann, { credits: 10 });
  await mirrored(ann, "credits").toBe(10);
  await campaign.undo();
  await hers(bob, "credits").toBe(100);
  await screen.findByRole("link", { name: /Mira.*Change refused/ });
  await campaign.redo();
  await hers(bob, "credits").toBe(150);
  await delivered(ann);
  await hers(ann, "credits").toBe(10);
});

test.each(["before", "after"])(
  "a charge that her phone refuses is not paid back by an Undo %s the refusal",
  async (when) => {
    const { host, own, act } = await campaignTable("traveller");
    const ann = await join(host, "Ann", { sheet: traveller("Mira") });
    await openRecord(host.id);
    await ann.running.stop();
    await change(ann, { credits: 10 });
    await act(pay([ann.mirror], -60));
    await screen.findByRole("link", { name: /Mira.*Pending/ });
    if (when === "before") await own.stepHistory("undo");
    await ann.start();
    await delivered(ann);
    if (when === "after") {
      await screen.findByRole("link", { name: /Mira.*Change refused/ });
      await own.stepHistory("undo");
      await delivered(ann);
    }
    await hers(ann, "credits").toBe(10);
    await mirrored(ann, "credits").toBe(10);
  },
);

test("a secret psion's wound and hidden members leave no sign in any letter", async () => {
  const { host, act } = await campaignTable("traveller");
  const ann = await join(host, "Ann", { sheet: traveller("Mira") });
  const heard = lettersTo(ann);
  const spy = await storeRecord("psion", traveller("Quokka").value, { hidden: true });
  const psion = traveller("Mira", { rules: "book3", rating: 12, talents: { awareness: 12 } }).value;
  const strong = rollWith(perform(psion, { power: "enhance-strength", points: 3 }, false), () => 6).after;
  const secret = await storeRecord("secret-psion", linkTo(newSecret(), ann.mirror, strong).after);
  const quiet = JSON.stringify(ann.value.letter);
  await act(addMembers([{ id: spy, kind: "psion", role: "party" }]), { hidden: [spy] });
  await act(pay([spy], 777, { fund: true, reason: "Wombat" }));
  expect(heard().replaceAll(quiet, "")).toMatch(/^,*$/);
  const campaign = await openRecord(host.id);
  throwRealDice();
  await tap("Wound: Mira");
  await tap("2d");
  answerDice(9, 1);
  await hers(ann, "wounds").toMatchObject({ strength: 7 });
  expect((await readRecord(secret)).value.extraWounds).toEqual({ strength: 2 });
  await campaign.undo();
  await hers(ann, "wounds").toMatchObject({ strength: 0 });
  await act(giveCredits(spy, ann.mirror, 5));
  await act(passTime(1, "week"));
  await delivered(ann);
  expect(await ann.read(ann.id)).toMatchObject({ credits: 105, hours: 168, rating: null });
  expect(heard()).not.toMatch(
    new RegExp(`Quokka|Wombat|777|enhanc|awareness|gift|another|Fund|${spy}|${secret}`, "i"),
  );
});

test("a hidden campaign tells its title and date alone, and still pays", async () => {
  const { host, act } = await campaignTable("traveller", { hidden: true, fundName: "Quokka" });
  const ann = await join(host, "Ann", { sheet: traveller("Mira") });
  const heard = lettersTo(ann);
  await act(book(777, "Wombat"));
  await act(pay([ann.mirror], 5, { reason: "Wombat" }));
  await hers(ann, "credits").toBe(105);
  expect(ann.value.letter).toMatchObject({ title: "Beowulf", home: [{ label: "Date", text: "Day 1" }] });
  expect(heard()).not.toMatch(/Quokka|Wombat|777/);
});

test("an award reaches a warrior, and a full party sends a newcomer to Others", async () => {
  const members = Array.from({ length: MAX_PARTY - 1 }, (_, at) => ({
    id: `gone${at}`,
    kind: "warrior",
    role: "party",
    joined: 1,
  }));
  const { host, own, act } = await campaignTable("melee", { members });
  const sheet = { kind: "warrior", value: newWarrior("hoplite") };
  const ann = await join(host, "Ann", { sheet });
  await join(host, "Bob", { sheet });
  expect(
    own.value
      .peek()
      .members.slice(-2)
      .map(({ role }) => role),
  ).toEqual(["party", "other"]);
  await act(award([ann.mirror], 30, ""));
  await hers(ann, "experience").toBe(30);
});

test("the journal tells what she did on her phone, and what was sent to her only once", async () => {
  const { host, own, act } = await campaignTable("traveller");
  const ann = await join(host, "Ann", { sheet: traveller("Mira") });
  await act(pay([ann.mirror], 50));
  await delivered(ann);
  await change(ann, { wounds: { ...newPsion().wounds, strength: 3 } });
  await mirrored(ann, "wounds").toMatchObject({ strength: 3 });
  const sources = await readSources(
    { company: { own, secrets: [], people: new Map() }, whole: own.value.peek() },
    0,
  );
  expect(timelineOf(host.id, sources).flatMap(({ sentences }) => sentences.map(plainly))).toEqual([
    "Paid Cr50 each: Mira",
    expect.stringMatching(/^Mira is wounded/),
  ]);
});

test("a card's ticked facts go to one seat or to all", async () => {
  const { host } = await campaignTable("traveller");
  const [ann, bob] = [await join(host, "Ann"), await join(host, "Bob")];
  const facts = [
    { id: "name", label: "Name", text: "A patron", open: true },
    { id: "looks", label: "Looks", text: "Tall", open: true },
    { id: "notes", label: "Notes", text: "Quokka" },
  ];
  let closed = 0;
  render(<ShowDialog name="A patron" facts={facts} onClose={() => closed++} />);
  await tap("Send to Ann");
  await expect.poll(() => closed).toBe(1);
  await tap("Send to everyone");
  const card = { at: expect.any(Number), title: "A patron", facts: [{ label: "Looks", text: "Tall" }] };
  await expect.poll(() => ann.value.letter.shown).toEqual([card, card]);
  await expect.poll(() => bob.value.letter.shown).toEqual([card]);
});

test.each([
  ["melee", "fight", { kind: "warrior", value: { ...newWarrior("hoplite"), name: "Mira" } }],
  ["traveller", "firefight", traveller("Mira")],
])(
  "a %s campaign's %s is the scene from its opening until it is left, ended",
  async (game, kindId, sheet) => {
    const { host, act } = await campaignTable(game);
    const ann = await join(host, "Ann", { sheet });
    const kind = await kindOf(kindId);
    async function open(value, hidden = false) {
      const id = await storeRecord(kindId, value, { hidden });
      await act(addMembers([{ id, kind: kindId, role: "fight" }]), { hidden: hidden ? [id] : [] });
      const record = await (await store.collectionOf(id)).open(id);
      onTestFinished(() => record.release());
      const { edit } = editorOf(() => record, {});
      const Screen = () => record.value.value && <SceneBar {...{ record, kind, edit }} />;
      return { id, edit, ...render(<Screen />) };
    }
    for (const [value, hidden] of [
      [kind.create(), false],
      [kind.example(), true],
    ]) {
      const { unmount } = await open(value, hidden);
      await screen.findByRole("button", { name: "Put on the table" });
      await new Promise((resolve) => setTimeout(resolve, 150));
      expect(host.value.scene).toBeUndefined();
      unmount();
    }
    const fight = await open(kind.example());
    await expect.poll(() => ann.value.letter.scene?.id).toBe(fight.id);
    await tap("Put in Mira");
    await expect.poll(() => ann.value.letter.scene.plays).toHaveLength(1);
    await tap("Take off the table");
    await expect.poll(() => ann.value.letter.scene).toBeUndefined();
    await tap("Put on the table");
    fight.edit("Ended", (value) => ({ ...value, ended: true }));
    await expect.poll(() => ann.value.letter.scene?.id).toBe(fight.id);
    fight.unmount();
    await expect.poll(() => ann.value.letter.scene).toBeUndefined();
  },
);

test("undoing a player's joining takes her out of the party, and keeps her seat and her sheet", async () => {
  const { host, own } = await campaignTable("traveller");
  const ann = await join(host, "Ann", { sheet: traveller("Mira") });
  await own.stepHistory("undo");
  await change(ann, { credits: 7 });
  await mirrored(ann, "credits").toBe(7);
  expect(own.value.peek().members).toEqual([]);
  await own.stepHistory("redo");
  expect(own.value.peek().members).toMatchObject([{ id: ann.mirror }]);
});
