import { type Derived, derive, explain, term } from "../../derived";
import type { Roll } from "../../dice";
import { sumOf } from "../../numbers";
import { chanceOfTotal } from "../../odds";
import type { Procedure } from "../../procedure";
import { capitalise, unsigned } from "../../text";
import { throwDamage } from "../character/damage";
import { WEAPON_BONUS } from "../character/zentag";
import { rangeName } from "../ranges";
import { type CombatHouse, ruled } from "./house";
import type { Situation, Weapon } from "./schema";
import {
  BURST_SHOTS,
  isBurst,
  isGun,
  isLaser,
  neighborsOf,
  numbersFor,
  parriesAs,
  suitsAlloy,
  weaponName,
} from "./weapons";
import type { Armor, CombatRange, WeaponId } from "./weaponTable";

export const TO_HIT = 8;
export const UNTRAINED_DM = -5;
export const UNTRAINED_PARRY_DM = 3;
export const DRAWING_DM = -3;
export const EVADING_DMS: Record<CombatRange, number> = {
  close: -1,
  short: -1,
  medium: -2,
  long: -4,
  "very-long": -4,
};
export const BELT_DMS = { blow: -1, bodyPistol: -5, slug: -8 };

/** A level of null is untrained. */
export type Skill = { name: string; level: number | null };

export type Attacker = {
  strength: number;
  dexterity: number;
  weapon: Weapon;
  skill: Skill;
  /** His own belt shields him. */
  belt?: boolean;
  /** Left out, the gun is loaded. */
  shots?: number;
};

export type Target = {
  armor: Armor;
  armorDm?: number;
  ablatHits?: number;
  /** What he holds, and his level for a parry with it. Left out, he does not parry. */
  parry?: { weapon: WeaponId; level: number | null };
  evades?: boolean;
  belt?: boolean;
};

export type AttackPlan = {
  /** Why the rules forbid it. The table can overrule. */
  whyNot: string[];
  dm: Derived;
  /** What the bare 2d must show. */
  needed: number;
  /** That one throw hits. */
  chance: number;
  throws: number;
  damage: Roll;
  blow: boolean;
  /** Its hits go into the target's belt. */
  absorbed: boolean;
  /** Each hit wears the target's ablat. */
  wearsAblat: boolean;
};

const CHANCES = Array.from({ length: 14 }, (_, needed) => chanceOfTotal(2, (total) => total >= needed));
const chanceToThrow = (needed: number) => (needed <= 2 ? 1 : (CHANCES[needed] ?? 0));

const isBlow = (id: WeaponId, { strike }: Situation) =>
  !isGun(id) || (id === "laser-pike" && Boolean(strike));

/** The shots that an attack needs. A laser pike's blow spends its one only if it hits. */
export const shotsFor = (id: WeaponId, situation: Situation) =>
  !isGun(id) ? 0 : isBurst(id, situation) ? BURST_SHOTS : 1;

function objections(
  { weapon: { id }, belt, shots }: Attacker,
  target: Target,
  situation: Situation,
  house?: CombatHouse,
) {
  const needs = shotsFor(id, situation);
  return [
    id === "smg" && situation.single && !ruled(house, "smgSingle") && "An SMG fires only bursts.",
    belt && isGun(id) && !isLaser(id) && "A slug thrower cannot fire from inside a shield belt.",
    shots !== undefined &&
      shots < needs &&
      (shots
        ? `A burst needs ${needs} shots, and ${shots} ${shots > 1 ? "are" : "is"} left.`
        : "It is empty."),
    situation.neighbor && !neighborsOf(id, situation, house) && "Only a burst or a shotgun hits a neighbour.",
    situation.neighbor &&
      target.evades &&
      ruled(house, "evadersSpared") > 0 &&
      "An evader is never a neighbour.",
  ];
}

function parryTerm({ parry, evades }: Target, house?: CombatHouse) {
  if (evades || !parry || !parriesAs(parry.weapon, house)) return undefined;
  return parry.level === null ? term("untrained defender", UNTRAINED_PARRY_DM) : term("parry", -parry.level);
}

function beltDm(id: WeaponId, blow: boolean) {
  if (blow) return BELT_DMS.blow;
  return isLaser(id) ? 0 : id === "body-pistol" ? BELT_DMS.bodyPistol : BELT_DMS.slug;
}

