import * as z from "zod/mini";
import { actionOn, noArgs } from "../../action";
import { nameField, wholeField } from "../../fields";
import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { plays, type Seat } from "../../seat";
import { plural, unsigned } from "../../text";
import { isDead, whyUnable } from "../character/condition";
import { rangeName } from "../ranges";
import type { Psion } from "../schema";
import { CHARACTER } from "../view";
import { afterFiring, attackerOf, holding, inHandOf, reloaded, shotsLeft, suitsOf } from "./arms";
import { type AttackPlan, explainPlan, harmOf, hitsOf, planAttack, shotsFor, throwAttack } from "./attack";
import { armorName } from "./listed";
import { situationSchema } from "./schema";
import { ARMORS, COMBAT_RANGES } from "./weaponTable";

const aimSchema = z.strictObject({
  range: z.enum(COMBAT_RANGES),
  armor: z.enum(ARMORS),
  ablatHits: z.optional(wholeField(0, 99)),
  evades: z.optional(z.boolean()),
  belt: z.optional(z.boolean()),
  /** The level that the target parries with, or null if he is untrained. */
  parry: z.optional(z.nullable(wholeField(0, 15))),
  /** Whether she has a player's level 0 in every weapon. Left out, all but a rebel do. */
  player: z.optional(z.boolean()),
  situation: situationSchema,
});

/** An attack from her own sheet, on a target that has no record. */
export type Aim = z.infer<typeof aimSchema>;

export const isPlayers = (psion: Psion, { player }: Pick<Aim, "player">) => player ?? !psion.service;

/** Plans her attacks in one situation, at any armour and range. */
export function plannerOf(psion: Psion, aim: Omit<Aim, "range" | "armor">) {
  const { situation, parry, ablatHits, evades, belt } = aim;
  const house = psion.combatHouse;
  const attacker = attackerOf(psion, situation, { player: isPlayers(psion, aim), house });
  // The attack on the one aimed at has already spent the shots that hit his neighbours.
  const armed = situation.neighbor ? { ...attacker, shots: undefined } : attacker;
  const target = {
    ablatHits,
    evades,
    belt,
    ...(parry !== undefined && { parry: { weapon: "hands" as const, level: parry } }),
  };
  const unable = whyUnable(psion);
  return ({ armor, range }: Pick<Aim, "range" | "armor">): AttackPlan => {
    const plan = planAttack(armed, { ...target, armor }, range, situation, house);
    return unable ? { ...plan, whyNot: [unable, ...plan.whyNot] } : plan;
  };
}

export const chanceOfAHit = ({ chance, throws }: AttackPlan) => 1 - (1 - chance) ** throws;

export const titleOfAim = ({ armor, range }: Pick<Aim, "range" | "armor">) =>
  `${armorName(armor)} at ${rangeName(range)} range`;

export function ammunitionOf(psion: Psion) {
  const left = shotsLeft(inHandOf(psion), psion.combatHouse);
  return left === undefined ? undefined : left ? `${plural(left, "shot")} left` : "Empty";
}

function* attack(psion: Psion, weapon: string, aim: Aim, overruled: boolean): Procedure<Report<Psion>> {
  const held = inHandOf(psion);
  if (held.name !== weapon) throw new Refusal(`${weapon} is no longer in hand.`);
  const plan = plannerOf(psion, aim)(aim);
  const whyNot = plan.whyNot.join(" ");
  if (whyNot && (!overruled || isDead(psion))) throw new Refusal(whyNot);
  const throws = yield* throwAttack(plan);
  const hits = hitsOf(throws).length;
  const free = aim.situation.neighbor || (plan.blow && !hits);
  const after = afterFiring(psion, free ? 0 : shotsFor(held.weapon.id, aim.situation), psion.combatHouse);
  const ammunition = ammunitionOf(after);
  const harm = `${harmOf(throws)} ${plan.absorbed ? "energy" : harmOf(throws) === 1 ? "wound" : "wounds"}`;
  const score = `${throws.map(({ rolled }) => rolled).join(", ")} against ${unsigned(plan.needed)}+`;
  return headed(
    report(
      after,
      `${weapon}. ${titleOfAim(aim)}: ${explainPlan(plan)}`,
      whyNot && `Overruled: ${whyNot}`,
      ...throws.map(({ told }) => told),
      ammunition && `${ammunition}.`,
    ),
    hits ? `${hits > 1 ? "Two hits" : "Hit"}: ${harm}` : "Miss",
    [score, ammunition].filter(Boolean).join(" · "),
  );
}

const action = actionOn<Psion>();
const may = (_: Psion, seat: Seat) => plays(seat, CHARACTER);
const named = z.strictObject({ name: nameField });
const told = (after: Psion, verdict: string, detail?: string) =>
  headed(report(after, `${verdict}.`), verdict, detail);

/** What she does with her weapons and armour on her own sheet. */
export const armsActions = {
  attack: action({
    args: z.strictObject({ weapon: nameField, aim: aimSchema, overruled: z.boolean() }),
    may,
    label: () => "Attack",
    run: (psion, { weapon, aim, overruled }) => attack(psion, weapon, aim, overruled),
  }),
  reload: action({
    args: noArgs,
    may,
    label: () => "Reload",
    run(psion) {
      const after = reloaded(psion);
      return told(after, `Reloaded ${inHandOf(psion).name}`, ammunitionOf(after));
    },
  }),
  hold: action({
    args: named,
    may,
    label: () => "Take in hand",
    run(psion, { name }) {
      const after = holding(psion, name);
      return told(after, after.inHand ? `${name} in hand` : "Bare hands", ammunitionOf(after));
    },
  }),
  wear: action({
    args: named,
    may,
    label: () => "Change armour",
    run(psion, { name }) {
      if (name && !suitsOf(psion).some((suit) => suit.name === name))
        throw new Refusal(`The gear has changed, and ${name} is no longer there.`);
      return told({ ...psion, wearing: name }, name ? `Wearing ${name}` : "No armour");
    },
  }),
};
