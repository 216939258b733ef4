import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { markExchanged } from "../../src/store";
import { createKeyring } from "../../src/store/vault/keyring";
import { writeKeyring } from "../../src/store/vault/keystore";
import { applyImport } from "../../src/transfer/apply";
import { merge } from "../../src/transfer/merge";
import { planImport } from "../../src/transfer/plan";
import { readPortable } from "../../src/transfer/portable";
import { openTab, unlock } from "../store/support";

const item = z.strictObject({ name: z.string(), kg: z.int(), ready: z.optional(z.boolean()) });
const hero = {
  migrations: [],
  schema: z.strictObject({
    name: z.string(),
    hits: z.int().check(z.lte(10)),
    experience: z.int(),
    gear: z.array(item).check(z.refine((gear) => gear.filter(({ ready }) => ready).length < 2)),
  }),
  summarize: ({ name }) => ({ name, line: "" }),
  merges: () => true,
  fieldsOf: ({ name, hits, experience, gear }) => [
    { label: "Name", text: name },
    { label: "Hits taken", text: `${hits}` },
    { label: "Experience", text: `${experience}` },
    ...gear.map(({ name, kg }) => ({ label: name, text: `${kg} kg` })),
  ],
};
const [rope, lamp, tent] = ["Rope", "Lamp", "Tent"].map((name) => ({ name, kg: 1 }));
const ada = { name: "Ada", hits: 0, experience: 0, gear: [rope, lamp] };

async function phones() {
  const [player, referee] = [openTab(hero, "player"), openTab(hero, "referee")];
  const id = await player.create("tally", ada, "Made");
  const set = async (phone, fields, more) =>
    (await phone.collectionOf(id)).change(id, "Changed", (value) => ({
      value: { ...value, ...fields },
      ...more,
    }));
  const valueAt = async (phone, which = id) => (await (await phone.collectionOf(which)).read(which)).value;
  async function send(from, to, choice = undefined) {
    const source = await from.collectionOf(id);
    const plan = await planImport(to, { records: [await readPortable(source, id, false)] });
    await markExchanged(source, id);
    const done = await applyImport(
      to,
      plan,
      ({ status }) => choice ?? (status === "merge" ? [] : status === "update" ? "theirs" : "mine"),
    );
    return { ...plan.items[0], ...done };
  }
  await send(player, referee);
  return { player, referee, id, set, valueAt, send };
}

test("changes to different things are both kept, exchange after exchange, and one Undo takes a merge back", async () => {
  const { player, referee, set, valueAt, send, id } = await phones();
  // A final change leaves no undo state, so only the value kept at the exchange can be the base.
  await set(player, { hits: 3 }, { final: true });
  await set(referee, { experience: 50 });
  expect(await send(referee, player)).toMatchObject({
    status: "merge",
    merge: { clashes: [], taken: [{ field: "Experience", mine: "0", theirs: "50" }] },
  });
  expect(await valueAt(player)).toMatchObject({ hits: 3, experience: 50 });
  await set(referee, { experience: 80 }, { final: true });
  expect((await send(referee, player)).merge.clashes).toEqual([]);
  expect((await send(player, referee)).status).toBe("update");
  for (const phone of [player, referee])
    expect(await valueAt(phone)).toMatchObject({ hits: 3, experience: 80 });
  await (await player.open(id)).stepHistory("undo");
  expect(await valueAt(player)).toMatchObject({ hits: 3, experience: 50 });
});

test("a number changed on both sides is a clash even if equal, and is not asked about twice", async () => {
  const { player, referee, set, valueAt, send } = await phones();
  for (const phone of [player, referee]) await set(phone, { hits: 3 });
  const { merge, undo } = await send(referee, player, ["sum"]);
  expect(merge.clashes).toEqual([
    {
      field: "Hits taken",
      was: "0",
      answers: [
        { answer: "mine", text: "3" },
        { answer: "theirs", text: "3" },
        { answer: "sum", text: "6" },
      ],
    },
  ]);
  expect((await valueAt(player)).hits).toBe(6);
  await undo();
  expect((await send(referee, player, ["mine"])).status).toBe("merge");
  expect((await send(referee, player)).status).toBe("same");
});

test("an answer that would not be valid is not offered", async () => {
  const { player, referee, set, send } = await phones();
  await set(player, { hits: 6 });
  await set(referee, { hits: 7 });
  const [{ answers }] = (await send(referee, player, "mine")).merge.clashes;
  expect(answers.map(({ answer }) => answer)).toEqual(["mine", "theirs"]);
});

