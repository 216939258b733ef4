import * as z from "zod/mini";
import { wholeField } from "../../fields";
import { sumOf } from "../../numbers";
import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { isDead, PHYSICAL } from "../character/condition";
import { throwDamage } from "../character/damage";
import { nameOfUse, quote, type Use } from "../cost";
import { ATTACKS, POWER_IDS, POWERS } from "../powers";
import { RANGES } from "../ranges";
import type { Psion } from "../schema";
import { ASSAULT_ADDS, perform } from "../uses/perform";
import { MAX_POINTS } from "../uses/schema";
import { ownShields, pierce, pierceChance, type Shields, shieldStrength } from "../uses/shield";
import { openly, rangeOver, rangeTo, stopIn, withBoost } from "./control";
import { amend, fighterOf, inRound, nameOf, sideName, stateOf } from "./fighters";
import { mustBeUnderWay, overruling, shownName, whyIdle } from "./order";
import { type Falling, type Fighter, type Firefight, idField, MAX_BAND } from "./schema";

const INJURY = 12;

/** The range is that to the `target`, or to the `band` that a teleport goes to, and otherwise `range`. */
export const powerOrderSchema = z.strictObject({
  id: idField,
  power: z.enum(POWER_IDS),
  target: z.optional(idField),
  band: z.optional(wholeField(-MAX_BAND, MAX_BAND)),
  range: z.optional(z.enum(RANGES)),
  kg: z.optional(z.number().check(z.gte(0))),
  points: z.optional(wholeField(1, MAX_POINTS)),
  device: z.optional(z.int()),
  mend: z.optional(z.enum(PHYSICAL)),
  overruled: z.optional(z.boolean()),
});

export type PowerOrder = z.infer<typeof powerOrderSchema>;

/** What the fight's own copies do not show: the whole of a secret psion, and of a secret victim. */
export type Unseen = { psion?: Psion; victim?: Psion };

export const needsVictim = (power: Use["power"]) => power in ATTACKS || power === "mind-control";
export const isTeleport = (power: Use["power"]) => POWERS[power].talent === "teleportation";

/** Any stored character may have a hidden shield, which only the referee's own screen can try. */
export const isForReferee = (power: Use["power"], { source }: Fighter) =>
  needsVictim(power) && Boolean(source);

const bothShields = (one: Shields, other: Shields): Shields => ({
  naturalShield: Math.max(one.naturalShield ?? 0, other.naturalShield ?? 0),
  artificialShield: one.artificialShield || other.artificialShield,
});

/** A use before any dice. `barred` is an objection that the table cannot overrule. */
export function planPower(fight: Firefight, order: PowerOrder, unseen: Unseen = {}) {
  const { id, target, band, overruled: _, ...chosen } = order;
  const fighter = fighterOf(fight, id);
  const psion = unseen.psion ?? fighter.sheet;
  const { power } = order;
  const aimed = target !== undefined && !isTeleport(power) && POWERS[power].talent !== "awareness";
  const victim = aimed ? fighterOf(fight, target) : undefined;
  const goal = isTeleport(power) ? band : undefined;
  const range = victim
    ? rangeTo(fight, fighter, victim)
    : goal !== undefined && rangeOver(fight, Math.abs(goal - fighter.band));
  const shown = victim ? ownShields(victim.sheet) : {};
  const shields = victim && unseen.victim ? bothShields(shown, ownShields(unseen.victim)) : shown;
  const use: Use = { ...chosen, ...(range && { range }), ...shown };
  const { cost, whyNot } = quote(psion, { ...use, ...shields });
  const shield = shieldStrength(psion, shields);
  const name = victim && nameOf(victim);
  const barred = [
    needsVictim(power) && (!victim || victim === fighter) && "Choose someone else as the victim.",
    needsVictim(power) && victim && isDead(victim.sheet) && `${name} is dead.`,
    power === "mind-control" && victim?.turned && `${name} is already under control.`,
    (!cost || isDead(psion)) && whyNot.join(" "),
  ].find(Boolean);
  const hindered = [
    whyIdle(fight, fighter),
    victim && stateOf(victim) === victim.gone && `${name} is out of reach.`,
  ];
  return {
    fighter,
    psion,
    victim,
    goal,
    use,
    cost,
    shields,
    shield,
    /** The shield that counts is one that the fight does not show. */
    veiled: shield > shieldStrength(psion, shown),
    chance: power in ATTACKS ? pierceChance(psion, shields) : undefined,
    barred: barred || undefined,
    hindered,
    whyNot: barred ? [barred] : [...hindered, ...whyNot].flatMap((why) => why || []),
  };
}

