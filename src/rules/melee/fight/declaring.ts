// Saying who charges, dodges, defends or disengages, with miniatures.
import { headed, Refusal, type Report, report } from "../../report";
import { capitalise, listOf } from "../../text";
import { readyWeapon } from "../carried";
import { actionObjection, guardObjection, setGuard } from "../turn";
import { discreet, targetFor } from "./acts";
import { chargeOn } from "./charges";
import { DECLARATIONS, type Declaration, declaredText } from "./declared";
import { aimAt, fighterAt, findFighter } from "./fighters";
import { nameOf } from "./joining";
import type { Fight, Fighter } from "./schema";
import { isFighting } from "./sides";
import { inSight } from "./sight";

/** Why he may not declare this, if he may not. What he has declared already is no obstacle. */
function declarationObjection({ rules }: Fight, fighter: Fighter, option?: Declaration) {
  const figure = setGuard(fighter.figure, "none", rules);
  const spent = actionObjection(figure, rules);
  if (spent || !option) return spent;
  if (figure.grappling) return `He cannot ${option} in hand to hand.`;
  if (option === "dodge" || option === "defend") return guardObjection(figure, option, rules);
  if (figure.mount !== "none") return `A rider cannot ${option}.`;
  if (figure.posture !== "standing") return `He must stand to ${option}.`;
  const weapon = readyWeapon(figure, rules);
  return option === "charge" && weapon?.missile
    ? `He cannot charge with the ${weapon.name} ready.`
    : undefined;
}

export const declarationsOpen = (fight: Fight, fighter: Fighter) =>
  DECLARATIONS.filter((option) => !declarationObjection(fight, fighter, option));

export const canBeCharged = (fight: Fight, { side }: Fighter, foe: Fighter) =>
  foe.side !== side && isFighting(fight, foe);

/** His usual target. One in sight picks among those in sight, so that his choice betrays no one. */
function usualFoe(fight: Fight, fighter: Fighter) {
  const known = fight.fighters.filter((each) => inSight(fight, each) || !inSight(fight, fighter));
  const last = findFighter(fight, fighter.charges ?? fighter.target);
  const target = last && canBeCharged(fight, fighter, last) ? last.id : undefined;
  return targetFor({ ...fight, fighters: known }, { ...fighter, target });
}

/** The charger aims at his foe, and a pole that can meet the charge turns on him unless it has one to meet already. */
function withAims(fight: Fight, id: number, target: number) {
  const aimed = aimAt(fight, id, target);
  const [charger, foe] = [fighterAt(fight, id), fighterAt(fight, target)];
  const meets =
    readyWeapon(foe.figure, fight.rules)?.pole &&
    chargeOn(foe, charger) === "standing" &&
    inSight(fight, charger) &&
    findFighter(fight, foe.target)?.charges !== target;
  return meets ? aimAt(aimed, target, id) : aimed;
}

function declareOne(fight: Fight, id: number, option?: Declaration, target?: number): Fight {
  const fighter = fighterAt(fight, id);
  const why = declarationObjection(fight, fighter, option);
  if (why) throw new Refusal(`${nameOf(fighter)}: ${why}`);
  const { option: _, charges: __, ...plain } = fighter;
  const put = (changes: Partial<Fighter>, guard: Fighter["figure"]["guard"] = "none") => {
    const changed = { ...plain, ...changes, figure: setGuard(plain.figure, guard, fight.rules) };
    return { ...fight, fighters: fight.fighters.map((each) => (each === fighter ? changed : each)) };
  };
  if (option === "disengage") return put({ option });
  if (option !== "charge") return put({}, option);
  const foe = target ? fighterAt(fight, target) : usualFoe(fight, fighter);
  if (!foe) throw new Refusal(`${nameOf(fighter)} has no foe in sight to charge.`);
  if (!canBeCharged(fight, fighter, foe))
    throw new Refusal("He can charge only a foe who is still fighting.");
  return withAims(put({ option, charges: foe.id }), id, foe.id);
}

/** Replaces what these figures have declared. With no `option` it takes that back. */
export function declare(fight: Fight, ids: number[], option?: Declaration, target?: number): Report<Fight> {
  const after = ids.reduce((latest, id) => declareOne(latest, id, option, target), fight);
  const them = ids.map((id) => fighterAt(after, id));
  const lines = them.map((each) => `${nameOf(each)} ${declaredText(after, each, nameOf) ?? "acts as usual"}`);
  const made = headed(
    report(after, ...lines.map((line) => `${line}.`)),
    capitalise(option ?? "taken back"),
    lines[1] ? listOf(them.map(nameOf)) : lines[0],
  );
  return discreet(after, [...ids, ...them.flatMap(({ charges }) => charges ?? [])], made);
}