test("with a result that is not valid, or no common base, a whole copy is chosen", async () => {
  const { player, referee, set, send, id } = await phones();
  await set(player, { gear: [{ ...rope, ready: true }, lamp] });
  await set(referee, { gear: [rope, { ...lamp, ready: true }] });
  expect((await send(referee, player)).status).toBe("conflict");
  await set(referee, { gear: ada.gear, hits: 1 });
  await player.database((connection) => connection.delete("states", IDBKeyRange.bound([id], [id, Infinity])));
  expect((await send(referee, player)).status).toBe("conflict");
});

test("a hidden record's base is encrypted, and goes with it when it is hidden", async () => {
  const { player, referee, set, valueAt, send, id } = await phones();
  const { keyring, key } = await createKeyring("amber heron lantern");
  await writeKeyring(referee.database, keyring);
  await unlock(referee, key);
  await set(referee, { experience: 50 }, { final: true });
  await referee.hide({ ids: [id] });
  await set(player, { hits: 2 });
  expect((await send(player, referee)).status).toBe("merge");
  expect(await valueAt(referee)).toMatchObject({ hits: 2, experience: 50 });
  const everything = await referee.database((connection) =>
    Promise.all([...connection.objectStoreNames].map((table) => connection.getAll(table))),
  );
  expect(JSON.stringify(everything)).not.toContain('"Ada"');
});

test("Keep both names the second copy apart, and later sends go to it without asking", async () => {
  const { player, referee, set, valueAt, send } = await phones();
  await set(player, { hits: 1 });
  await set(referee, { hits: 2 });
  const [copy] = (await send(referee, player, "both")).ids;
  expect(await valueAt(player, copy)).toMatchObject({ name: "Ada (theirs)", hits: 2 });
  expect((await send(referee, player)).status).toBe("same");
  await set(referee, { hits: 5 });
  expect(await send(referee, player)).toMatchObject({ ids: [copy], merge: { clashes: [] } });
  expect([await valueAt(player), await valueAt(player, copy)]).toMatchObject([
    { hits: 1 },
    { name: "Ada (theirs)", hits: 5 },
  ]);
});

test("versions and kept bases do not grow with exchanges", async () => {
  const { player, referee, set, send, id } = await phones();
  for (let round = 1; round <= 16; round++) {
    await set(referee, { experience: round }, { final: true });
    if (round % 2) await set(player, { hits: round % 9 }, { final: true });
    await send(referee, player);
    await send(player, referee);
  }
  const { row } = await player.read(id);
  expect([Object.keys(row.versions).length, row.value.experience]).toEqual([2, 16]);
  expect(await player.database((connection) => connection.count("states"))).toBeLessThanOrEqual(
    row.undo.length + 5,
  );
});

describe("lists", () => {
  const refuse = (clash) => expect.fail(JSON.stringify(clash));
  const heavy = (each) => ({ ...each, kg: 9 });

  test("merge by item, so a change follows its item when another is removed", () => {
    expect(merge({ base: [rope, lamp], mine: [lamp, tent], theirs: [rope, heavy(lamp)] }, refuse)).toEqual([
      heavy(lamp),
      tent,
    ]);
  });

  test.each([
    ["an item removed here and changed there", [rope], [], [heavy(rope)]],
    ["namesakes changed on both sides", [rope, rope], [rope], [rope, heavy(rope)]],
    ["items with no name", [1, 2], [1, 2, 3], [2]],
  ])("clash over %s", (_, base, mine, theirs) => {
    const clashes = [];
    expect(merge({ base, mine, theirs }, (clash) => clashes.push(clash) && clash.theirs)).toEqual(theirs);
    expect(clashes).toHaveLength(1);
  });

  test("keep every change when the two sides touch different items", () => {
    const fate = fc.constantFrom(
      "kept",
      "mine drops",
      "theirs drops",
      "mine changes",
      "theirs changes",
      "mine adds",
      "theirs adds",
    );
    fc.assert(
      fc.property(fc.array(fate, { maxLength: 12 }), (fates) => {
        const listAfter = (...sides) =>
          fates.flatMap((what, at) => {
            const [side, verb] = what.split(" ");
            const done = sides.includes(side);
            if (verb === "adds" ? !done : verb === "drops" && done) return [];
            return { name: `${at}`, kg: verb === "changes" && done ? 2 : 1 };
          });
        const merged = merge(
          { base: listAfter(), mine: listAfter("mine"), theirs: listAfter("theirs") },
          refuse,
        );
        expect(merged.toSorted((one, other) => one.name - other.name)).toEqual(listAfter("mine", "theirs"));
      }),
      { seed: 1978 },
    );
  });
});
