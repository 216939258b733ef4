import { describe, expect, test } from "vitest";
import { perform, prepare } from "../../../../src/rules/action";
import { warriorActions } from "../../../../src/rules/melee/actions";
import { amend } from "../../../../src/rules/melee/fight/fighters";
import { addWarrior } from "../../../../src/rules/melee/fight/joining";
import { fightSchema } from "../../../../src/rules/melee/fight/schema";
import { newWarrior } from "../../../../src/rules/melee/kit";
import { warriorSchema } from "../../../../src/rules/melee/schema";
import { PLAIN } from "../../../../src/rules/melee/situation";
import { Refusal } from "../../../../src/rules/report";
import { OWNER, READER, WATCHER } from "../../../../src/rules/seat";
import { act, allActions, hurt, muster, playing, rolled, who } from "./support";

const kleon = { ...newWarrior("hoplite"), name: "Kleon" };
const base = addWarrior(muster("peltast", "2 neolithic"), 1, kleon, "k").after;
const { id, figure } = who(base, "Kleon");
const foe = who(base, "Neolithic 2").id;
const seen = { number: 4, name: "Neolithic 2" };
const slot = { at: 0, id: "hoplite-pike" };
const pike = (state) => ({ weapons: [{ id: slot.id, ready: false, broken: false, ...state }] });
const his = (changes) => amend(base, id, { figure: { ...figure, ...changes } });
const hisGo = his({ dx: 20, armor: "none" });
const pushing = amend(hurt(base, "Neolithic 2", 1), foe, { struckBy: [id] });

// Each is: the action, its arguments, the figure's state beforehand, and what it makes of him.
const OF_HIS_PLAYER = [
  ["takeHits", { damage: 6, from: "rear", missile: false }, {}, { hits: 3 }],
  ["standUp", {}, { posture: "fallen" }, { posture: "standing", turn: { acted: true } }],
  ["fall", {}, { mount: "falling" }, { mount: "none", posture: "fallen" }],
  ["savingRoll", { against: "ST", dice: 4 }, { hits: 2 }, { hits: 2, turn: { acted: false } }],
  ["rollToBreak", { armor: "plate" }, pike({ id: "stone-spear" }), { weapons: [{ id: "stone-spear" }] }],
  ["retreat", {}, { onBody: true }, { onBody: false }],
  ["guard", { guard: "defend" }, {}, { guard: "defend" }],
  ["posture", { posture: "prone" }, {}, { posture: "prone" }],
  ["stance", { which: "grappling", on: true }, {}, { grappling: true }],
  ["ready", { slot }, pike({}), pike({ ready: true })],
  ["pickUp", { slot }, pike({ lost: "dropped" }), pike({ ready: true })],
  ["drop", { slot }, pike({ ready: true }), pike({ lost: "dropped" })],
  ["shield", { state: "slung" }, {}, { shieldState: "slung" }],
  ["extend", { extension: 2 }, {}, { extension: 2 }],
  ["foeClosesIn", {}, { extension: 2 }, { chokeUp: 2 }],
  ["phalanx", { on: true }, {}, { phalanx: true }],
  ["takeRank", { rank: 2 }, {}, { rank: 2, extension: 1 }],
  ["pair", { role: "pikeman" }, {}, { pair: "pikeman", posture: "kneeling" }],
];
const CORRECTIONS = [
  ["correctHits", { hits: 4 }, {}, { hits: 4 }],
  ["correctRanksBehind", { ranksBehind: 2 }, {}, { ranksBehind: 2 }],
  ["mend", { slot }, pike({ broken: true }), pike({})],
  ["ready", { slot, overruled: true }, pike({}), { ...pike({ ready: true }), turn: { acted: false } }],
  ["stance", { which: "reeling", on: false }, { reeling: true }, { reeling: false }],
  ["guard", { guard: "dodge", overruled: true }, { posture: "prone" }, { guard: "dodge" }],
];
const inFight = ([name, args, before]) => [name, { ...args, id }, his(before)];

const PLAYERS = [
  ...OF_HIS_PLAYER.map(inFight),
  ["strike", { id, target: seen, situation: PLAIN }, hisGo],
  ["strikeTogether", { ids: [id], situation: PLAIN }, his({ dx: 30 })],
  ["chooseTarget", { id, target: seen }, base],
  ["pass", { id }, hisGo],
  ["declare", { ids: [id], option: "charge", target: seen }, base],
  ["forceBack", { target: seen }, pushing],
];
const OWNERS = [
  ...CORRECTIONS.map(inFight),
  ["strike", { id, target: seen, situation: PLAIN, overruled: true }, his({ posture: "fallen" })],
  ["strike", { id, target: foe, situation: PLAIN }, base],
  ["begin", { serial: "0123456789ab" }, { ...base, turn: 0 }],
  ["nextTurn", { ending: 1 }, base],
  ["strike", { id, target: seen, situation: PLAIN, noCharge: true }, hisGo],
  ["declare", { ids: [id], option: "charge", target: foe }, base],
  ["rollInitiative", {}, base],
  ["pickPlace", { side: 2, place: 1 }, { ...base, initiative: { ranking: [2, 1], places: [], moved: [] } }],
  ["pickAgain", {}, { ...base, initiative: { ranking: [2, 1], places: [1, 0], moved: [] } }],
  ["askEveryTurn", { on: true }, base],
  ["rollFalls", {}, his({ mount: "falling" })],
  ["reveal", { id, revealed: false }, base],
  ["changeSide", { id, side: 2 }, base],
  ["remove", { id }, base],
  ["endFight", {}, base],
  ["fightOn", {}, { ...base, ended: true }],
  ["setTerms", { wounds: false }, base],
  ["typeExperience", { id, text: "70" }, base],
];
const ALL = [...PLAYERS, ...OWNERS];
const asking = (fight, seat, name, args) => () => rolled(allActions, fight, seat, name, args);
const overTheWire = (request) => JSON.parse(JSON.stringify(request));

