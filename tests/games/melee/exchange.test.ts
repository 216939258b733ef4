import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { kind as leanFightKind } from "../../../src/games/melee/fight/kind";
import { kind } from "../../../src/games/melee/kind";
import { addWeapon, breakWeapon, makeReady, removeWeapon } from "../../../src/rules/melee/carried";
import { amend, withFigure } from "../../../src/rules/melee/fight/fighters";
import { handBack } from "../../../src/rules/melee/fight/handback";
import { addWarrior } from "../../../src/rules/melee/fight/joining";
import { newWarrior } from "../../../src/rules/melee/kit";
import { MAX_RECEIPTS } from "../../../src/rules/melee/schema";
import { rest } from "../../../src/rules/melee/turn";
import { wound } from "../../../src/rules/melee/wounds";
import { markExchanged } from "../../../src/store";
import { applyImport } from "../../../src/transfer/apply";
import { planMerge } from "../../../src/transfer/clashes";
import { MAX_QR, writeCode } from "../../../src/transfer/code";
import { differencesOf } from "../../../src/transfer/differences";
import { planImport } from "../../../src/transfer/plan";
import { readPortable } from "../../../src/transfer/portable";
import { act, hurt, muster, who } from "../../rules/melee/fight/support";
import { openTab } from "../../store/support";
import { unwordedFields } from "../../support/fields";

const fightKind = await leanFightKind.withFields();
const kleon = { ...newWarrior("hoplite"), name: "Kleon" };
const [pike, sword, dagger] = kleon.weapons.map(({ id }, at) => ({ at, id }));
const [falx, kopis] = ["falx", "kopis"].map((name) => ({ name, damage: { dice: 2, adds: 1 }, st: 11 }));
const hex = (seed, length) => createHash("sha256").update(`${seed}`).digest("hex").slice(0, length);

/** The fight and Kleon once its results are handed back. */
function afterFight(warrior, nth = 0, befall = (figure) => figure) {
  const lineUp = addWarrior(muster(`${nth + 1} peltasts`, "neolithic"), 1, warrior, "k").after;
  const begun = act({ ...lineUp, turn: 0 }, "begin", { serial: hex(nth, 12) });
  const { id, figure } = who(begun, "Kleon");
  const ended = act(withFigure(begun, id, befall(figure)), "endFight");
  const { own, others } = handBack(ended, new Map([["k", warrior]]), [id], () => true);
  return { fight: own.after, warrior: others.get("k").made.after };
}

describe("the sheet's own words", () => {
  const traits = ["thrown", "pole", "twoHanded", "missile", "stone", "pike", "dagger", "crossbow"];
  const custom = {
    ...falx,
    ...Object.fromEntries(traits.map((trait) => [trait, true])),
    extraHexes: 1,
    turnsPerShot: 2,
    fasterAt: 14,
  };
  const shield = { name: "pelte", stops: 1, dx: -1 };
  const armor = { name: "linen", stops: 2, dx: -1, ma: 9, metal: "mail" };
  const rich = {
    ...kleon,
    armor,
    shield,
    spareArmor: armor,
    spareShield: shield,
    weapons: [
      ...kleon.weapons,
      { id: "custom", custom, ready: false, broken: true, lost: "thrown", reload: 1 },
    ],
    turn: { ...kleon.turn, beforeGuard: { reeling: true, acted: false } },
  };
  const harmed = (figure) => breakWeapon(wound(figure, 2, kleon.rules), pike);

  test("cover all of a warrior but his receipts' bookkeeping", () => {
    const { rules: _, notes: __, ...rider } = rich;
    const { receipts } = afterFight(kleon, 0, harmed).warrior;
    expect(unwordedFields(kind, kind.schema.parse({ ...rich, crew: [rider], receipts }))).toEqual([
      "receipts.*.ticket",
      "receipts.*.resumed",
    ]);
  });

  test("cover all of a fight but its ids and tickets", () => {
    let { fight } = afterFight(rich, 0, harmed);
    const [peltast, foe, { id }] = fight.fighters;
    fight = act(act(fight, "fightOn"), "setTerms", { stakes: "arena" });
    fight = act(act(fight, "typeExperience", { id, text: "70" }), "reveal", { id: foe.id, revealed: false });
    fight = amend(fight, id, {
      target: foe.id,
      finishing: true,
      struckBy: [foe.id],
      rides: peltast.id,
      tie: [3],
    });
    expect(unwordedFields(fightKind, amend(fight, id, { file: 9 })).sort()).toEqual([
      "fighters.*.file",
      "fighters.*.source.id",
      "fighters.*.source.receipt.resumed",
      "fighters.*.source.receipt.ticket",
      "fighters.*.source.ticket",
      "nextId",
    ]);
  });

  test("name a weapon, and not its place in the list", () => {
    expect(differencesOf(kind, kleon, removeWeapon(makeReady(kleon, dagger), sword))).toEqual([
      { field: "Hoplite pike", mine: "ready", theirs: "carried" },
      { field: "Shortsword", mine: "carried", theirs: "none" },
      { field: "Dagger", mine: "carried", theirs: "ready" },
    ]);
  });

  test("are loaded for the preview of a fight", async () => {
    const [here, there] = [openTab(leanFightKind, "here"), openTab(leanFightKind, "there")];
    const id = await here.create("tally", muster("peltast", "hoplite"), "Made");
    const plan = async () => planImport(there, { records: [await readPortable(here.visible, id, false)] });
    await applyImport(there, await plan(), () => []);
    await here.change(id, "Hurt", (value) => ({ value: hurt(value, "Hoplite 1", 2) }));
    const [{ differences }] = (await plan()).items;
    expect(differences[0]).toEqual({ field: "Hoplite 1: Hits taken", mine: "none", theirs: "2" });
  });

  test("name a figure of a fight", () => {
    const fight = muster("peltast", "hoplite");
    expect(differencesOf(fightKind, fight, hurt(fight, "Hoplite 1", 2))).toEqual([
      { field: "Hoplite 1: Hits taken", mine: "none", theirs: "2" },
      { field: "Hoplite 1: Hits this turn", mine: "none", theirs: "2" },
      { field: "Hoplite 1: Wounded by a strike this turn", mine: "none", theirs: "yes" },
    ]);
  });
});

