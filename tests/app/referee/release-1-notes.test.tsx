import { render, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { Outline } from "../../../src/features/backup/Outline";
import { Referee } from "../../../src/features/referee/Referee";
import { InCollection, store } from "../../../src/features/storage";
import { applyImport } from "../../../src/transfer/apply";
import { planImport } from "../../../src/transfer/plan";
import { storeRecord, unlock } from "../../support/harness";

const note = (about, fields) => ({
  name: `Was ${about}`,
  notes: "",
  about,
  startedAt: 5,
  sealedAt: null,
  members: [],
  ...fields,
});
const NOTES = {
  "notebook-entry": note("", { name: "Bid", notes: "Forty", sealedAt: 9 }),
  "desk-notes": note("desk", { notes: "The ford is watched." }),
  "record-notes": note("kleon", { notes: "A traitor." }),
  party: note("party", { members: [{ id: "kleon", kind: "warrior" }] }),
  "secret-rolls": note("dice", { notes: "7 on 2d (3, 4)" }),
};
const portable = (id) => ({
  id,
  kind: "note",
  format: 1,
  stamp: 7,
  binned: false,
  versions: { a: 2 },
  value: NOTES[id],
});

/** Writes the rows as release 1 did, each with one step to undo. */
function storeAsRelease1({ tables }, id) {
  const history = { revision: 2, copy: "a", logLength: 1, undo: [1], redo: [], typing: null };
  const put = {
    records: [{ ...portable(id), ...history }],
    summaries: [
      { id, kind: "note", shelf: "library", order: -7, name: id, line: "", links: [NOTES[id].about] },
    ],
    log: [{ id, page: 0, entries: [{ at: 7, text: "Changed the notes" }] }],
    states: [
      { id, revision: 1, label: "Changed the notes", format: 1, value: { ...NOTES[id], notes: "Earlier" } },
    ],
  };
  return tables.commit([{ id, revision: 0, put }]);
}

async function expectConverted(hidden) {
  const { found } = await hidden.list({ shelf: "library", limit: 9 });
  expect(Object.fromEntries(found.map(({ id, kind }) => [id, kind]))).toEqual(
    Object.fromEntries(Object.keys(NOTES).map((id) => [id, id === "party" ? "campaign" : id])),
  );
  for (const [id, before] of Object.entries(NOTES).filter(([id]) => id !== "party"))
    expect(before).toMatchObject((await hidden.read(id)).value);
  expect((await hidden.read("party")).value).toMatchObject({
    name: "Was party",
    game: "melee",
    members: [{ id: "kleon", kind: "warrior", role: "party" }],
  });
  expect((await hidden.list({ shelf: "library", link: "kleon", limit: 9 })).found).toMatchObject([
    { id: "party" },
    { id: "record-notes" },
  ]);
  render(
    <InCollection collection={hidden}>
      <Referee />
    </InCollection>,
  );
  expect((await screen.findByLabelText("Notes")).value).toBe("The ford is watched.");
  expect((await screen.findByLabelText("Last roll")).textContent).toBe("7 on 2d (3, 4)");
  await screen.findByRole("link", { name: /^Bid Sealed/ });
}

async function unlockRelease1() {
  const before = await unlock();
  for (const id of Object.keys(NOTES)) await storeAsRelease1(before, id);
  await store.vault.lock();
  await store.vault.enter(before.key);
  return store.vault.records.peek();
}

test("each use of a note becomes its own kind at unlock, with its id, log and Undo", async () => {
  const hidden = await unlockRelease1();
  await expectConverted(hidden);
  expect(await hidden.readLog("desk-notes", 0, 1)).toMatchObject([{ text: "Changed the notes" }]);
  const record = await hidden.open("desk-notes");
  await record.stepHistory("undo");
  expect(record.value.value).toEqual({ name: "Was desk", notes: "Earlier", startedAt: 5 });
  record.release();
});

test("notes convert at import, and stay hidden", async () => {
  const hidden = await unlock();
  await storeRecord("warrior", (await import("../../../src/games/melee/kind")).kind.create());
  await applyImport(
    store,
    await planImport(store, { records: Object.keys(NOTES).map(portable) }),
    () => "theirs",
  );
  await expectConverted(hidden);
  expect(await store.count("library")).toBe(1);
});

test("an old backup's notes are the same as the converted ones", async () => {
  await unlockRelease1();
  const { items } = await planImport(store, { records: Object.keys(NOTES).map(portable) });
  expect(items.map(({ status }) => status)).toEqual(Array(5).fill("same"));
});

test("a backup's older notes are kept beside this device's own, which stay in use, and the preview says so", async () => {
  const hidden = await unlock();
  await storeRecord("desk-notes", { name: "Mine", notes: "My own plans.", startedAt: Date.now() });
  const plan = await planImport(store, { records: [portable("desk-notes"), portable("party")] });
  render(<Outline plan={plan} />);
  expect(screen.getByText(/your own stay in use/).parentElement.textContent).toMatch(/^1 record.*Was desk$/);
  await applyImport(store, plan, () => "theirs");
  render(
    <InCollection collection={hidden}>
      <Referee />
    </InCollection>,
  );
  await screen.findByRole("link", { name: /^Was desk/ });
  expect((await screen.findByLabelText("Notes")).value).toBe("My own plans.");
});
