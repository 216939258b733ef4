// The rules page's numbers that no table holds. Each is read off the rule itself, run on a plain figure.
import { formatRoll, SIDES } from "../../../rules/dice";
import { addWeapon } from "../../../rules/melee/carried";
import type { HouseRules } from "../../../rules/melee/editions";
import { fall } from "../../../rules/melee/elephant";
import { newFigure } from "../../../rules/melee/kit";
import { planAttack } from "../../../rules/melee/plan";
import { type Figure, MAX_SCORE } from "../../../rules/melee/schema";
import { PLAIN, type Situation } from "../../../rules/melee/situation";
import { adjDX } from "../../../rules/melee/stats";
import type { WeaponId } from "../../../rules/melee/weapons";
import { reelsAt, stateOf } from "../../../rules/melee/wounds";
import { drive } from "../../../rules/procedure";
import { signed } from "../../../rules/text";

const SCORES = Array.from({ length: MAX_SCORE + 1 }, (_, score) => score);

export function figuresFor(rules: HouseRules) {
  const man = newFigure("custom", rules);
  const needed = (weapon: WeaponId, figure: Partial<Figure>, situation: Partial<Situation>) =>
    planAttack(addWeapon({ ...man, ...figure }, weapon), {}, { ...PLAIN, ...situation }, rules).needed.value;
  const shift = (figure: Partial<Figure>, situation: Partial<Situation> = {}, weapon: WeaponId = "spear") =>
    signed(needed(weapon, figure, situation) - needed(weapon, { armor: figure.armor ?? "none" }, {}));
  const shot = (situation: Partial<Situation>, figure: Partial<Figure> = {}) =>
    shift(figure, { kind: "shot", ...situation }, "light-crossbow");
  const left = (st: number) => ({ ...man, hits: man.st - st });
  const weakAt = SCORES.findLast((st) => adjDX(left(st), rules).value < man.dx) ?? 0;
  const rangeStep = SCORES.findLast((megahexes) => shot({ megahexes }) === signed(0)) ?? 0;
  const worstFall = drive(fall({ ...man, mount: "riding" }, rules), ({ dice }) => dice * SIDES);
  return {
    man,
    giant: { ...man, st: SCORES.find((st) => reelsAt({ ...man, st }) > reelsAt(man)) ?? 0 },
    unconsciousAt: SCORES.find((st) => stateOf(left(st), rules) === "unconscious") ?? 0,
    fallDamage: formatRoll({ dice: 1, adds: worstFall.after.hits - SIDES }),
    kneelingCover: shot({ cover: "kneeling" }),
    sheet: [
      ["Pike ready, in bronze and in phalanx", shift({ armor: "bronze", phalanx: true }, {}, "hoplite-pike")],
      [
        "Macedonian pike ready, in armour that costs DX (in place of the line above)",
        signed(needed("macedonian-pike", { armor: "bronze" }, {}) - needed("spear", { armor: "bronze" }, {})),
      ],
      ["A Nubian’s club, a Scythian’s longbow", shift({ people: "nubian" }, {}, "club")],
      ["Reeling", shift({ reeling: true })],
      [`ST down to ${weakAt} or less`, shift({ hits: man.st - weakAt })],
    ],
    attack: [
      ["Strike or throw from the side", shift({}, { facing: "side" })],
      ["Strike or throw from the rear, or at a fallen foe", shift({}, { facing: "rear" })],
      ["Pole weapon standing against a charge", shift({}, { charge: "standing" })],
      ["Hand to hand", shift({ grappling: true })],
      ["Attacker stands on a body", shift({ onBody: true })],
      ["Choke-up, for each extra hex", shift({ chokeUp: 1 })],
      ["Each rear-rank pike that reaches the striker", shift({}, { rearPikes: 1 })],
      ["Throw, for each hex", shift({}, { kind: "throw" })],
      [
        `Shot, for each ${rangeStep} megahexes or part, past the first ${rangeStep}`,
        shot({ megahexes: rangeStep + 1 }),
      ],
      ["Crossbow shot while prone (not the Persian bow)", shot({}, { posture: "prone" })],
      ["Shot at a foe prone behind a body", shot({ cover: "prone" })],
    ],
  };
}
