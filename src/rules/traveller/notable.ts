import { type Happening, happenings } from "../notable";
import { conditionOf, PHYSICAL } from "./character/condition";
import { formatCredits } from "./character/possessions";
import { formatWounds } from "./character/wounds";
import type { Psion } from "./schema";
import { type Secret, withPsionics } from "./secret";
import { levelOf, talentLevels } from "./talents";

function harm(before: Psion, after: Psion) {
  const [was, now] = [conditionOf(before), conditionOf(after)];
  if (was === "dead" || now === "dead")
    return happenings("death", was !== now && (now === "dead" ? "dies" : "lives after all"));
  const worse = PHYSICAL.some((id) => after.wounds[id] > before.wounds[id]);
  const felled = was !== now && (now === "unconscious" || now === "seriously wounded");
  // A wound that is placed die by die is told once, at its last die.
  if (!worse || (after.unplaced.length && !felled)) return [];
  return happenings("wound", `is ${felled ? now : "wounded"}: ${formatWounds(after)}`);
}

/** The talents that stand higher than they did. */
export const risenTalents = (before: Psion, after: Psion) =>
  talentLevels(after).filter(([talent, level]) => level > levelOf(before, talent));

const psionicAdvances = (before: Psion, after: Psion) =>
  happenings(
    "advance",
    before.rating === null && after.rating !== null && `is examined: rating ${after.rating}`,
    ...risenTalents(before, after).map(
      ([talent, level]) => `${levelOf(before, talent) ? "reaches" : "learns"} ${talent} ${level}`,
    ),
  );

export function psionNotable(before: Psion, after: Psion): Happening[] {
  const gain = after.credits - before.credits;
  const learned = after.skills.filter(
    ({ name, level }) => !before.skills.some((known) => known.name === name && known.level >= level),
  );
  return [
    ...harm(before, after),
    ...happenings("pay", gain !== 0 && `${gain > 0 ? "earns" : "spends"} ${formatCredits(Math.abs(gain))}`),
    ...happenings("advance", ...learned.map(({ name, level }) => `learns ${name}-${level}`)),
    ...psionicAdvances(before, after),
  ];
}

/** Her wounds, pay and skills are told by her plain sheet. Linking to it copies psionics, and gains none. */
export const secretNotable = (before: Secret, after: Secret): Happening[] =>
  before.link === after.link
    ? psionicAdvances(withPsionics(before.seen, before.psionics), withPsionics(after.seen, after.psionics))
    : [];
