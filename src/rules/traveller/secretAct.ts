import { type Report, report } from "../report";
import { asDoneByHand, type PlainStep } from "./byHand";
import { PHYSICAL, pointsLeft } from "./character/wounds";
import type { Psion } from "./schema";
import { merge, type Secret, split, withExtraWounds, withPlain } from "./secret";

type Change = (psion: Psion) => Psion | Report<Psion>;

/** What an act makes of the secret record, and of the plain sheet if that changes at all. */
export type BothHalves = { secret: Report<Secret>; plain?: PlainStep };

const asReport = (made: Psion | Report<Psion>) => ("after" in made ? made : report(made));

/** Holds back the wounds that only an enhanced characteristic could take, since the plain sheet could not. */
function withinReach(plain: Psion, wanted: Psion) {
  const wounds = { ...wanted.wounds };
  const extraWounds: Secret["extraWounds"] = {};
  for (const id of PHYSICAL) {
    wounds[id] = Math.min(wounds[id], plain.wounds[id] + pointsLeft(plain, id));
    if (wanted.wounds[id] > wounds[id]) extraWounds[id] = wanted.wounds[id] - wounds[id];
  }
  return { goal: { ...wanted, wounds }, extraWounds };
}

/** Acts on the whole character. With her plain sheet gone, `plain` is undefined and the copy last seen takes its half. */
export function actOnWhole(stored: Secret, plain: Psion | undefined, change: Change): BothHalves {
  const secret = withPlain(stored, plain ?? stored.seen);
  const made = asReport(change(merge(secret)));
  const parted = split(secret, secret.seen, made.after);
  const { goal, extraWounds } = withinReach(secret.seen, parted.seen);
  const step = plain && asDoneByHand(plain, goal);
  const seen = step?.made.after ?? plain ?? goal;
  return { secret: { ...made, after: withExtraWounds({ ...parted, seen }, extraWounds) }, plain: step };
}

/** Acts on the plain sheet alone. The change is never shown her psionics, so its own words are safe there. */
export function actOnPlain(
  stored: Secret,
  plain: Psion | undefined,
  label: string,
  change: Change,
): BothHalves {
  const made = asReport(change(plain ?? stored.seen));
  return { secret: { ...made, after: withPlain(stored, made.after) }, plain: plain && { label, made } };
}

/** What the plain sheet stores. A form's change has no headline when it is made by hand, so it gains none here. */
export const plainPart = ({ plain }: BothHalves) =>
  plain && { label: plain.label, made: plain.made.verdict ? plain.made : plain.made.after };
