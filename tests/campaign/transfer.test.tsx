import { cleanup, render, screen } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { Outline } from "../../src/features/backup/Outline";
import { RecordMenu } from "../../src/features/record/RecordMenu";
import { store } from "../../src/features/storage";
import { kinds } from "../../src/sheet/catalog";
import { applyImport } from "../../src/transfer/apply";
import { readBackup } from "../../src/transfer/backup-read";
import { planImport } from "../../src/transfer/plan";
import { saveFile } from "../../src/ui/save";
import { changeRecord, clearDevice, importAll, kindOf, readRecord, unlock } from "../support/harness";
import { tap } from "../support/when-shown";
import { entry, make, makeCampaign, makeSecrets, member, namesOn } from "./shelves";

vi.mock("../../src/ui/save", async (original) => ({
  ...(await original()),
  saveFile: vi.fn(async () => true),
}));

const storedValue = async (id) => (await readRecord(id)).value;
const memberIds = async (id) => (await storedValue(id)).members.map(({ id }) => id);
const evening = (at, text) => ({ at, clock: 0, title: "", text });

/** The text of the file that a campaign's menu makes. */
async function exported(id, item = "Export") {
  const save = vi.mocked(saveFile).mockClear();
  render(<RecordMenu id={id} name="Marches" onClose={() => {}} />);
  await tap(item);
  await screen.findByText(/One file with/);
  await tap("Export");
  await expect.poll(() => save.mock.calls.length, { timeout: 10_000 }).toBe(1);
  cleanup();
  return save.mock.calls[0][0].text();
}

async function marches() {
  const ada = await make("psion", "Ada");
  const spy = await make("psion", "Quillon", {}, { hidden: true });
  const id = await makeCampaign("Marches", [ada], { ledger: [entry(1, "Pay", [{ id: ada, amount: -5 }])] });
  await make("psion", "Stranger");
  const gift = await make("secret-psion", "Gift", { link: ada });
  const notes = await make("record-notes", "On Ada", { about: ada });
  return { id, ada, spy, gift, notes, secrets: await makeSecrets(id, [spy]) };
}

/** A record as another device would send it after a change of its own. */
const changedThere = (record, change, count = 1) => ({
  ...record,
  versions: { ...record.versions, there: count },
  value: { ...record.value, ...change },
});

test("a file takes the members, and the secrets encrypted, to another device, where the archive is kept", async () => {
  const { id, ada, spy, gift } = await marches();
  await store.shelve([id, ada, spy], { archived: true });
  const text = await exported(id, "Send");
  expect(text).not.toMatch(/Quillon|Gift|On Ada|Stranger/);
  await clearDevice();
  const vault = await unlock();
  const arrival = await readBackup(text);
  render(<Outline plan={await planImport(store, arrival)} />);
  expect(screen.getByText("The campaign Marches, with 2 records").parentElement.textContent).toMatch(
    /Ada and Quillon$/,
  );
  await importAll(arrival);
  expect(await namesOn(store.visible, "archive")).toEqual(["Ada", "Marches"]);
  expect(await namesOn(vault, "archive")).toEqual(["Quillon"]);
  expect(await namesOn(vault, "everyday")).toEqual(["Campaign's secrets", "Gift", "On Ada"]);
  expect((await storedValue(gift)).link).toBe(ada);
});

test("while locked, the file has no sign of anything hidden", async () => {
  const { id, spy } = await marches();
  await store.vault.lock();
  const text = await exported(id);
  expect(text).not.toContain(spy);
  expect(JSON.parse(text)).toEqual({ app: "muster", format: 2, records: expect.any(Array), hidden: [] });
  expect(
    JSON.parse(text)
      .records.map(({ value }) => value.name)
      .sort(),
  ).toEqual(["Ada", "Marches"]);
});

