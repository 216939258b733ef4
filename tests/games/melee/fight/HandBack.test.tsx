import { fireEvent, screen, within } from "@testing-library/preact";
import { afterAll, describe, expect, test } from "vitest";
import { store } from "../../../../src/features/storage";
import { exampleFight } from "../../../../src/rules/melee/fight/example";
import { handBack } from "../../../../src/rules/melee/fight/handback";
import { addWarrior } from "../../../../src/rules/melee/fight/joining";
import { newWarrior } from "../../../../src/rules/melee/kit";
import { stateOf, wound } from "../../../../src/rules/melee/wounds";
import { catalog } from "../../../../src/sheet/catalog";
import { editorOf } from "../../../../src/sheet/editor";
import { createStore } from "../../../../src/store";
import {
  changeRecord,
  eraseRecord,
  fillStorage,
  kindOf,
  noticeText,
  openRecord,
  openSheet,
  readRecord,
  settle,
  storeRecord,
} from "../../../support/harness";
import { button, tap } from "../../../support/when-shown";

const otherTab = createStore(catalog, "muster");
afterAll(() => otherTab.close());
const asStored = async (id) => (await otherTab.visible.read(id)).value;

const choose = async (label) => fireEvent.click(await screen.findByLabelText(label));
const experienceBox = () => screen.findByLabelText("Experience for Kleon");
const type = async (value) => fireEvent.input(await experienceBox(), { target: { value } });
const sheetOf = async (id) => (await readRecord(id)).value;
const PAID = { hits: 2, experience: 50 };
const UNPAID = { hits: 0, experience: 0 };

/** A fight that is over, as release 1 stored it, in which each of these stored warriors took hits. */
async function ended({ names = ["Kleon"], hits = 2, hidden = false } = {}) {
  let fight = { ...exampleFight(), ended: true };
  const ids = [];
  for (const name of names) {
    const warrior = { ...newWarrior("hoplite"), name };
    ids.push(await storeRecord("warrior", warrior, { hidden }));
    fight = addWarrior(fight, 1, warrior, ids.at(-1)).after;
  }
  for (const { figure, source } of fight.fighters) if (source) figure.hits = hits;
  return { fight, ids, kleon: ids.at(-1) };
}

async function expectNothingOwed() {
  await screen.findByText("Handed back");
  expect(screen.queryByRole("button", { name: /^Hand back/ })).toBeNull();
}

async function fightOnAndTake(damage) {
  await tap("Fight on");
  await tap(/^Kleon/);
  await tap("Take hits");
  fireEvent.click(within(screen.getByRole("group", { name: "Struck" })).getByLabelText("Past armour"));
  await tap(String(damage));
  await tap("Close");
  await tap("End the fight now");
}