/** One attack on one target, before any dice. */
export function planAttack(
  attacker: Attacker,
  target: Target,
  range: CombatRange,
  situation: Situation = {},
  house?: CombatHouse,
): AttackPlan {
  const { weapon, skill } = attacker;
  const { id } = weapon;
  const blow = isBlow(id, situation);
  const own = numbersFor(weapon, house, blow);
  const dms = id === "auto-rifle" && situation.single ? numbersFor({ ...weapon, id: "rifle" }, house) : own;
  const [scoreName, score] = blow ? ["Strength", attacker.strength] : ["Dexterity", attacker.dexterity];
  const laserShot = isLaser(id) && !blow;
  const ablat = laserShot && target.armor === "ablat";
  const wear = ablat
    ? Math.min((target.ablatHits ?? 0) * ruled(house, "ablatWear"), Math.max(0, dms.none - dms.ablat))
    : 0;
  const alloy = Boolean(weapon.alloy) && suitsAlloy(id);
  const burst = isBurst(id, situation);
  const dm = derive(
    term(target.armor === "none" ? "No armour" : capitalise(target.armor), dms[target.armor]),
    term("the armour's own", target.armorDm ?? 0),
    term("worn ablat", wear),
    term(`${rangeName(range)} range`, dms[range] ?? 0),
    term(`${scoreName} ${score}`, score < own.needs ? own.needsDm : score >= own.best ? own.bestDm : 0),
    skill.level === null ? term("untrained", UNTRAINED_DM) : term(skill.name, skill.level),
    alloy && term("alloy", WEAPON_BONUS),
    blow && id === "laser-pike" && term("laser pike", WEAPON_BONUS),
    blow && situation.weakened && term("weakened", own.weakDm),
    blow && parryTerm(target, house),
    target.evades && term("evading", EVADING_DMS[range]),
    target.belt && term("shield belt", beltDm(id, blow)),
    situation.cover && term(situation.cover, ruled(house, situation.cover)),
    situation.light &&
      !blow &&
      range !== "close" &&
      range !== "short" &&
      term(situation.light, ruled(house, situation.light)),
    situation.drawing && term("drawing", DRAWING_DM),
    situation.neighbor && burst && term("neighbour", ruled(house, "neighborDm")),
    term("modifier", situation.modifier ?? 0),
  );
  const outOfRange = dms[range] === undefined && `${weaponName(id)}: no attack at ${rangeName(range)} range.`;
  const needed = TO_HIT - dm.value;
  return {
    whyNot: [outOfRange, ...objections(attacker, target, situation, house)].flatMap((why) => why || []),
    dm,
    needed,
    chance: chanceToThrow(needed),
    throws: burst && !situation.neighbor ? 2 : 1,
    damage: { dice: numbersFor(weapon, house).dice, adds: alloy ? WEAPON_BONUS : 0 },
    blow,
    absorbed: isLaser(id) && Boolean(target.belt),
    wearsAblat: ablat && !target.belt,
  };
}

/** One throw, and the lots in which its wounds or energy fall if it hit. */
export type Throw = { rolled: number; lots?: number[]; told: string };

type Telling = {
  /** Names the target in the dice prompt. */
  at?: string;
  /** Whether the wounds of this hit, counting from 0, are placed a die at a time. */
  dieByDie?: (hit: number) => boolean;
};

export function* throwAttack(plan: AttackPlan, { at, dieByDie }: Telling = {}): Procedure<Throw[]> {
  const throws: Throw[] = [];
  for (let number = 1; number <= plan.throws; number++) {
    const which = plan.throws > 1 ? `, throw ${number} of ${plan.throws}` : "";
    const rolled = yield { dice: 2, why: `To hit${at ? ` ${at}` : ""}: ${unsigned(plan.needed)}+${which}` };
    const against = `Rolled ${rolled}, needing ${unsigned(plan.needed)}+`;
    if (rolled < plan.needed) {
      throws.push({ rolled, told: `${against}: a miss.` });
      continue;
    }
    const singly = !plan.absorbed && Boolean(dieByDie?.(hitsOf(throws).length));
    const { lots, rolled: faces } = yield* throwDamage(
      plan.damage,
      singly,
      plan.absorbed ? "Energy" : "Wounds",
    );
    const what = plan.absorbed ? "energy into the belt" : "wounds";
    throws.push({ rolled, lots, told: `${against}: a hit, for ${sumOf(lots)} ${what} (rolled ${faces}).` });
  }
  return throws;
}

export const hitsOf = (throws: readonly Throw[]) => throws.flatMap(({ lots }) => (lots ? [lots] : []));
export const harmOf = (throws: readonly Throw[]) => sumOf(hitsOf(throws).flat());

/** The working of a plan: "8+ with DM +2 (Mesh 0, short range +1, Rifle +1)". */
export const explainPlan = ({ dm }: AttackPlan) =>
  `${TO_HIT}+, with DMs of ${unsigned(dm.value)} (${explain(dm)}).`;
