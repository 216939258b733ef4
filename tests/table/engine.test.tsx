import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { takePrepared } from "../../src/features/table/guest/joining";
import { giveParts, reissueSeat, removeSeat } from "../../src/features/table/host/seats";
import { actionOn } from "../../src/rules/action";
import { headed, report } from "../../src/rules/report";
import { plays } from "../../src/rules/seat";
import { seededDie } from "../../src/rules/seeded";
import { newPsion } from "../../src/rules/traveller/schema";
import { registerKinds, wholeKind } from "../../src/sheet/catalog";
import { defineKind } from "../../src/sheet/kind";
import { writeBackup } from "../../src/transfer/backup-write";
import { memoryLinks } from "../support/memory-link";
import { hostFor, invite, join, VIA } from "../support/table";

const blank = () => ({ name: "Tally", turn: 1, secret: "Quokka", marks: [], sheets: [] });
const mark = actionOn()({
  args: z.object({
    part: z.string(),
    text: z.string(),
    dice: z.optional(z.int()),
    sides: z.optional(z.int()),
  }),
  may: (_, seat, { part }) => plays(seat, part),
  label: () => "Mark",
  *run(tally, { text, dice = 0, sides }) {
    let marked = text;
    for (let die = 0; die < dice; die++)
      marked += ` ${yield { dice: 1, ...(sides && { sides }), why: `Die ${die + 1}` }}`;
    return headed(
      report({ ...tally, marks: [...tally.marks, marked] }, "The Quokka saw it."),
      "Marked",
      text,
    );
  },
});
const kind = defineKind({
  migrations: [],
  schema: z.looseObject({ name: z.string() }),
  create: blank,
  summarize: ({ name }) => ({ name, line: "" }),
  actions: { mark },
});
const table = {
  takes: () => "psion",
  admit: (tally, { id }) => report({ ...tally, sheets: [...tally.sheets, id] }),
  scene: {
    view: ({ marks }) => ({ marks }),
    viewSchema: z.object({ marks: z.array(z.string()) }),
    parts: () => ["a", "b", "c"].map((id) => ({ id, name: id })),
    moment: ({ turn }) => String(turn),
    tell: (_, text) => text,
  },
};
registerKinds([
  { id: "tally", title: "Tally", glyph: "", load: async () => ({ kind }), table: async () => ({ table }) },
]);

async function playing(host, part) {
  const guest = await join(host, part);
  await giveParts(host.running.record, guest.place, host.id, [part]);
  await expect.poll(() => guest.value.letter.scene?.plays).toEqual([part]);
  return guest;
}

const change = (phone, id, alter, label = "Changed") =>
  phone.store.visible.change(id, label, (value) => ({ value: { ...value, ...alter(value) } }));
const pay = (phone, id, amount) => change(phone, id, ({ credits }) => ({ credits: credits + amount }), "Pay");
const undo = async (phone, id) => (await phone.store.visible.open(id)).stepHistory("undo");
const mara = { kind: "psion", value: { ...newPsion(), name: "Mara", credits: 100, notes: "Wombat" } };

describe("requests", () => {
  test("another's part, an old moment and an unknown act are refused, and the seat goes on", async () => {
    const host = await hostFor("tally", blank());
    const guest = await playing(host, "a");
    for (const [name, args, more, why] of [
      ["mark", { part: "b", text: "x" }, {}, "not yours"],
      ["mark", { part: "a", text: "x" }, { moment: "0" }, "moved on"],
      ["mark", { part: "a", text: "x" }, { scene: "other" }, "no longer at the table"],
      ["mark", { part: "a", text: "x", dice: 1 }, { totals: [7] }, "cannot make 7"],
      ["erase", {}, {}, "no act called"],
    ]) {
      await guest.ask(name, args, more);
      await guest.answered();
      expect(guest.value.open.answer.refusal).toContain(why);
    }
    await guest.ask("mark", { part: "a", text: "fine" });
    await guest.answered();
    expect(guest.value.letter.scene).toMatchObject({
      view: { marks: ["fine"] },
      results: [{ detail: "fine" }],
    });
    expect(JSON.stringify(guest.value)).not.toContain("Quokka");
  });

  test("real dice are asked for one throw at a time", async () => {
    const host = await hostFor("tally", blank());
    const guest = await playing(host, "a");
    const ask = (totals) =>
      guest.ask("mark", { part: "a", text: "x", dice: 2 }, { totals, appDice: false }).then(guest.answered);
    await ask([4]);
    expect(guest.value.open.answer.needs).toEqual({ dice: 1, why: "Die 2" });
    await ask([4, 6]);
    expect((await host.read(host.id)).marks).toEqual(["x 4 6"]);
  });

  test("a rolled result outlasts a run of plain ones", async () => {
    const guest = await playing(await hostFor("tally", blank()), "a");
    for (const text of "!1234567")
      await guest.ask("mark", { part: "a", text, dice: Number(text === "!") }).then(guest.answered);
    expect(guest.value.letter.scene.results.map(({ detail }) => detail).join("")).toBe("!234567");
  });

  test("a die of twenty sides is asked for and shown", async () => {
    const guest = await playing(await hostFor("tally", blank()), "a");
    const args = { part: "a", text: "x", dice: 1, sides: 20 };
    const ask = (totals) => guest.ask("mark", args, { totals, appDice: false }).then(guest.answered);
    await ask([]);
    expect(guest.value.open.answer.needs).toEqual({ dice: 1, sides: 20, why: "Die 1" });
    await ask([17]);
    await expect
      .poll(() => guest.value.letter.scene.results[0]?.dice)
      .toMatchObject([{ sides: 20, total: 17 }]);
  });

  test("the owner's Undo does not bring a request back", async () => {
    const host = await hostFor("tally", blank());
    const guest = await playing(host, "a");
    await guest.ask("mark", { part: "a", text: "x" }).then(guest.answered);
    expect(await undo(host, host.id)).toBe("Mark");
    await host.restart();
    await guest.ask("mark", { part: "a", text: "y" }).then(guest.answered);
    expect(guest.value.letter.scene.view.marks).toEqual(["y"]);
  });

  test.each([1, 2, 3])(
    "each is applied once and in order, through lost, repeated and late letters: seed %i",
    async (seed) => {
      const die = seededDie(seed);
      const random = () => (die() - 1 + (die() - 1) / 6) / 6;
      const smooth = { on: true };
      const links = memoryLinks(() => (smooth.on ? 0.4 : random()));
      const host = await hostFor("tally", blank(), links);
      const guests = [await playing(host, "a"), await playing(host, "b"), await playing(host, "c")];
      smooth.on = false;
      const asked = { a: [], b: [], c: [] };
      for (let step = 0; step < 45; step++) {
        const at = step % 3;
        const part = "abc"[at];
        asked[part].push(`${part}${step}`);
        await guests[at].ask("mark", { part, text: `${part}${step}` });
        if (die() + die() === 4) await [host, ...guests][die() % 4].restart();
      }
      links.mend();
      for (const guest of guests) await guest.answered();
      const { marks } = await host.read(host.id);
      for (const part of "abc") expect(marks.filter((text) => text[0] === part)).toEqual(asked[part]);
      for (const guest of guests) await expect.poll(() => guest.value.letter.scene.view.marks).toEqual(marks);
    },
  );
});