describe("a warrior is paid once", () => {
  test("after a double tap", async () => {
    const { fight, kleon } = await ended();
    await openSheet("fight", fight);
    const all = await button("Hand back all");
    all.click();
    all.click();
    expect(await sheetOf(kleon)).toMatchObject(PAID);
    await expectNothingOwed();
  });

  test("when two tabs hand back together", async () => {
    const { fight, kleon } = await ended();
    const { id } = await openSheet("fight", fight);
    const all = await button("Hand back all");
    const [itsFight, itsKleon] = await Promise.all([id, kleon].map((each) => otherTab.visible.open(each)));
    const { editWith } = editorOf(() => itsFight, await kindOf("fight"));
    all.click();
    const theirs = editWith([itsKleon], "Handed back results", (latest, [warrior]) => {
      const { own, others } = handBack(
        latest,
        new Map([[kleon, warrior]]),
        [fight.fighters.at(-1).id],
        () => true,
      );
      return { own, others: [others.get(kleon)] };
    });
    expect(theirs.ok).toBe(true);
    await theirs.saved;
    expect(await sheetOf(kleon)).toMatchObject(PAID);
    expect((await readRecord(id)).log.filter((line) => line.startsWith("Handed back"))).toHaveLength(1);
    for (const each of [itsFight, itsKleon]) each.release();
  });

  test("when storage refuses the fight's write and would take his", async () => {
    const { fight, kleon } = await ended();
    const { id } = await openSheet("fight", fight);
    const all = await button("Hand back all");
    const { put } = IDBObjectStore.prototype;
    const makeRoom = fillStorage();
    IDBObjectStore.prototype.put.mockImplementation(function (row, ...key) {
      if (row.id === id) throw new DOMException("", "QuotaExceededError");
      return put.call(this, row, ...key);
    });
    fireEvent.click(all);
    expect(await settle()).toBe(false);
    expect(await asStored(kleon)).toMatchObject(UNPAID);
    makeRoom();
    expect(await settle()).toBe(true);
    expect(await asStored(kleon)).toMatchObject(PAID);
    expect((await sheetOf(id)).fighters.at(-1).source.handedBack).toBe(true);
  });

  test("though the fight is duplicated before or after", async () => {
    const { fight, kleon } = await ended();
    const first = await openSheet("fight", fight);
    await tap("Hand back all");
    const after = await sheetOf(first.id);
    first.unmount();
    for (const copy of [fight, after]) {
      const { unmount } = await openSheet("fight", { ...copy, name: `${copy.name} (copy)` });
      await expectNothingOwed();
      unmount();
    }
    expect(await sheetOf(kleon)).toMatchObject(PAID);
  });

  test("for each of two fights that began as the same example", async () => {
    const kleon = await storeRecord("warrior", { ...newWarrior("hoplite"), name: "Kleon" });
    for (const experience of [50, 100]) {
      const { unmount } = await openSheet("fight", exampleFight(), { editing: true });
      await tap("From the library", within(screen.getByRole("region", { name: "Greeks" })));
      await tap(/^Kleon/, within(screen.getByRole("dialog")));
      await screen.findByText("Picked");
      await tap("Close");
      await tap("Play on");
      await tap("End the fight now");
      await tap("Hand back all");
      expect(await sheetOf(kleon)).toMatchObject({ experience });
      unmount();
    }
  });

  test("if release 1 paid him, and gets only later wounds", async () => {
    const { fight, kleon } = await ended();
    fight.fighters.at(-1).source.handedBack = true;
    await changeRecord(kleon, (warrior) => ({ ...warrior, ...PAID }));
    await openSheet("fight", fight);
    await expectNothingOwed();
    await fightOnAndTake(3);
    await tap("Hand back all");
    expect(await sheetOf(kleon)).toMatchObject({ hits: 5, experience: 50 });
  });
});

test.each(["the fight", "a warrior"])(
  "Undo on %s takes all of it back, and it is offered again",
  async (from) => {
    const { fight, ids, kleon } = await ended({ names: ["Dion", "Kleon"] });
    const sheet = await openSheet("fight", fight);
    await tap("Hand back all");
    await settle();
    await (from === "the fight" ? sheet : await openRecord(kleon, { Part: () => null })).undo();
    for (const id of ids)
      expect(await sheetOf(id)).toEqual({ ...newWarrior("hoplite"), name: expect.any(String) });
    expect(await sheetOf(sheet.id)).toEqual(fight);
    await tap("Hand back all");
    expect(await sheetOf(kleon)).toMatchObject(PAID);
  },
);

test("after Fight on, later wounds and a death reach the sheet", async () => {
  const { fight, kleon } = await ended();
  await openSheet("fight", fight);
  await tap("Hand back all");
  await fightOnAndTake(3);
  await screen.findByText("3 hits");
  await tap("Hand back all");
  expect(await sheetOf(kleon)).toMatchObject({ hits: 5, experience: 50 });
  await fightOnAndTake(9);
  await screen.findByText("9 hits, dead, −50 experience");
  await tap("Hand back all");
  expect(await sheetOf(kleon)).toMatchObject({ hits: 14, experience: 0 });
  await expectNothingOwed();
});

