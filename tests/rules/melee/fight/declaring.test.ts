import { expect, test } from "vitest";
import { movingOrder } from "../../../../src/rules/melee/fight/declared";
import { amend } from "../../../../src/rules/melee/fight/fighters";
import { addTroops, nameOf } from "../../../../src/rules/melee/fight/joining";
import { waiting } from "../../../../src/rules/melee/fight/order";
import { addSide } from "../../../../src/rules/melee/fight/sides";
import { setRevealed } from "../../../../src/rules/melee/fight/sight";
import { argsOf, tableView, tableViewSchema } from "../../../../src/rules/melee/fight/table";
import { bandOf } from "../../../../src/rules/melee/fight/together";
import { PLAIN } from "../../../../src/rules/melee/situation";
import { OWNER } from "../../../../src/rules/seat";
import { act, allActions, muster, playing, rolled, who } from "./support";

const base = muster("2 hoplites", "2 peltasts");
const legacy = { ...base, rules: { ...base.rules, edition: "legacy" } };
const [one, two, foe, other] = base.fighters.map(({ id }) => id);
const declare = (fight, id, option, target) => act(fight, "declare", { ids: [id].flat(), option, target });
const made = (fight, name, args) => rolled(allActions, fight, OWNER, name, args).made;
const strike = (fight, id, target, more) => made(fight, "strike", { id, target, situation: PLAIN, ...more });
const queue = (fight) => waiting(fight).map(nameOf);

test("the winner of initiative picks its place, once a turn, and can pick again", () => {
  const fight = act(base, "rollInitiative");
  const [winner, loser] = fight.initiative.ranking;
  expect(fight.initiative.rolls[0].at(-1)).toBeGreaterThan(fight.initiative.rolls[1].at(-1));
  expect(() => act(fight, "rollInitiative")).toThrow("rolled already");
  expect(() => act(fight, "pickPlace", { side: loser, place: 0 })).toThrow("not that side’s turn");
  const picked = act(fight, "pickPlace", { side: winner, place: 1 });
  expect(movingOrder(picked)).toEqual([loser, winner]);
  expect(act(picked, "pickAgain")).toEqual(fight);
});

test("a guard is up before a faster foe strikes, spends the go, and can be taken back", () => {
  const fight = declare(base, [one, two], "defend");
  expect(queue(fight)).toEqual(["Peltast 1", "Peltast 2"]);
  const { request } = rolled(allActions, fight, OWNER, "strike", {
    id: foe,
    target: one,
    situation: PLAIN,
  });
  expect(request.dice[0].dice).toBe(4);
  expect(declare(fight, [one, two]).fighters).toEqual(base.fighters);
  expect(queue(declare(fight, one, "charge"))).toContain("Hoplite 1");
});

test("a charge counts between the charger and the one he charged, and no one else", () => {
  const fight = declare(base, foe, "charge", two);
  const as = (charge, id, target) => strike(base, id, target, { situation: { ...PLAIN, charge } }).log;
  expect(who(fight, "Hoplite 2").target).toBe(foe);
  expect(strike(fight, two, foe).log).toEqual(as("standing", two, foe));
  expect(strike(fight, two, other).log).toEqual(as("none", two, other));
  expect(strike(fight, one, foe).log).toEqual(as("none", one, foe));
  expect(strike(fight, two, foe, { noCharge: true }).log).toEqual(as("none", two, foe));
  expect(strike(declare(fight, two, "charge", other), two, foe).log).toEqual(as("none", two, foe));
  const sure = amend(base, one, { figure: { ...base.fighters[0].figure, dx: 24 } });
  expect(strike(declare(sure, one, "charge", foe), one, foe).log.join()).toContain("doubled for the charge");
});

test("in a band, each has his own charge", () => {
  const fight = act(act(declare(base, foe, "charge", two), "pass", { id: foe }), "pass", { id: other });
  const { log } = made(fight, "strikeTogether", { ids: [one, two], situation: PLAIN });
  expect(log.join().match(/needing \d+/g)).toEqual(["needing 7", "needing 9"]);
});

