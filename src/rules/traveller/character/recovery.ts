import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { listOf, plural } from "../../text";
import type { Psion } from "../schema";
import { isDead, isHurt, PHYSICAL, type Physical, pointsLeft, woundsOf } from "./condition";
import { endFight, formatWounds, healAll } from "./wounds";

const REST_HOURS = 72;
const COMA_HOURS = 3;
const FACILITY_DICE = 5;

const zeroesOf = (psion: Psion) => PHYSICAL.filter((id) => woundsOf(psion, id) && !pointsLeft(psion, id));

/** Wounds that only a facility heals. They stay so after she wakes, and so do any that are added to them. */
const isSerious = (psion: Psion) => Boolean(psion.recovery?.serious) || zeroesOf(psion).length > 1;

/** Nothing heals for the dead, or while a wound waits to be placed. */
const isMending = (psion: Psion) => isHurt(psion) && !isDead(psion) && !psion.unplaced.length;

/** She has one characteristic at 0, and wakes in ten minutes. */
export const isKnockedOut = (psion: Psion) =>
  isMending(psion) && !isSerious(psion) && zeroesOf(psion).length > 0;

/** A new wound starts the count again, and ends a stay in a facility. */
const progressOf = (psion: Psion): NonNullable<Psion["recovery"]> => ({
  hours: 0,
  ...(!psion.bloodied && psion.recovery),
  ...(isSerious(psion) && { serious: true }),
});

/** The hours until one who is seriously wounded wakes, or 0. */
export const hoursInComa = (psion: Psion) =>
  isMending(psion) && isSerious(psion) && zeroesOf(psion).length
    ? Math.max(1, COMA_HOURS - progressOf(psion).hours)
    : 0;

/** The hours until every wound is gone, if time alone will do it. */
function hoursToHeal(psion: Psion) {
  const { hours, serious, due = serious ? undefined : REST_HOURS } = progressOf(psion);
  return isMending(psion) && due ? Math.max(1, due - hours) : undefined;
}

/** Takes points off each wound, leaving no characteristic at 0. */
function eased(psion: Psion, gain: (wound: number) => number): Psion {
  const left = (id: Physical) => {
    const wound = woundsOf(psion, id);
    return wound && wound - Math.max(gain(wound), pointsLeft(psion, id) ? 0 : 1);
  };
  return { ...psion, wounds: Object.fromEntries(PHYSICAL.map((id) => [id, left(id)])) as Psion["wounds"] };
}

/** Records how far her recovery has come, unless there is nothing left to heal. */
function withProgress({ recovery: _, ...psion }: Psion, recovery: Psion["recovery"]): Psion {
  return isHurt(psion) ? { ...psion, recovery } : psion;
}

/** The minutes after a fight: she wakes, and comes halfway back, unless her wounds are serious. */
function rally(psion: Psion): Report<Psion> {
  const wakes = isKnockedOut(psion);
  const rallies = wakes || (psion.bloodied && !isSerious(psion));
  const after = rallies ? eased(psion, (wound) => Math.floor(wound / 2)) : psion;
  return report(
    withProgress(after, wakes ? { hours: 0 } : progressOf(psion)),
    rallies && `${wakes ? "Wakes after 10 minutes, halfway" : "Halfway"} back: ${formatWounds(after)}.`,
  );
}

/** Ends a fight, with the recovery that follows it. */
export function closeFight(psion: Psion): Report<Psion> {
  if (!isMending(psion)) return endFight(psion);
  const { after, log } = rally(psion);
  const ended = endFight(after);
  return headed(
    report(ended.after, ...ended.log, ...log),
    isKnockedOut(psion) ? "Comes round" : "The fight is over",
    formatWounds(after),
  );
}

/** What time does to wounds. It comes to the same in one step as in many. */
export function afterRest(psion: Psion, span: number): Report<Psion> {
  if (!isMending(psion)) return report(psion);
  const { after, log } = rally(psion);
  if (!after.recovery) return report(after, ...log);
  const { serious, due = serious ? undefined : REST_HOURS } = after.recovery;
  const hours = after.recovery.hours + span;
  if (due && hours >= due)
    return report(
      withProgress(
        eased(after, (wound) => wound),
        undefined,
      ),
      `${serious ? "The facility has" : "Rest has"} healed every wound.`,
    );
  const wakes = hours >= COMA_HOURS && zeroesOf(after).length > 0;
  const rested = wakes ? eased(after, () => 0) : after;
  return report(
    withProgress(rested, { ...after.recovery, hours: Math.min(hours, due ?? COMA_HOURS) }),
    ...log,
    wakes && `Wakes after ${COMA_HOURS} hours: ${formatWounds(rested)}.`,
  );
}

export const mayHaveMedic = (psion: Psion) => isMending(psion) && !isSerious(psion);
export const needsFacility = (psion: Psion) => isMending(psion) && !hoursToHeal(psion);

/** Half an hour with Medical-1 and a kit. The clock counts whole hours, so it stays as it is. */
export function seeMedic(psion: Psion): Report<Psion> {
  if (!mayHaveMedic(psion)) throw new Refusal("There is no wound that a medic can heal.");
  const made = healAll(psion);
  return { ...made, log: ["30 minutes with a medic and a kit.", ...made.log] };
}

export function* enterFacility(psion: Psion): Procedure<Report<Psion>> {
  if (!needsFacility(psion)) throw new Refusal("There is no wound that needs a facility.");
  const days = yield { dice: FACILITY_DICE, why: "Days in the facility" };
  const progress = progressOf(psion);
  const after = { ...psion, bloodied: false, recovery: { ...progress, due: progress.hours + 24 * days } };
  return headed(
    report(after, `Enters a facility with Medical-3, for ${days} days (${FACILITY_DICE}d).`),
    `${days} days to heal`,
    "In a facility, with Medical-3",
  );
}

/** What happens next to her wounds, in a sentence or two. */
export function outlookOf(psion: Psion) {
  if (!isMending(psion)) return undefined;
  if (isKnockedOut(psion)) return "Wakes in 10 minutes, halfway back.";
  const [coma, hours] = [hoursInComa(psion), hoursToHeal(psion)];
  const waking = coma ? `Wakes in ${plural(coma, "hour")}. ` : "";
  if (!hours) return `${waking}Heals only in a facility.`;
  const span = listOf(
    [
      hours >= 24 && plural(Math.floor(hours / 24), "day"),
      hours % 24 > 0 && plural(hours % 24, "hour"),
    ].flatMap((part) => part || []),
  );
  if (isSerious(psion)) return `${waking}Leaves the facility in ${span}.`;
  return psion.bloodied ? "Halfway back when the fight ends." : `Heals in ${span}, or with a medic.`;
}
