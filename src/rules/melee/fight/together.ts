import type { Procedure } from "../../procedure";
import { headed, type Line, Refusal, type Report, report } from "../../report";
import { plural } from "../../text";
import { readyWeapon } from "../carried";
import { objection } from "../objection";
import { type Situation, targetOf } from "../situation";
import { type Blow, blowIn, discreet, targetFor } from "./acts";
import { withCharge } from "./charges";
import { fighterAt, findFighter } from "./fighters";
import { nameOf } from "./joining";
import { speedOf, waiting } from "./order";
import type { Fight, Fighter } from "./schema";
import { isFighting } from "./sides";
import { inSight } from "./sight";

/** Whom he would attack, if that is a foe in sight and the rules allow it. */
function openTarget(fight: Fight, fighter: Fighter, situation: Situation) {
  const { rules } = fight;
  const foe = targetFor(fight, fighter);
  if (fighter.option === "disengage") return undefined;
  if (!foe || foe.side === fighter.side || !inSight(fight, foe)) return undefined;
  return objection(fighter.figure, targetOf(foe.figure, rules), situation, rules) ? undefined : foe;
}

const kindOf = (fight: Fight, fighter: Fighter) =>
  [fighter.figure.people, readyWeapon(fighter.figure, fight.rules)?.name, inSight(fight, fighter)].join();

/**
 * The figures of his side, people and weapon who can make this attack now, in their order, or none if he is not
 * among them. None of them goes before a foe whose place is earlier, or before a faster friend.
 */
export function bandOf(fight: Fight, leader: Fighter, situation: Situation, queue = waiting(fight)) {
  const kind = kindOf(fight, leader);
  const band: Fighter[] = [];
  let passedOver: number | undefined;
  for (const each of queue) {
    if (each.side !== leader.side || (passedOver !== undefined && speedOf(fight, each) < passedOver)) break;
    if (kindOf(fight, each) === kind && openTarget(fight, each, situation)) band.push(each);
    else passedOver ??= speedOf(fight, each);
  }
  return band.includes(leader) ? band : [];
}

type Thrown = Blow & { dice: NonNullable<Report<Fight>["dice"]> };

/** Has each throw of a blow say whose it is, for a table that rolls its own dice, and keeps the throws. */
function* thrownBy(name: string, procedure: Procedure<Blow>): Procedure<Thrown> {
  const dice = [];
  let step = procedure.next(0);
  while (!step.done) {
    const why = `${name}. ${step.value.why}`;
    const total = yield { ...step.value, why };
    dice.push({ dice: step.value.dice, why, total });
    step = procedure.next(total);
  }
  return { ...step.value, dice };
}

/** The throws of the most telling blow come first, so that the strip never shows a miss beside "3 of 5 hit". */
const bestFirst = (blows: Thrown[]) =>
  [...blows]
    .sort(({ result: a }, { result: b }) => b.wounds - a.wounds || Number(b.hit) - Number(a.hit))
    .flatMap(({ dice }) => dice);

function summary(before: Fight, after: Fight, blows: Blow[]) {
  const count = (has: (result: Blow["result"]) => boolean) =>
    blows.filter(({ result }) => has(result)).length;
  const hits = count(({ hit }) => hit);
  const broken = count(({ breaks }) => breaks);
  const wounds = blows.reduce((sum, { result }) => sum + result.wounds, 0);
  const felled = before.fighters.filter(
    (each) => isFighting(before, each) && !isFighting(after, fighterAt(after, each.id)),
  );
  const details = [
    wounds ? `${wounds} damage` : "No harm",
    felled.length > 0 && `${felled.length} down`,
    broken > 0 && (felled.length ? `${broken} broken` : `${plural(broken, "weapon")} broken`),
  ];
  return [`${hits || "None"} of ${blows.length} hit`, details.filter(Boolean).join(" · ")] as const;
}

/** Each attacks his own target once. One whose target has fallen takes another, or keeps his go if there is none. */
export function* attackTogether(
  fight: Fight,
  ids: readonly number[],
  situation: Situation,
): Procedure<Report<Fight>> {
  const band = bandOf(fight, fighterAt(fight, ids[0] ?? 0), situation).filter(({ id }) => ids.includes(id));
  if (band.length !== ids.length) throw new Refusal("These figures cannot all act together now.");
  const blows: Thrown[] = [];
  const log: Line[] = [];
  let after = fight;
  for (const { id } of band) {
    const fighter = fighterAt(after, id);
    const foe = openTarget(after, fighter, situation);
    if (!foe) {
      log.push(`${nameOf(fighter)} has no one left to attack.`);
      continue;
    }
    const blow = yield* thrownBy(
      `${nameOf(fighter)} at ${nameOf(foe)}`,
      blowIn(after, id, foe.id, withCharge(after, id, foe.id, situation)),
    );
    blows.push(blow);
    log.push(...blow.made.log);
    after = blow.made.after;
  }
  const made = headed({ ...report(after, ...log), dice: bestFirst(blows) }, ...summary(fight, after, blows));
  const targets = ids.flatMap((id) => findFighter(after, fighterAt(after, id).target)?.id ?? []);
  return discreet(after, [...ids, ...targets], made);
}
