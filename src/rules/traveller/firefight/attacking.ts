import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { plural } from "../../text";
import {
  afterFiring,
  amendItem,
  attackerOf,
  holding,
  inHandOf,
  reloaded,
  targetOf,
  wornBy,
} from "../combat/arms";
import {
  type AttackPlan,
  explainPlan,
  harmOf,
  hitsOf,
  planAttack,
  shotsFor,
  throwAttack,
} from "../combat/attack";
import { ruled } from "../combat/house";
import type { Situation } from "../combat/schema";
import { isLaser, neighborsOf } from "../combat/weapons";
import { rangeBetween } from "./bands";
import { amend, blowsLeft, fighterOf, inRound, isAble, nameOf, stateOf } from "./fighters";
import { isSurprised, mustBeUnderWay, overruling, shownName, whyIdle } from "./order";
import type { Fighter, Firefight } from "./schema";

/** What the attacker or the referee chooses. The rest of the situation comes from the fight. */
export type Choices = Pick<Situation, "single" | "strike" | "weakened" | "modifier">;

/** A blow that spends none of his Endurance. */
const isFree = (fight: Firefight, target: Fighter, { weakened }: Choices) =>
  ruled(fight.house, "freeBlows") > 0 && (weakened || isSurprised(fight, target) || !isAble(target));

export function planFor(
  fight: Firefight,
  fighter: Fighter,
  target: Fighter,
  choices: Choices,
  neighbor = false,
): AttackPlan {
  const { house, light } = fight;
  const weakened = choices.weakened || (!blowsLeft(fighter) && !isFree(fight, target, choices));
  const situation = {
    ...choices,
    weakened,
    neighbor,
    light,
    cover: target.cover,
    drawing: fighter.round.drew,
  };
  const { strength, dexterity } = fighter.began;
  const attacker = {
    ...attackerOf(fighter.sheet, situation, { player: fighter.player, house }),
    strength,
    dexterity,
  };
  const { parry, ...standing } = targetOf(target.sheet, { player: target.player, house });
  const range = rangeBetween(fight, fighter, target);
  const defence = { ...standing, evades: target.round.evades, ...(isAble(target) && { parry }) };
  const plan = planAttack(attacker, defence, range ?? "very-long", situation, house);
  const name = nameOf(target);
  const whyNot = [
    !neighbor && whyIdle(fight, fighter),
    (!range || stateOf(target) === target.gone) && `${name} is out of reach.`,
    stateOf(target) === "dead" && `${name} is dead.`,
    ...plan.whyNot,
  ];
  return { ...plan, whyNot: whyNot.flatMap((why) => why || []) };
}

/** Those whom the referee would most likely name as neighbours: the target's side in his band, the unhit first. */
export function likelyNeighbors(fight: Firefight, fighter: Fighter, target: Fighter, choices: Choices) {
  const most = neighborsOf(inHandOf(fighter.sheet).weapon.id, choices, fight.house);
  const hit = new Set(fight.falling.map(({ on }) => on));
  const beside = fight.fighters
    .filter(
      (each) => each !== target && each !== fighter && each.side === target.side && each.band === target.band,
    )
    .sort((one, other) => Number(hit.has(one.id)) - Number(hit.has(other.id)));
  const found: Fighter[] = [];
  for (const each of beside)
    if (found.length < most && isAble(each) && !planFor(fight, fighter, each, choices, true).whyNot.length)
      found.push(each);
  return found;
}

/** Throws at one victim, and queues what hits him for the round's end. */
function* throwAt(fight: Firefight, by: Fighter, victim: Fighter, plan: AttackPlan) {
  const hitBefore =
    victim.sheet.bloodied ||
    fight.falling.some(({ on, lots, energy }) => on === victim.id && lots.length && !energy);
  const throws = yield* throwAttack(plan, {
    at: `${shownName(victim)}, for ${shownName(by)}`,
    dieByDie: (hit) => hitBefore || hit > 0,
  });
  const hits = hitsOf(throws);
  const falling = hits.map((lots) => ({ on: victim.id, lots, ...(plan.absorbed && { energy: true }) }));
  let after = { ...fight, falling: [...fight.falling, ...falling] };
  const clad = plan.wearsAblat && hits.length > 0 && wornBy(victim.sheet);
  if (clad)
    after = amend(after, victim.id, {
      sheet: amendItem(victim.sheet, clad.at, { ablatHits: Math.min(99, clad.ablatHits + hits.length) }),
    });
  const log = [`At ${nameOf(victim)}: ${explainPlan(plan)}`, ...throws.map(({ told }) => told)];
  return { after, log, hits: hits.length, harm: harmOf(throws) };
}

