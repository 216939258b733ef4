import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { capitalise, plural, unsigned } from "../../text";
import { SPAN_HOURS } from "../../units";
import { canAct, hasHealed, isDead, isHurt, mustBeAble } from "../character/condition";
import { afterRespite } from "../character/respite";
import { formatWounds } from "../character/wounds";
import { MAX_AGE, type Psion } from "../schema";
import { levelOf, talentLevels, withLevel } from "../talents";
import { afterHours } from "../uses/time";
import { gainExperience, monthlyThrows } from "./experience";
import { MAX_HOURS } from "./schema";

export const HOURS_IN = { ...SPAN_HOURS, year: 12 * SPAN_HOURS.month };
export type Unit = keyof typeof HOURS_IN;
export const UNITS = Object.keys(HOURS_IN) as Unit[];

export const CALENDAR =
  "A day has 24 hours, a week 7 days, a month 30 days and a year 12 months. Age rises with each new year.";
export const MAX_WAIT = 999;
export const YEARS_TO_PRIME = 10;

/** The clock as a date: "Year 1, month 5, day 2, 06:00". */
export function formatClock(hours: number) {
  const { day, month, year } = HOURS_IN;
  const nth = (unit: number, within: number) => unsigned(Math.floor((hours % within) / unit) + 1);
  return `Year ${nth(year, Infinity)}, month ${nth(month, year)}, day ${nth(day, month)}, ${String(hours % day).padStart(2, "0")}:00`;
}

/** Whether a student or ward, ten years after training began, has talents to raise to the rating. */
export const primeOffered = (psion: Psion) =>
  psion.rules === "burke" &&
  canAct(psion) &&
  psion.standing !== null &&
  psion.trainingBegan !== null &&
  !psion.primeAnswered &&
  psion.hours - psion.trainingBegan >= YEARS_TO_PRIME * HOURS_IN.year &&
  monthlyThrows(psion).length > 0;

export function answerPrime(psion: Psion, raise: boolean): Report<Psion> {
  mustBeAble(psion);
  if (!primeOffered(psion))
    throw new Refusal("That comes once, ten years after a student’s or ward’s training began.");
  let after = { ...psion, primeAnswered: true };
  if (!raise)
    return headed(
      report(after, "The talents stay as they are."),
      "Ten years on",
      "The talents stay as they are",
    );
  for (const [talent] of talentLevels(psion)) after = withLevel(after, talent, psion.rating ?? 0);
  return headed(
    report(after, `Ten years on, every talent rises to the rating, ${psion.rating}.`),
    "Ten years on",
    `Every talent rises to ${psion.rating}`,
  );
}

/** The most notable thing that time has brought, if anything. */
export function newsOfTime(before: Psion, after: Psion) {
  const risen = talentLevels(after).filter(([talent, level]) => level > levelOf(before, talent));
  const [first, another] = risen;
  if (another) return `${risen.length} talents rise`;
  if (first) return `${capitalise(first[0])} rises to ${first[1]}`;
  if (hasHealed(before, after)) return isHurt(after) ? formatWounds(after) : "Every wound is healed";
  if (after.age > before.age) return `Age is now ${after.age}`;
  if (before.drug && !after.drug) return "The drug wears off";
  return after.spent < before.spent
    ? plural(before.spent - after.spent, "point returns", "points return")
    : undefined;
}

/** Moves the clock on, with all that time brings: recovery, birthdays and each month's experience. */
export function* passTime(psion: Psion, count: number, unit: Unit): Procedure<Report<Psion>> {
  if (!Number.isInteger(count) || count < 1 || count > MAX_WAIT)
    throw new Refusal(`Let from 1 to ${MAX_WAIT} ${unit}s pass.`);
  return yield* passSpan(psion, count, unit);
}

/** Any number of hours, told in the largest unit that divides it. */
export function passHours(psion: Psion, hours: number) {
  const unit = UNITS.findLast((each) => hours % HOURS_IN[each] === 0) ?? "hour";
  return passSpan(psion, hours / HOURS_IN[unit], unit);
}

function* passSpan(psion: Psion, count: number, unit: Unit): Procedure<Report<Psion>> {
  const span = count * HOURS_IN[unit];
  const hours = psion.hours + span;
  const crossed = (length: number) => Math.floor(hours / length) - Math.floor(psion.hours / length);
  const rested = afterHours({ ...psion, hours }, span);
  const age = psion.age + (isDead(rested.after) ? 0 : crossed(HOURS_IN.year));
  if (age > MAX_AGE) throw new Refusal(`That is too long: age stops at ${MAX_AGE}.`);
  if (hours > MAX_HOURS) throw new Refusal("That is too long: the calendar ends first.");
  const calm = afterRespite({ ...rested.after, age }, span);
  const { after, log } = yield* gainExperience(calm.after, crossed(HOURS_IN.month));
  const verdict = plural(count, `${unit} passes`, `${unit}s pass`);
  const made = report(
    after,
    `${verdict}. ${formatClock(hours)}.${age > psion.age ? ` Age is now ${age}.` : ""}`,
    ...rested.log,
    ...calm.log,
    ...log,
    primeOffered(after) &&
      !primeOffered(psion) &&
      "Ten years since training began: the talents may rise to the rating.",
  );
  return headed(made, verdict, newsOfTime(psion, after) ?? formatClock(hours));
}