describe("a player's own sheet", () => {
  const creditsOn = (phone, id) => expect.poll(async () => (await phone.read(id)).credits);

  test("takes a delivery once, though she was away and spent meanwhile, and Undo sends its reverse", async () => {
    const host = await hostFor("tally", blank());
    const guest = await join(host, "Mara", { sheet: mara });
    expect(await host.read(guest.mirror)).toEqual({ ...mara.value, notes: "" });
    expect((await host.read(host.id)).sheets).toEqual([guest.mirror]);
    host.links.cut();
    await pay(host, guest.mirror, 50);
    await pay(guest, guest.id, -30);
    await Promise.all([host.restart(), guest.restart()]);
    host.links.mend();
    await creditsOn(guest, guest.id).toBe(120);
    await creditsOn(host, guest.mirror).toBe(120);
    await guest.restart();
    await undo(host, guest.mirror);
    await creditsOn(guest, guest.id).toBe(70);
    await expect
      .poll(async () => (await host.store.visible.readRow(guest.mirror)).owed)
      .toEqual({ sent: 2, waiting: [] });
    expect((await guest.read(guest.id)).notes).toBe("Wombat");
  });

  test("may be any template's, at a campaign of another game", async () => {
    const kindOf = async (id) => (await wholeKind(id)).kind;
    const host = await hostFor("campaign", { ...(await kindOf("campaign")).create(), game: "templates" });
    const value = (await kindOf("officer")).example();
    const guest = await join(host, "Ada", { sheet: { kind: "officer", value } });
    expect((await host.read(host.id)).members).toMatchObject([
      { id: guest.mirror, kind: "officer", role: "party" },
    ]);
    const set = (phone, id, more) => change(phone, id, ({ values }) => ({ values: { ...values, ...more } }));
    host.links.cut();
    await set(guest, guest.id, { level: 3 });
    await set(host, guest.mirror, { hits: 4 });
    host.links.mend();
    for (const [phone, id] of [
      [host, guest.mirror],
      [guest, guest.id],
    ])
      await expect.poll(async () => (await phone.read(id)).values).toMatchObject({ level: 3, hits: 4 });
  });

  test("refuses a charge that she can no longer meet, and both phones say so", async () => {
    const host = await hostFor("tally", blank());
    const guest = await join(host, "Mara", { sheet: mara });
    host.links.cut();
    await pay(host, guest.mirror, -80);
    await pay(guest, guest.id, -90);
    host.links.mend();
    await creditsOn(host, guest.mirror).toBe(10);
    await expect.poll(() => guest.told.at(-1)?.text).toContain("refused");
    await expect
      .poll(async () => JSON.stringify(await host.store.visible.readLog(guest.mirror, 0, 99)))
      .toContain("refused");
  });

  test("goes to a new phone with its undelivered results, and the old key is ended", async () => {
    const host = await hostFor("tally", blank());
    const old = await join(host, "Mara", { sheet: mara });
    await old.stop();
    await pay(host, old.mirror, 5);
    await reissueSeat(host.running.record, old.place, VIA);
    const fresh = await invite(host, old.place);
    await expect.poll(() => fresh.value.letter?.prepared).toBeTruthy();
    await takePrepared(fresh.store, fresh.running.record, "Mara");
    await pay(host, old.mirror, 1);
    await creditsOn(fresh, fresh.value.sheet).toBe(106);
    await old.restart();
    expect((await old.read(old.id)).credits).toBe(100);
    await removeSeat(host.store, host.running.record, old.place);
    await expect.poll(() => fresh.value.letter.removed).toBe(true);
    expect((await host.store.visible.readRow(old.mirror)).owed).toBeUndefined();
  });
});

test("a second phone cannot use a taken seat, and no backup holds a key", async () => {
  const host = await hostFor("tally", blank());
  const first = await join(host, "Mara", { sheet: mara });
  const second = await invite(host, first.place);
  await expect.poll(() => second.running.problem.value).toContain("Another phone");
  expect(second.value.letter).toBeUndefined();
  for (const phone of [host, first]) {
    const text = await (await writeBackup(phone.store)).blob.text();
    expect(text).toContain("Mara");
    expect(text).not.toContain(first.value.key);
  }
});