export type Order = Choices & { id: number; target: number; neighbors?: number[]; overruled?: boolean };

export function* attack(
  fight: Firefight,
  { id, target: aim, neighbors = [], overruled, ...choices }: Order,
): Procedure<Report<Firefight>> {
  mustBeUnderWay(fight);
  const [fighter, target] = [fighterOf(fight, id), fighterOf(fight, aim)];
  if (new Set([id, aim, ...neighbors]).size < neighbors.length + 2)
    throw new Refusal("Choose someone else as the target.");
  const { name: weaponName, weapon } = inHandOf(fighter.sheet);
  const victims = [target, ...neighbors.map((each) => fighterOf(fight, each))];
  const plans = victims.map((victim, at) => planFor(fight, fighter, victim, choices, at > 0));
  const most = neighborsOf(weapon.id, choices, fight.house);
  const tooMany = most > 0 && neighbors.length > most && `It reaches at most ${plural(most, "neighbour")}.`;
  const ruling = overruling(fighter, [...new Set(plans.flatMap(({ whyNot }) => whyNot)), tooMany], overruled);

  let after = fight;
  const results: { log: string[]; hits: number; harm: number }[] = [];
  for (const [at, victim] of victims.entries()) {
    const result = yield* throwAt(after, fighter, victim, plans[at] as AttackPlan);
    after = result.after;
    results.push(result);
  }
  const hits = results.reduce((sum, each) => sum + each.hits, 0);
  const [{ blow, absorbed }] = plans as [AttackPlan];
  const shots = blow && !hits ? 0 : shotsFor(weapon.id, choices);
  const spendsBlow = blow && blowsLeft(fighter) > 0 && !isFree(fight, target, choices);
  after = amend(inRound(after, id, { acted: true, fought: true }), id, {
    sheet: afterFiring(fighter.sheet, shots, fight.house),
    blowsSpent: fighter.blowsSpent + Number(spendsBlow),
    target: aim,
  });
  if (after.surprise && !blow && !isLaser(weapon.id))
    after = { ...after, surprise: { ...after.surprise, noise: true } };

  const harm = results.reduce((sum, each) => sum + each.harm, 0);
  const verdict = !hits
    ? "Miss"
    : absorbed
      ? `Absorbed: ${harm}`
      : `${hits > 1 ? `${hits} hits` : "Hit"}: ${harm}`;
  const struck = victims.filter((_, at) => results[at]?.hits);
  const whom = struck.length > 1 ? `${struck.length} of them` : shownName(struck[0] ?? target);
  const opening = `${nameOf(fighter)} ${blow ? "strikes" : "fires"} at ${nameOf(target)}: ${weaponName}.`;
  const made = report(after, opening, ruling, ...results.flatMap(({ log }) => log));
  return headed(made, verdict, `${shownName(fighter)} ${hits ? "hits" : "misses"} ${whom}`);
}

/** Reloading takes the place of the attack. */
export function reload(fight: Firefight, id: number, overruled?: boolean) {
  mustBeUnderWay(fight);
  const fighter = fighterOf(fight, id);
  const ruling = overruling(fighter, [whyIdle(fight, fighter)], overruled);
  const after = amend(inRound(fight, id, { acted: true }), id, { sheet: reloaded(fighter.sheet) });
  const { name } = inHandOf(fighter.sheet);
  const detail = fighter.revealed ? `${nameOf(fighter)}: ${name}` : shownName(fighter);
  return headed(report(after, `${nameOf(fighter)} reloads: ${name}.`, ruling), "Reloaded", detail);
}

/** Takes another weapon in hand. Once the fight has begun, an attack with it this round is at the DM for drawing. */
export function draw(fight: Firefight, id: number, name: string) {
  const fighter = fighterOf(fight, id);
  const sheet = holding(fighter.sheet, name);
  const held = inHandOf(sheet);
  const drew =
    fight.round > 0 &&
    held.at !== undefined &&
    (fighter.round.drew || held.at !== inHandOf(fighter.sheet).at);
  const after = amend(inRound(fight, id, { drew }), id, { sheet });
  return headed(
    report(after, `${nameOf(fighter)} has ${name} in hand.`),
    `${fighter.revealed ? name : "A weapon"} in hand`,
    shownName(fighter),
  );
}