/** A use's effect on the fight, and apart from that its effect on the psion, with the account of it. */
export function* cast(fight: Firefight, order: PowerOrder, unseen: Unseen = {}) {
  mustBeUnderWay(fight);
  const { id, power, overruled } = order;
  const { fighter, psion, victim, goal, use, shields, shield, veiled, ...plan } = planPower(
    fight,
    order,
    unseen,
  );
  if (plan.barred || (plan.whyNot.length && !overruled)) throw new Refusal(plan.whyNot.join(" "));
  const ruling = overruling(fighter, plan.hindered, overruled);
  const name = victim ? nameOf(victim) : "";
  let after = inRound(fight, id, { acted: true });
  let working: string | undefined;

  function* blast(paid: Psion): Procedure<Report<Psion>> {
    const on = victim?.id ?? 0;
    const { works, why } = yield* pierce(paid, shields);
    working = shield ? why : undefined;
    const told = (!veiled || unseen.psion) && working;
    if (!works)
      return headed(report(paid, told, `${name} is unharmed.`), veiled ? "No effect" : "The shield holds");
    const hitBefore =
      victim?.sheet.bloodied ||
      fight.falling.some((each) => each.on === on && each.lots.length && !each.energy);
    const { lots } =
      power === "assault"
        ? yield* throwDamage({ dice: 2, adds: ASSAULT_ADDS }, Boolean(hitBefore), "Wounds from the assault")
        : { lots: power === "injure" ? [INJURY] : [] };
    const falling: Falling = {
      on,
      lots,
      drops: power === "kill" ? "dead" : "unconscious",
      ...(!unseen.psion && { by: id }),
    };
    after = { ...after, falling: [...after.falling, falling] };
    const wounds = lots.length ? `, with ${sumOf(lots)} wounds` : "";
    return headed(
      report(paid, told, `At the round's end ${name} is ${falling.drops}${wounds}.`),
      `${nameOfUse(use)} strikes home`,
    );
  }

  let made = yield* perform(psion, use, overruled, power in ATTACKS ? blast : undefined);
  if (victim && power === "mind-control") {
    const held = {
      id: victim.id,
      range: use.range ?? "close",
      ...(victim.sheet.artificialShield && { despiteShield: true }),
    };
    const running = made.after.running.map((each) =>
      psion.running.includes(each) ? each : { ...each, victim: held },
    );
    const told = `${name} acts for ${sideName(fight, fighter.side)}.`;
    made = { ...made, after: { ...made.after, running }, log: [...made.log, told] };
    const turned = { from: victim.side, ...(!unseen.psion && { by: id }) };
    after = amend(after, victim.id, { side: fighter.side, turned });
  }
  if (goal !== undefined) {
    const { huddle: _left, ...apart } = fighterOf(after, id);
    after = {
      ...after,
      fighters: after.fighters.map((each) => (each.id === id ? { ...apart, band: goal } : each)),
    };
  }
  const opening = `${nameOf(fighter)} uses ${nameOfUse(use, psion)}${victim ? ` on ${name}` : ""}.`;
  const account: Report<Psion> = {
    ...made,
    ...report(made.after, opening, ruling, ...made.log),
    detail: victim
      ? `${shownName(fighter)} at ${shownName(victim)}`
      : `${shownName(fighter)}: ${made.detail}`,
  };
  return { after: withBoost(after, id, power, order.points ?? 1), account, veiled, working };
}

/** A fighter uses a power of his own sheet's, in place of his attack. */
export function* castOpenly(fight: Firefight, order: PowerOrder): Procedure<Report<Firefight>> {
  const { after, account } = yield* cast(fight, order);
  return { ...account, after: amend(after, order.id, { sheet: account.after }) };
}

/** Stopping a power takes no time. */
export function stopPower(fight: Firefight, id: number, power: number) {
  mustBeUnderWay(fight);
  const fighter = fighterOf(fight, id);
  return headed(openly(id, stopIn(fight, id, fighter.sheet, power)), "A power stops", shownName(fighter));
}