describe("the choices", () => {
  test("are there when the fight is opened again, and Practice spares a dead man", async () => {
    const { fight, kleon } = await ended({ hits: 20 });
    const { id, unmount } = await openSheet("fight", fight);
    await choose("Practice");
    await choose("Wounds");
    await type("15");
    await settle();
    unmount();
    await openRecord(id);
    expect((await experienceBox()).value).toBe("15");
    const ticks = ["Practice", "Wounds", "Deaths", "Broken gear"].map(
      (name) => screen.getByLabelText(name).checked,
    );
    expect(ticks).toEqual([true, false, false, true]);
    await tap("Hand back all");
    expect(await sheetOf(kleon)).toMatchObject({ hits: 0, experience: 15 });
  });

  test("offer a spared man his experience", async () => {
    const { fight, kleon } = await ended({ hits: 20 });
    await openSheet("fight", fight);
    expect((await experienceBox()).value).toBe("0");
    await choose("Deaths");
    expect((await experienceBox()).value).toBe("50");
    await tap("Hand back all");
    const spared = await sheetOf(kleon);
    expect([stateOf(spared, spared.rules), spared.experience]).toEqual(["unconscious", 50]);
  });

  test("block the hand-back while the experience cannot be read", async () => {
    const { fight, ids, kleon } = await ended({ names: ["Dion", "Kleon"] });
    await openSheet("fight", fight);
    await type("abc");
    expect(screen.getByRole("alert").textContent).toContain("whole number");
    await tap("Hand back all");
    expect(noticeText()).toContain("check the experience for Kleon");
    for (const id of ids) expect(await sheetOf(id)).toMatchObject(UNPAID);
    await type("70");
    await tap("Hand back all");
    expect(await sheetOf(kleon)).toMatchObject({ experience: 70 });
  });
});

test("his log names the fight, and he can no longer be forced back", async () => {
  const { fight, kleon } = await ended();
  await changeRecord(kleon, (warrior) => wound(warrior, 1, warrior.rules, true));
  await openSheet("fight", fight);
  const sheet = await openRecord(kleon);
  await button("Forced back");
  await tap("Hand back all");
  expect(await sheet.log()).toContain("Came back from “Ambush at the ford”.");
  expect(screen.queryByRole("button", { name: "Forced back" })).toBeNull();
});

test.each([
  ["a visible warrior's log does not name it", false],
  ["a hidden warrior's log names it", true],
])("after a hidden fight, %s", async (_, hidden) => {
  const { fight, kleon } = await ended({ hidden });
  for (const { figure, source } of fight.fighters) if (!source) figure.name = "Quokka";
  await openSheet("fight", { ...fight, name: "Zanzibar" }, { hidden: true });
  await tap("Hand back all");
  const record = await readRecord(kleon);
  expect(record.value).toMatchObject(PAID);
  expect(/Zanzibar|Quokka/.test(JSON.stringify(record))).toBe(hidden);
});

const damage = (id) =>
  store.database(async (connection) =>
    connection.put("records", { ...(await connection.get("records", id)), value: { name: 5 } }),
  );

test.each([
  ["deleted", eraseRecord],
  ["binned", (id) => store.visible.setBinned(id, true)],
  ["damaged", damage],
])("a %s warrior is named, and does not hold up the others", async (_, spoil) => {
  const { fight, ids, kleon } = await ended({ names: ["Dion", "Kleon"] });
  await spoil(ids[0]);
  await openSheet("fight", fight);
  await tap("Hand back all");
  expect(await sheetOf(kleon)).toMatchObject(PAID);
  expect(screen.getByRole("alert").textContent).toContain("Dion’s sheet is deleted, in the bin or damaged");
  expect((await button("Hand back to Dion")).disabled).toBe(true);
});
