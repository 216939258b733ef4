// What must hold of any fight on a map. It reads the stored fight with geometry of its own, and calls no rule of the map.
import { readyWeapon } from "../../../../src/rules/melee/carried";
import { movement } from "../../../../src/rules/melee/stats";

const STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
];
const toward = ([q, r], facing) => [q + STEPS[facing % 6][0], r + STEPS[facing % 6][1]];
const apart = ([q, r], [x, y]) => (Math.abs(q - x) + Math.abs(r - y) + Math.abs(q + r - x - y)) / 2;
const isBig = ({ figure }) => figure.people === "elephant";
const hexes = (each, { at, facing } = each.spot) =>
  isBig(each) ? [at, ...[2, 3, 4].map((by) => toward(at, facing + by))] : [at];
const gap = (one, other) => Math.min(...hexes(one).flatMap((a) => hexes(other).map((b) => apart(a, b))));
const isUp = ({ figure }) => figure.posture === "standing" || figure.posture === "kneeling";
const fights = ({ rules }, { figure }) => figure.st - figure.hits > (rules.edition === "classic" ? 1 : 0);
const afoot = (fight) => fight.fighters.filter((each) => fights(fight, each) && each.figure.mount === "none");
const find = (fight, id) => fight.fighters.find((each) => each.id === id);

/** The rules that this state breaks. */
export function faultsOf(fight) {
  const faults = [];
  const check = (each, holds, rule) => holds || faults.push(`${each.id}: ${rule}`);
  const inside = (hex) => apart(hex, [0, 0]) <= fight.arena.radius;
  const figures = afoot(fight);
  const pikes = figures.filter(
    ({ figure }) => figure.posture === "standing" && readyWeapon(figure, fight.rules)?.pike,
  );
  const taken = new Map();
  for (const each of figures)
    for (const hex of hexes(each)) {
      const other = taken.get(hex.join());
      check(each, !other || other.grapples === each.id, "one figure to a hex");
      taken.set(hex.join(), each);
    }
  for (const each of fight.fighters) {
    const { figure, spot, side } = each;
    const foe = find(fight, each.grapples);
    const elephant = find(fight, each.rides);
    check(each, hexes(each).every(inside), "inside the arena");
    check(
      each,
      figure.weapons.every(({ lost, lies, ready }) => (lost ? lies && inside(lies) && !ready : !lies)),
      "a lost weapon lies in the arena",
    );
    check(each, !figure.extension || (isUp(each) && figures.includes(each)), "extension 0 unless upright");
    check(
      each,
      figure.extension <= (readyWeapon(figure, fight.rules)?.extraHexes ?? 0),
      "extension within reach",
    );
    check(each, figure.grappling === Boolean(foe), "hand to hand has a foe");
    check(
      each,
      !foe ||
        (foe.grapples === each.id &&
          foe.side !== side &&
          !gap(each, foe) &&
          !isUp(each) &&
          figures.includes(each)),
      "hand to hand is mutual, prone and in one hex",
    );
    check(each, figure.mount !== "falling", "no rider hangs in the air");
    check(
      each,
      figure.mount !== "riding" || (figures.includes(elephant) && isUp(elephant) && !gap(each, elephant)),
      "a rider is on a standing elephant",
    );
    const ranked =
      pikes.includes(each) &&
      pikes.some(
        (other) => other.side === side && other.spot.facing === spot.facing && gap(each, other) === 1,
      );
    check(each, figure.phalanx === ranked, "phalanx follows the positions");
  }
  return faults;
}

const HEX_LIMITS = {
  ready: 2,
  missile: 1,
  shift: 1,
  defend: 1,
  "change-weapon": 1,
  disengage: 1,
  "last-shot": 0,
  stand: 0,
  "pick-up": 0,
};

const inFrontOf = (fight, each) =>
  afoot(fight).filter(
    (foe) =>
      foe.side !== each.side &&
      isUp(foe) &&
      [5, 0, 1].some((by) => !apart(toward(foe.spot.at, foe.spot.facing + by), each.spot.at)),
  );

/** The rules that this act broke. */
export function breachesOf(before, [name, args], after) {
  const faults = [];
  const check = (each, holds, rule) => holds || faults.push(`${each.id}: ${rule}`);
  const moving = name === "move" || name === "moveBody";
  for (const [at, was] of before.fighters.entries()) {
    const now = after.fighters[at];
    if (now === was) continue;
    const { figure, move, option } = now;
    const went = apart(was.spot.at, now.spot.at);
    check(now, figure.hits >= was.figure.hits, "wounds stay");
    if (moving && move && !was.move) {
      const { value: ma } = movement(was.figure, before.rules);
      const kept =
        option in HEX_LIMITS
          ? move.steps <= HEX_LIMITS[option]
          : move.cost <= (option === "move" ? ma : Math.floor(ma / 2));
      check(now, kept && went <= move.steps && move.steps <= move.cost, `the limit of ${option}`);
      check(now, !went || was.figure.posture === "standing", "only the standing move");
      const engagers = isBig(was) ? [] : inFrontOf(before, was);
      check(
        now,
        engagers.every((foe) => went <= 1 && gap(now, foe) <= gap(was, foe)),
        "the engaged only shift",
      );
      for (const foe of afoot(after).filter((each) => each.side !== now.side && gap(now, each) === 1))
        for (const bearer of [foe, now])
          check(bearer, !bearer.figure.extension || bearer.figure.chokeUp, "no pike stays out next to a foe");
    } else if (was.figure.mount === "none" && !isBig(was))
      check(
        now,
        went <= (["move", "push", "deed"].includes(name) ? 1 : 0) || was.fell,
        "no one else goes far",
      );
  }
  const actor = find(before, args.id);
  if (name === "attack" || (name === "deed" && args.deed.is !== "land"))
    check(actor, fights(before, actor) && !actor.figure.turn.acted, "one action a turn");
  if (name === "attack" && !actor.grapples)
    check(
      actor,
      (actor.move?.steps ?? 0) <= Math.max(1, movement(actor.figure, before.rules).value / 2),
      "no attack after a full move",
    );
  const weapons = ({ fighters }) => fighters.reduce((sum, { figure }) => sum + figure.weapons.length, 0);
  if (weapons(before) !== weapons(after)) faults.push("no weapon comes or goes");
  return faults;
}