test("a fight's warrior goes too, and a kept copy of the fight leads to the kept copy of him", async () => {
  const kleon = await make("warrior", "Kleon");
  const source = { id: kleon, hits: 0, broken: [], handedBack: false };
  const example = (await kindOf("fight")).example();
  const fighters = example.fighters.with(0, { ...example.fighters[0], source });
  const fight = await make("fight", "Ford", { ...example, fighters });
  const { records } = await readBackup(await exported(await makeCampaign("Marches", [fight])));
  expect(records).toHaveLength(3);
  const plan = await planImport(store, {
    records: records.map((each) => changedThere(each, { name: "New" })),
  });
  await applyImport(store, plan, () => "both");
  expect((await storedValue(`${fight}-b1`)).fighters[0].source.id).toBe(`${kleon}-b1`);
  expect((await storedValue(fight)).fighters[0].source.id).toBe(kleon);
});

test("Keep both gives the copy its own members and secrets, and later files go to the copy", async () => {
  const { id, ada, spy, gift, notes, secrets } = await marches();
  const arrival = await readBackup(await exported(id));
  const there = (notes, count) => ({
    ...arrival,
    records: arrival.records.map((each) => changedThere(each, { notes }, count)),
  });
  for (const each of [id, ada]) await changeRecord(each, (value) => ({ ...value, notes: "Mine" }));
  await applyImport(store, await planImport(store, there("Theirs", 1)), () => "both");
  expect(await memberIds(id)).toEqual([ada]);
  expect(await storedValue(`${id}-b1`)).toMatchObject({
    name: "Marches (theirs)",
    members: [{ id: `${ada}-b1` }],
    ledger: [{ shares: [{ id: `${ada}-b1` }] }],
  });
  expect(await storedValue(`${secrets}-b1`)).toMatchObject({ campaign: `${id}-b1`, members: [{ id: spy }] });
  expect((await storedValue(`${gift}-b1`)).link).toBe(`${ada}-b1`);
  expect((await storedValue(`${notes}-b1`)).about).toBe(`${ada}-b1`);
  expect([(await storedValue(secrets)).campaign, (await storedValue(gift)).link]).toEqual([id, ada]);

  const later = await planImport(store, there("Later", 2));
  const done = await applyImport(store, later, ({ merge }) => (merge ? [] : "mine"));
  expect(done).toMatchObject({ added: 0, updated: 2 });
  expect(await storedValue(`${id}-b1`)).toMatchObject({ notes: "Later", members: [{ id: `${ada}-b1` }] });
  expect((await storedValue(id)).notes).toBe("Mine");
});

test("a merge keeps the members, ledger entries and evenings of both, in order", async () => {
  const id = await makeCampaign("Marches", ["ada"], { evenings: [evening(1, "Start")] });
  const [base] = (await readBackup(await exported(id))).records;
  const grown = (at, name) => ({
    members: [member("ada"), member(name, at), member("both", at + 1)],
    ledger: [entry(at, name)],
    evenings: [evening(1, "Start"), evening(at, name)],
    clock: 24 * at,
  });
  await changeRecord(id, (value) => ({ ...value, ...grown(20, "mine") }));
  const plan = await planImport(store, { records: [changedThere(base, grown(10, "theirs"))] });
  expect(plan.items[0].merge.clashes.map(({ field }) => field)).toEqual([expect.stringContaining("Date")]);
  await applyImport(store, plan, () => ["sum"]);
  const { ledger, evenings, clock } = await storedValue(id);
  expect(await memberIds(id)).toEqual(["ada", "theirs", "both", "mine"]);
  expect(ledger.map(({ reason }) => reason)).toEqual(["theirs", "mine"]);
  expect(evenings.map(({ text }) => text)).toEqual(["Start", "theirs", "mine"]);
  expect(clock).toBe(24 * 30);
});

test("a campaign arrives visible although one of its members is hidden here", async () => {
  const ada = await make("psion", "Ada");
  const id = await makeCampaign("Marches", [ada]);
  const arrival = await readBackup(await exported(id));
  await store.visible.erase(id);
  await unlock();
  await store.hide({ ids: [ada] });
  await importAll(arrival);
  expect((await readRecord(id)).hidden).toBe(false);
});

test("every kind that follows its links can also relink them", async () => {
  for (const { id } of kinds()) {
    const { withLinked, linkHidden, members, relinked } = await kindOf(id);
    if (withLinked || linkHidden || members) expect(relinked, id).toBeDefined();
  }
});
