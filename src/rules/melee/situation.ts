import * as z from "zod/mini";
import { wholeField } from "../fields";
import { type Armor, armorOf, type Shield, shieldOf } from "./armor";
import { coveringShield, readyWeapon } from "./carried";
import type { HouseRules } from "./editions";
import { peopleOf } from "./peoples";
import { rearPikes, strikingDistance } from "./reach";
import type { Figure } from "./schema";
import { FACINGS, type Facing } from "./stats";
import { FOE_STRENGTHS, type FoeStrength, MAX_EXTRA_HEXES } from "./weapons";
import { isDown } from "./wounds";

export type AttackKind = "strike" | "throw" | "shot";

export const ATTACK_NAMES: Record<AttackKind, string> = { strike: "Strike", throw: "Throw", shot: "Shoot" };
export const CHARGES = ["none", "charging", "standing"] as const;
export const MAX_RANGE = 99;
export const MAX_MODIFIER = 20;

export const COVERS = ["none", "kneeling", "prone"] as const;
/** How a target lies behind a body. */
export type Cover = (typeof COVERS)[number];

/** What the attacker knows of his foe. With no `armor` it is unknown, and the foe takes off his own. */
export type Target = {
  name?: string;
  armor?: Armor;
  shield?: Shield;
  st?: number;
  guard?: Figure["guard"];
  fallen?: boolean;
  cover?: Cover;
  /** How many pikes from the ranks behind him reach a striker so many hexes off. */
  rearPikesAt?: (distance: number) => number;
  riding?: boolean;
  multiHex?: boolean;
};

/** What holds for one attack only. The optional parts overrule what the target says. */
export type Situation = {
  kind: AttackKind;
  facing: Facing;
  hexes: number;
  megahexes: number;
  charge: (typeof CHARGES)[number];
  modifier: number;
  /** The foe defends against a strike, or dodges a throw or shot. */
  defends?: boolean;
  fallen?: boolean;
  cover?: Cover;
  rearPikes?: number;
  foeStrength?: FoeStrength;
  /** These three overrule what the attacker's own figure says. */
  chokeUp?: number;
  onBody?: boolean;
  phalanx?: boolean;
};

export const situationSchema = z.strictObject({
  kind: z.enum(["strike", "throw", "shot"]),
  facing: z.enum(FACINGS),
  hexes: wholeField(1, MAX_RANGE),
  megahexes: wholeField(0, MAX_RANGE),
  charge: z.enum(CHARGES),
  modifier: wholeField(-MAX_MODIFIER, MAX_MODIFIER),
  defends: z.optional(z.boolean()),
  fallen: z.optional(z.boolean()),
  cover: z.optional(z.enum(COVERS)),
  rearPikes: z.optional(wholeField(0, MAX_EXTRA_HEXES)),
  foeStrength: z.optional(z.enum(FOE_STRENGTHS)),
  chokeUp: z.optional(wholeField(0, MAX_EXTRA_HEXES)),
  onBody: z.optional(z.boolean()),
  phalanx: z.optional(z.boolean()),
});

export const PLAIN: Situation = {
  kind: "strike",
  facing: "front",
  hexes: 1,
  megahexes: 1,
  charge: "none",
  modifier: 0,
};

/** The ways he can attack with what he holds. The first is the usual one. */
export function attackKinds(figure: Figure, rules: HouseRules): [AttackKind, ...AttackKind[]] {
  const weapon = figure.grappling ? undefined : readyWeapon(figure, rules);
  if (weapon?.missile) return ["shot"];
  return weapon?.thrown ? ["strike", "throw"] : ["strike"];
}

function coverOf({ pair, posture, behindBody }: Figure): Cover {
  if (pair === "archer") return "kneeling";
  if (pair === "pikeman" && posture !== "standing") return "prone";
  if (!behindBody || posture === "standing") return "none";
  return posture === "kneeling" ? "kneeling" : "prone";
}

export const targetOf = (figure: Figure, rules: HouseRules): Target => ({
  name: figure.name.trim(),
  armor: armorOf(figure.armor, rules),
  shield: coveringShield(figure, rules),
  st: figure.st,
  guard: figure.guard,
  fallen: isDown(figure, rules),
  cover: coverOf(figure),
  rearPikesAt: (distance) => rearPikes(figure, rules, distance),
  riding: figure.mount === "riding",
  multiHex: Boolean(peopleOf(figure.people).scores),
});

export const describedTarget = (
  armor: Figure["armor"],
  shield: Figure["shield"],
  rules: HouseRules,
): Target => ({
  armor: armorOf(armor, rules),
  shield: shieldOf(shield),
});

function strengthBeside({ st }: Figure, foe = st): FoeStrength {
  if (foe === st) return "equal";
  return foe < st ? "weaker" : "stronger";
}

/** Fills in from the target whatever the situation leaves open. */
export const settle = (figure: Figure, target: Target, situation: Situation): Required<Situation> => ({
  ...situation,
  defends: situation.defends ?? target.guard === (situation.kind === "strike" ? "defend" : "dodge"),
  fallen: situation.fallen ?? Boolean(target.fallen),
  cover: situation.cover ?? target.cover ?? "none",
  rearPikes:
    situation.rearPikes ??
    ((situation.facing === "front" && target.rearPikesAt?.(strikingDistance(figure))) || 0),
  foeStrength: situation.foeStrength ?? strengthBeside(figure, target.st),
  chokeUp: situation.chokeUp ?? figure.chokeUp,
  onBody: situation.onBody ?? figure.onBody,
  phalanx: situation.phalanx ?? figure.phalanx,
});