test("poles in or against a charge act first under the legacy rules alone", () => {
  expect(queue(declare(base, two, "charge"))).toEqual(queue(base));
  expect(queue(legacy)[0]).toBe("Peltast 1");
  expect(queue(declare(legacy, foe, "charge", two)).slice(0, 2)).toContain("Hoplite 2");
  const charging = declare(legacy, two, "charge", foe);
  expect(queue(charging).indexOf("Hoplite 2")).toBeLessThan(queue(charging).indexOf("Peltast 2"));
  expect(queue(declare(charging, two))).toEqual(queue(legacy));
});

test("one who disengages does so at his go, and does not attack", () => {
  const fight = declare(base, other, "disengage");
  expect(queue(fight)).toEqual(queue(base));
  expect(() => strike(fight, other, one)).toThrow("does not attack");
  expect(bandOf(fight, who(fight, "Peltast 1"), PLAIN).map(nameOf)).toEqual(["Peltast 1"]);
  expect(made(fight, "pass", { id: other }).verdict).toBe("Disengages");
  expect(tableView(fight, playing(other)).next.remedy).toMatchObject({ label: "Disengage", name: "pass" });
});

test("all of it lapses with the turn", () => {
  const fight = declare(declare(declare(base, one, "dodge"), two, "disengage"), foe, "charge");
  const next = act(act(fight, "rollInitiative"), "nextTurn", { ending: 1 });
  expect(JSON.stringify(next)).not.toMatch(/initiative|option|charges|dodge/);
});

test.each([
  [muster("scythian", "hoplite"), "defend", undefined, "cannot defend with"],
  [muster("scythian", "hoplite"), "charge", undefined, "cannot charge with"],
  [act(base, "posture", { id: one, posture: "prone" }), "disengage", undefined, "must stand"],
  [act(base, "pass", { id: one }), "dodge", undefined, "already acted"],
  [base, "charge", two, "only a foe"],
  [{ ...base, arena: { radius: 8 } }, "dodge", undefined, "with miniatures"],
])("what the rules forbid is refused with its cause (%#)", (fight, option, target, why) => {
  expect(() => declare(fight, one, option, target)).toThrow(why);
});

test("a player declares until the first go, and sees her odds against a charge", () => {
  const seat = playing(one);
  const request = { name: "declare", args: { ids: [{ number: 1, name: "Hoplite 1" }], option: "defend" } };
  const guarded = act(base, "declare", argsOf(base, seat, request), seat);
  expect(tableView(guarded, seat).opening.declarers).toMatchObject([{ number: 1, declared: "defend" }]);
  const late = act(guarded, "pass", { id: foe });
  expect(tableView(late, seat).opening.declarers).toEqual([]);
  expect(() => argsOf(late, seat, request)).toThrow("only the referee");
  expect(() => act(late, "declare", { ids: [one] }, seat)).toThrow("not yours");
  const needs = (fight) => Number.parseInt(tableView(fight, seat).next.ways[0].aims[0].odds[0].needs, 10);
  expect(needs(declare(base, foe, "charge", one))).toBe(needs(base) + 2);
});

test("a side out of sight leaves no mark on a seat's view, whatever it rolls or declares", () => {
  const wider = addSide(legacy);
  const side = wider.sides[2].id;
  const joined = addTroops(wider, side, [{ count: 1, people: "neolithic" }]).after;
  const lurker = joined.fighters.at(-1).id;
  const ordered = (fight, ranking, places) => ({ ...fight, initiative: { ranking, places, moved: [] } });
  const hidden = ordered(setRevealed(joined, lurker, false), [side, 2, 1], []);
  const view = (fight) => tableViewSchema.parse(tableView(fight, playing(one)));
  expect(view(hidden)).toEqual(view(ordered(legacy, [2, 1], [])));
  const first = made(hidden, "pickPlace", { side, place: 0 });
  const second = made(first.after, "pickPlace", { side: 2, place: 2 });
  const charge = made(second.after, "declare", { ids: [lurker], option: "charge", target: one });
  expect([first, second, charge].map(({ detail }) => detail)).toEqual([
    undefined,
    "To move: Side 1, then Side 2",
    undefined,
  ]);
  expect(view(charge.after)).toEqual(view(ordered(legacy, [2, 1], [1, 0])));
  expect(view(declare(charge.after, two, "charge", lurker))).toEqual(view(charge.after));
});
