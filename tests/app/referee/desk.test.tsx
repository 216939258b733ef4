import "../../store/support";
import "../../../src/app/catalog";
import { fireEvent, render, screen, waitFor } from "@testing-library/preact";
import { afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { SecretDice } from "../../../src/features/referee/dice/SecretDice";
import { seal, write } from "../../../src/features/referee/notebook/entry";
import { kind } from "../../../src/features/referee/notebook/entry-kind";
import { Notebook } from "../../../src/features/referee/notebook/Notebook";
import { RefereeNotes } from "../../../src/features/referee/notebook/RefereeNotes";
import { store } from "../../../src/features/storage/store";
import { kind as warrior } from "../../../src/games/melee/kind";
import { asResult } from "../../../src/sheet/editor";
import { factsOf } from "../../../src/sheet/kind";
import { createKeyring } from "../../../src/store/vault/keyring";
import { writeKeyring } from "../../../src/store/vault/keystore";

const patient = { timeout: 10_000 };
let key = null;
let place = null;

beforeAll(async () => {
  const made = await createKeyring("four unrelated words");
  await writeKeyring(store.database, made.keyring);
  key = made.key;
});
beforeEach(async () => {
  await store.vault.enter(key);
  place = store.vault.records.peek();
});
afterEach(() => store.vault.lock());

const until = (check) => waitFor(check, patient);
const labelled = (label) => screen.findByLabelText(label, {}, patient);
const tap = async (name) => fireEvent.click(await screen.findByRole("button", { name }, patient));
const type = async (label, value) => fireEvent.input(await labelled(label), { target: { value } });
async function notesIn(kind, link) {
  await store.flush();
  const { found } = await place.list({ shelf: "library", kinds: [kind], link, limit: 10 });
  return Promise.all(found.map(async ({ id }) => (await place.read(id)).value.notes));
}

test("the notes are one record from their first keystroke, and a second becomes an entry", async () => {
  const { unmount } = render(<Notebook collection={place} />);
  const box = await labelled("Notes");
  expect(await notesIn("desk-notes")).toEqual([]);
  await type("Notes", "a");
  await until(() => screen.getByText("Saved"));
  await type("Notes", "ambush");
  expect(await notesIn("desk-notes")).toEqual(["ambush"]);
  expect(await labelled("Notes")).toBe(box);
  unmount();

  await place.create("desk-notes", { name: "Imported", notes: "other", startedAt: Date.now() }, "Imported");
  render(<Notebook collection={place} />);
  await until(() => screen.getByRole("link", { name: /Imported/ }));
  expect((await labelled("Notes")).value).toBe("ambush");
  expect(screen.queryByRole("link", { name: /ambush/ })).toBeNull();
});

test("a sealed entry is dated, and cannot be changed, resealed or undone", async () => {
  const live = await place.start("notebook-entry", kind.create());
  const apply = (change) => live.change("Changed", (note) => asResult(change(note))).saved;
  expect(() => apply(seal(1))).toThrow("Write something");
  await apply(write("Bid 40"));
  await apply(seal(new Date(1978, 5, 15).getTime()));
  expect(() => apply(write("Bid 41"))).toThrow("sealed");
  expect(() => apply(seal(2))).toThrow("sealed");
  expect(await live.stepHistory("undo")).toBeUndefined();
  const note = live.value.value;
  expect(kind.readOnly(note)).toBe(true);
  expect(factsOf(kind, note).map(({ text }) => text)).toEqual([
    "Notebook entry",
    "Bid 40",
    expect.stringContaining("1978"),
  ]);
  expect(kind.summarize(note).line).not.toContain("Bid");
});

test("referee's notes leave the visible record as it was", async () => {
  const id = await store.visible.create("warrior", warrior.example(), "Started");
  const before = (await store.visible.read(id)).row;
  render(<RefereeNotes collection={place} id={id} name={"Long ".repeat(24)} />);
  await type("Kept behind the lock", "a traitor");
  expect(await notesIn("record-notes", id)).toEqual(["a traitor"]);
  expect((await store.visible.read(id)).row).toEqual(before);
  expect((await store.visible.list({ shelf: "library", kinds: ["record-notes"], limit: 1 })).found).toEqual(
    [],
  );
});

test("secret dice add up, keep the last six rolls and refuse bad dice", async () => {
  render(<SecretDice collection={place} />);
  for (let rolls = 0; rolls < 7; rolls++) await tap("Roll 3d");
  const submit = async (text) => {
    await type("Other dice", text);
    fireEvent.submit((await labelled("Other dice")).form);
  };
  await submit("2D6 + 10");
  await submit("1d20");
  expect(screen.getByRole("alert").textContent).toContain("six sides");
  const [kept, ...others] = await notesIn("secret-rolls");
  const [last, ...earlier] = kept.split("\n");
  const [, total, one, other] = /^(\d+) on 2d\+10 \(([1-6]), ([1-6])\)/.exec(last).map(Number);
  expect(total).toBe(one + other + 10);
  expect([earlier.length, others.length]).toEqual([5, 0]);
  expect((await labelled("Last roll")).textContent).toBe(last);
});
