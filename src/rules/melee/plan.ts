import { adjust, type Derived, term } from "../derived";
import type { Roll } from "../dice";
import { Refusal } from "../report";
import { plural } from "../text";
import type { Armor } from "./armor";
import { type Held, readyWeapon } from "./carried";
import type { HouseRules } from "./editions";
import type { Figure } from "./schema";
import { type AttackKind, type Situation, settle, type Target } from "./situation";
import { adjDX, attackBar, stoppedBy } from "./stats";
import { bareHands, CLOSE_DAGGER_DAMAGE, type FoeStrength } from "./weapons";

/** Everything about one attack that is known before the dice. */
export type Plan = {
  kind: AttackKind;
  weapon: Held;
  needed: Derived;
  dice: 3 | 4;
  /** Whether the lowest rolls double and triple the damage. */
  criticals: boolean;
  damage: Roll;
  /** 2 for a pole weapon in a classic charge. */
  chargeFactor: number;
  /** Both are left out when the target's armour is unknown. */
  armor?: Armor;
  stops?: Derived;
};

type Settled = Required<Situation>;

/** Hand to hand he uses a dagger if it is ready, and otherwise his hands. */
export function weaponUsed(figure: Figure, foeStrength: FoeStrength, rules: HouseRules): Held {
  const weapon = readyWeapon(figure, rules);
  if (weapon && (!figure.grappling || weapon.natural)) return weapon;
  return weapon?.dagger
    ? { ...weapon, damage: CLOSE_DAGGER_DAMAGE }
    : { ...bareHands(foeStrength), id: "custom" };
}

function positionTerm({ fallen, facing }: Settled) {
  if (fallen) return term("fallen foe", 4);
  return facing !== "front" && term(`from the ${facing}`, facing === "rear" ? 4 : 2);
}

function termsFor(figure: Figure, weapon: Held, now: Settled, rules: HouseRules) {
  if (now.kind === "shot")
    return [
      term(plural(now.megahexes, "megahex", "megahexes"), Math.min(0, 1 - Math.ceil(now.megahexes / 2))),
      now.cover !== "none" &&
        term(`foe ${now.cover} behind a body`, now.cover === "prone" ? -4 : -rules.kneelingCover),
      weapon.crossbow && figure.posture === "prone" && term("crossbow shot prone", 1),
    ];
  if (now.kind === "throw")
    return [positionTerm(now), term(`thrown ${plural(now.hexes, "hex", "hexes")}`, -now.hexes)];
  if (figure.grappling) return [term("hand to hand", 4)];
  return [
    positionTerm(now),
    weapon.pole && now.charge === "standing" && term("standing against a charge", 2),
    term("choke-up", -now.chokeUp),
    term(plural(now.rearPikes, "rear-rank pike"), -now.rearPikes),
  ];
}

/** Refuses only what cannot be computed. Whether the attack is allowed is for `objection` to say. */
export function planAttack(figure: Figure, target: Target, situation: Situation, rules: HouseRules): Plan {
  if (!canPlan(figure, rules)) throw new Refusal(attackBar(figure, rules));
  const now = settle(figure, target, situation);
  const weapon = weaponUsed(figure, now.foeStrength, rules);
  const legacy = rules.edition === "legacy";
  const charged = weapon.pole && now.kind === "strike" && now.charge !== "none";
  return {
    kind: now.kind,
    weapon,
    needed: adjust(
      adjDX(now.phalanx === figure.phalanx ? figure : { ...figure, phalanx: now.phalanx }, rules),
      ...termsFor(figure, weapon, now, rules),
      now.onBody && term("standing on a body", -2),
      term("the table’s modifier", now.modifier),
    ),
    dice: now.defends ? 4 : 3,
    criticals: legacy || !now.defends,
    damage: charged && legacy ? { ...weapon.damage, dice: weapon.damage.dice + 1 } : weapon.damage,
    chargeFactor: charged && !legacy ? 2 : 1,
    armor: target.armor,
    stops: target.armor && stoppedBy(target.armor, now.facing === "front" ? target.shield : undefined),
  };
}

/** Whether he has anything to attack with. */
export const canPlan = (figure: Figure, rules: HouseRules) =>
  figure.grappling || Boolean(readyWeapon(figure, rules));
