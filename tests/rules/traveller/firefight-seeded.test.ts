import { expect, test } from "vitest";
import { Refusal } from "../../../src/rules/report";
import { OWNER } from "../../../src/rules/seat";
import { seededDie } from "../../../src/rules/seeded";
import { PHYSICAL } from "../../../src/rules/traveller/character/condition";
import { ARMORS, WEAPON_IDS } from "../../../src/rules/traveller/combat/weaponTable";
import { isAble, stateOf } from "../../../src/rules/traveller/firefight/fighters";
import { sidesStanding, targetFor, yetToAct } from "../../../src/rules/traveller/firefight/order";
import { waitingToPlace } from "../../../src/rules/traveller/firefight/rounds";
import { firefightSchema, TERRAINS } from "../../../src/rules/traveller/firefight/schema";
import { POWER_IDS } from "../../../src/rules/traveller/powers";
import { fightOf, person, request } from "./firefights";

const ROUNDS = 5;
const GIFTS = { "mind-blast": 9, telepathy: 10, awareness: 9, teleportation: 9 };

const checked = new WeakSet();
function hasUndefined(value) {
  if (typeof value !== "object" || !value || checked.has(value)) return value === undefined;
  checked.add(value);
  return Object.values(value).some(hasUndefined);
}

function faultOf(before, fight) {
  if (hasUndefined(fight)) return "an undefined is stored";
  if (fight.round < before.round || fight.round > before.round + 1) return "the round jumps";
  if (Boolean(fight.landed) !== waitingToPlace(fight).length > 0) return "the round waits for nobody";
  if ((fight.ended || fight.landed || fight.round > before.round) && fight.falling.length)
    return "a wound is lost";
  for (const [at, fighter] of fight.fighters.entries()) {
    const { id, sheet, turned, player, gone } = fighter;
    const dead = stateOf(fighter) === "dead";
    if (stateOf(before.fighters[at]) === "dead" && !dead) return "the dead rise";
    if (dead && (sheet.running.length || sheet.unplaced.length)) return "the dead are busy";
    if (!player && sheet.unplaced.length) return "a non-player places wounds";
    if (player && gone === "fled") return "a player flees";
    const telepath = turned && fight.fighters.find((each) => each.id === turned.by);
    if (turned && !fight.landed && !telepath.sheet.running.some(({ victim }) => victim?.id === id))
      return "nobody holds a controlled fighter";
    if (turned && (fight.ended || (fight.round > before.round && (dead || !isAble(telepath)))))
      return "control outlasts its end";
  }
}

function playOut(seed, seen) {
  const die = seededDie(seed);
  const below = (count) => (die() * 216 + die() * 36 + die() * 6 + die()) % count;
  const pick = (list) => list[below(list.length)];
  const anyone = (_, at) =>
    person(`No. ${at}`, {
      weapon: pick(WEAPON_IDS),
      armor: die() > 3 ? pick(ARMORS) : "",
      fighter: { player: die() > 4 },
      artificialShield: die() > 5,
      ...(die() > 4 && { belt: { mode: "shield", charge: below(31), quiet: false } }),
      ...(die() > 4 && { rating: 9 + die(), talents: GIFTS, rules: die() > 1 ? "burke" : "book3" }),
    });
  const side = () => Array.from({ length: seed % 200 ? 1 + below(3) : 20 }, anyone);
  let fight = fightOf(side(), side(), { round: 0 });
  function must(name, args = {}, seat = OWNER) {
    const { after, verdict } = request(fight, seat, name, args, die);
    const fault = verdict ? faultOf(fight, after) : "there is no verdict";
    if (fault) throw new Error(`Seed ${seed}, ${name}: ${fault}.`);
    seen.add(name).add(verdict);
    fight = after;
  }
  function attempt(name, args, seat = OWNER) {
    try {
      must(name, args, seat);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      seen.add("refusal");
    }
  }
  function anything() {
    const [id, target] = [0, 0].map(() => (die() + die() > 2 ? pick(fight.fighters).id : 999));
    const overruled = die() > 4;
    const [name, args] = pick([
      ["attack", { id, target, overruled, neighbors: die() > 4 ? [pick(fight.fighters).id] : [] }],
      ["usePower", { id, target, overruled, power: pick(POWER_IDS), band: below(9), points: die(), kg: 1 }],
      ["stopPower", { id, power: 1 }],
      ["move", { ids: [id], to: pick([{ by: below(7) - 3 }, { touch: target }]), overruled }],
      ["evade", { ids: [id], overruled }],
      ["reload", { id, overruled }],
      ["place", { id, on: pick(PHYSICAL) }],
      ["rejoin", { id }],
      ["volley", { id, target }],
      [pick(["slipAway", "begin", "nonsense"]), {}],
    ]);
    attempt(name, args, die() > 1 ? OWNER : { role: "player", plays: [String(target)] });
  }

  must("begin", { terrain: pick(TERRAINS), ...(die() > 2 && { range: pick(["close", "short", "medium"]) }) });
  while (fight.round <= ROUNDS && sidesStanding(fight).length > 1) {
    for (const fighter of yetToAct(fight)) {
      if (die() > 3) anything();
      const order = { id: fighter.id, target: targetFor(fight, fighter)?.id };
      const power = pick(["stun", "injure", "kill", "assault", "mind-control"]);
      if (fighter.sheet.rating && die() > 2) attempt("usePower", { ...order, power });
      else attempt("attack", order);
    }
    must("endRound");
    while (fight.landed) {
      if (die() > 4) anything();
      else must("place", { id: waitingToPlace(fight)[0].id });
    }
    if (seed % 5 === 0) firefightSchema.parse(fight);
  }
  must("endFight");
  return firefightSchema.parse(fight).ended;
}

test("1,000 seeded firefights reach no illegal state, and can always go on or end", {
  timeout: 120_000,
}, () => {
  const seen = new Set();
  for (let seed = 1; seed <= 1000; seed++) expect(playOut(seed, seen)).toBe(true);
  const met = [
    "refusal",
    "place",
    "stopPower",
    "rejoin",
    "A belt implodes",
    "The shield holds",
    "Mind control",
    "Dead",
  ];
  expect([...seen]).toEqual(expect.arrayContaining(met));
});
