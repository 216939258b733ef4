import { sumOf } from "../../numbers";
import { type Procedure, thrownBy } from "../../procedure";
import { type Report, report } from "../../report";
import { isDead, PHYSICAL, pointsLeft, standing } from "../character/condition";
import { placeWound, suffer } from "../character/damage";
import { beltRound } from "../character/zentag";
import type { Psion } from "../schema";
import { amend, fighterOf, nameOf } from "./fighters";
import { shownName } from "./order";
import type { Falling, Fighter, Firefight } from "./schema";

export const ROUNDS_IN_MINUTE = 4;
export const STUN_ROUNDS = 10 * ROUNDS_IN_MINUTE;

/** The app puts each lot where there is most to take it, which keeps a fighter up the longest. */
export function placeAll({ after, log }: Report<Psion>): Report<Psion> {
  const [most] = standing(after).sort((one, other) => pointsLeft(after, other) - pointsLeft(after, one));
  if (!after.unplaced.length) return report(after, ...log);
  if (!most) return report({ ...after, unplaced: [] }, ...log, "Nothing is left to wound.");
  const next = placeWound(after, most);
  return placeAll(report(next.after, ...log, ...next.log));
}

function* wound(fighter: Fighter, sheet: Psion, lots: number[], told: string) {
  const made = yield* thrownBy(shownName(fighter), suffer(sheet, lots, `${nameOf(fighter)}: ${told}`));
  return fighter.player ? made : placeAll(made);
}

function killed(sheet: Psion): Psion {
  const wounds = { ...sheet.wounds };
  for (const id of PHYSICAL) wounds[id] += pointsLeft(sheet, id);
  return { ...sheet, wounds, unplaced: [], running: [] };
}

function* land(fight: Firefight, { on, lots, drops }: Falling): Procedure<Report<Firefight>> {
  const fighter = fighterOf(fight, on);
  const name = nameOf(fighter);
  if (isDead(fighter.sheet)) return report(fight);
  if (drops === "dead")
    return report(amend(fight, on, { sheet: killed(fighter.sheet) }), `${name} drops dead.`);
  const made = lots.length
    ? yield* wound(fighter, fighter.sheet, lots, `${sumOf(lots)} wounds.`)
    : report(fighter.sheet);
  const stun = drops &&
    !isDead(made.after) && {
      stunnedUntil: Math.max(fighter.stunnedUntil ?? 0, fight.round + 1 + STUN_ROUNDS),
    };
  return report(amend(fight, on, { sheet: made.after, ...stun }), ...made.log, stun && `${name} collapses.`);
}

/** A belt takes the round's energy all at once, or has a quiet round. */
function* chargeBelt(fight: Firefight, id: number): Procedure<Report<Firefight>> {
  const fighter = fighterOf(fight, id);
  const { sheet } = fighter;
  const energy = sumOf(fight.falling.flatMap((each) => (each.on === id && each.energy ? each.lots : [])));
  if (!sheet.belt || !(energy || sheet.belt.charge)) return report(fight);
  const { belt, lots, told } = yield* thrownBy(
    shownName(fighter),
    beltRound(sheet.belt, energy, sheet.bloodied),
  );
  const made = yield* wound(fighter, { ...sheet, belt }, isDead(sheet) ? [] : lots, told);
  return report(amend(fight, id, { sheet: made.after }), ...made.log);
}

/** Lands the round's wounds in the order rolled, and then the energy in each belt. */
export function* landAll(fight: Firefight): Procedure<Report<Firefight>> {
  let made = report(fight);
  const add = ({ after, log }: Report<Firefight>) => report(after, ...made.log, ...log);
  for (const falling of fight.falling) if (!falling.energy) made = add(yield* land(made.after, falling));
  for (const { id } of fight.fighters) made = add(yield* chargeBelt(made.after, id));
  return { ...made, after: { ...made.after, falling: [] } };
}