describe("a warrior who changed on two phones", () => {
  /** Sends Kleon to the referee, changes each copy, and brings the referee's back. */
  async function exchange(byPlayer, byReferee, answers = []) {
    const [player, referee] = [openTab(kind, "player"), openTab(kind, "referee")];
    const id = await player.create("tally", kleon, "Made");
    async function send(from, to) {
      const plan = await planImport(to, { records: [await readPortable(from.visible, id, false)] });
      await markExchanged(from.visible, id);
      await applyImport(to, plan, () => answers);
      return plan.items[0].merge;
    }
    await send(player, referee);
    await player.change(id, "Played", (value) => ({ value: byPlayer(value) }));
    await referee.change(id, "Refereed", (value) => ({ value: byReferee(value) }));
    const { clashes } = await send(referee, player);
    return { clashes, value: (await player.read(id)).value };
  }
  const paid = (nth, befall) => (warrior) => afterFight(warrior, nth, befall).warrior;
  const hit = (hits) => (figure) => wound(figure, hits, kleon.rules, true);

  test("keeps the player's hits and weapon, and the referee's experience with its receipt", async () => {
    const { clashes, value } = await exchange((warrior) => makeReady(hit(3)(warrior), sword), paid());
    expect(clashes).toEqual([]);
    expect(value).toMatchObject({ hits: 3, experience: 50, receipts: [{ experience: 50 }] });
    expect(value.weapons.map(({ ready }) => ready)).toEqual([false, true, false]);
  });

  test("merges his weapons by item, those of his own making too", async () => {
    const { clashes, value } = await exchange(
      (warrior) => addWeapon(removeWeapon(makeReady(warrior, sword), pike), falx),
      (warrior) => addWeapon(addWeapon(breakWeapon(warrior, dagger), "club"), kopis),
    );
    expect(clashes).toEqual([]);
    expect(value.weapons).toMatchObject([
      { id: "shortsword", ready: true, broken: false },
      { id: "dagger", broken: true },
      { custom: falx },
      { id: "club" },
      { custom: kopis },
    ]);
  });

  test("is asked in the sheet's words about hits taken on both", async () => {
    const { clashes, value } = await exchange(hit(3), paid(0, hit(2)), ["sum"]);
    expect(clashes.map(({ field, answers }) => [field, ...answers.map(({ text }) => text)])).toEqual([
      ["Hits taken", "3", "2", "5"],
    ]);
    expect(value).toMatchObject({ hits: 5, experience: 50 });
  });

  test("keeps the receipts of a fight on each phone, so that neither pays again", async () => {
    const veteran = await exchange(paid(1), paid(2), ["sum"]);
    expect(veteran.clashes.map(({ field }) => field)).toEqual(["Experience"]);
    expect(veteran.value).toMatchObject({ experience: 100, receipts: [{}, {}] });
  });
});

test("a hoplite with every receipt that he can hold fits a QR code", async () => {
  let warrior = kleon;
  for (let nth = 0; nth < MAX_RECEIPTS + 2; nth++) {
    const befall = (figure) =>
      breakWeapon(wound(figure, 1 + (nth % 9), kleon.rules), [pike, sword, dagger][nth % 3]);
    warrior = afterFight({ ...rest(warrior), weapons: kleon.weapons }, nth, befall).warrior;
  }
  expect(warrior.receipts).toHaveLength(MAX_RECEIPTS);
  const code = await writeCode({
    id: hex("id", 20),
    kind: "warrior",
    format: 1,
    stamp: 1798184589123,
    binned: false,
    versions: { [hex("player", 8)]: 148, [hex("referee", 8)]: 62, [hex("friend", 8)]: 7 },
    value: { ...warrior, name: "Kleon of Megara" },
  });
  expect(code.length).toBeLessThanOrEqual(MAX_QR);
});

test("copies of a fight merge if one added a figure, and are chosen whole if both did", () => {
  const base = muster("hoplite", "neolithic");
  const [mine, theirs] = ["Kleon", "Dion"].map((name) => addWarrior(base, 1, { ...kleon, name }, name).after);
  expect(planMerge(fightKind, { base, mine, theirs: { ...base, notes: "Rain" } }).clashes).toEqual([]);
  expect(planMerge(fightKind, { base, mine, theirs })).toBeUndefined();
});