test("every action has a case here", () => {
  const names = (cases) => new Set(cases.map(([name]) => name));
  expect(names(ALL)).toEqual(new Set(Object.keys(allActions)));
  expect(names([...OF_HIS_PLAYER, ...CORRECTIONS, ["strike"], ["nextTurn"], ["rest"], ["reload"]])).toEqual(
    new Set(Object.keys(warriorActions)),
  );
});

describe.each(ALL)("%s with %j", (name, args, fight) => {
  test("does the same after a round trip as JSON", () => {
    const { request, made } = rolled(allActions, fight, OWNER, name, args);
    const again = perform(allActions, fight, OWNER, overTheWire(request));
    expect(fightSchema.parse(again.after)).toEqual(made.after);
    expect(again.log).toEqual(made.log);
  });

  test("refuses a watcher, a reader and the player of another figure", () => {
    for (const seat of [WATCHER, READER, playing(who(base, "Peltast 1").id, foe)])
      expect(asking(fight, seat, name, args)).toThrow("not yours");
  });

  test("refuses bad arguments", () => {
    const spoiled = Object.keys(args).map((key) => ({ ...args, [key]: [-1] }));
    for (const bad of [null, { ...args, extra: 1 }, ...spoiled])
      expect(asking(fight, OWNER, name, bad)).toThrow("cannot use the value");
  });
});

test.each(PLAYERS)("a player may %s for her own figure", (name, args, fight) => {
  expect(act(fight, name, args, playing(id))).toEqual(act(fight, name, args));
});

test.each(OWNERS)("only the owner may %s with %j", (name, args, fight) => {
  expect(asking(fight, playing(id), name, args)).toThrow("not yours");
});

test.each([...OF_HIS_PLAYER, ...CORRECTIONS])(
  "%s with %j does the same on a sheet, on an elephant and in a fight",
  (name, args, before, after) => {
    const onSheet = (warrior, address) => {
      const { request } = rolled(warriorActions, warrior, OWNER, name, { ...args, ...address });
      expect(() => perform(warriorActions, warrior, playing(id), request)).toThrow("not yours");
      return warriorSchema.parse(perform(warriorActions, warrior, OWNER, overTheWire(request)).after);
    };
    const elephant = { ...newWarrior("elephant"), crew: [{ ...figure, ...before }] };
    expect(onSheet({ ...kleon, ...before })).toMatchObject(after);
    expect(onSheet(elephant, { rider: 0 }).crew[0]).toMatchObject(after);
    expect(who(act(his(before), name, { ...args, id }), "Kleon").figure).toMatchObject(after);
  },
);

test.each([
  ["begin", { serial: "0123456789ab" }, base, "begun already"],
  ["nextTurn", { ending: 1 }, { ...base, turn: 2 }, "It is turn 2"],
  ["pass", { id }, { ...base, turn: 0 }, "not begun"],
  ["strike", { id, target: foe, situation: PLAIN }, { ...base, ended: true }, "is over"],
  ["endFight", {}, { ...base, ended: true }, "is over"],
  ["fightOn", {}, base, "not ended"],
  ["rollFalls", {}, base, "No one is falling"],
  ["standUp", { id }, base, "standing already"],
  ["standUp", { id }, his({ hits: 20, posture: "fallen" }), "He is dead"],
  ["chooseTarget", { id, target: id }, base, "himself"],
  ["chooseTarget", { id, target: 999 }, base, "no longer in the fight"],
  ["changeSide", { id, side: 999 }, base, "no longer there"],
  ["ready", { id, slot: { ...slot, at: 9 } }, base, "no longer there"],
])("%s is refused when it does not fit the fight", (name, args, fight, why) => {
  expect(asking(fight, OWNER, name, args)).toThrow(Refusal);
  expect(asking(fight, OWNER, name, args)).toThrow(why);
});

test("a player aims at a figure as she sees him, and is told if that has changed", () => {
  const ambush = act(base, "reveal", { id: who(base, "Neolithic 1").id, revealed: false });
  const args = { id, target: { number: 3, name: "Neolithic" } };
  expect(who(act(ambush, "chooseTarget", args, playing(id)), "Kleon").target).toBe(foe);
  expect(asking(base, playing(id), "chooseTarget", args)).toThrow("Choose again");
});

test("a label does not name a figure who is out of sight", () => {
  const label = (fight) => prepare(allActions, fight, OWNER, "posture", { id, posture: "prone" }).label;
  expect(label(base)).toBe("Kleon: Now prone");
  expect(label(act(base, "reveal", { id, revealed: false }))).toBe("A figure: Now prone");
});
