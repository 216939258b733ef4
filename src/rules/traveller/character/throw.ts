import { type Derived, derive, explain, term } from "../../derived";
import { chanceOf, outcomes } from "../../odds";
import type { Procedure } from "../../procedure";
import { headed, type Report, report } from "../../report";
import { unsigned } from "../../text";
import type { Psion } from "../schema";
import { mustBeAble } from "./condition";
import { skillLevel } from "./skills";
import { WEAPON_BONUS } from "./zentag";

/** `skill` and `weapon` are names, and empty for none. */
export type Attempt = { target: number; skill: string; weapon: string; modifier: number };

const totalOf = (psion: Psion, { skill, weapon, modifier }: Attempt, rolled: number): Derived =>
  derive(
    term("rolled", rolled),
    term(skill, skill ? skillLevel(psion, skill) : 0),
    term(weapon, weapon ? WEAPON_BONUS : 0),
    term("modifier", modifier),
  );

function* attemptThrow(psion: Psion, attempt: Attempt): Procedure<{ total: Derived; made: boolean }> {
  const total = totalOf(
    psion,
    attempt,
    yield { dice: 2, why: `${attempt.skill || "Throw"} ${attempt.target}+` },
  );
  return { total, made: total.value >= attempt.target };
}

export const throwBonus = (psion: Psion, attempt: Attempt) => totalOf(psion, attempt, 0).value;

export const throwChance = (psion: Psion, attempt: Attempt) =>
  chanceOf(
    outcomes(() => attemptThrow(psion, attempt)),
    ({ made }) => made,
  );

export function* makeThrow(psion: Psion, attempt: Attempt): Procedure<Report<Psion>> {
  mustBeAble(psion);
  const { total, made } = yield* attemptThrow(psion, attempt);
  const verdict = made ? "Success" : "Failure";
  const score = `${unsigned(total.value)} against ${attempt.target}+`;
  return headed(
    report(psion, `${verdict}: ${score} (${explain(total)}).`),
    verdict,
    attempt.skill ? `${attempt.skill}: ${score}` : score,
  );
}
