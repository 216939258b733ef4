// The rolls for skills and for mustering out.

import type { Procedure } from "../../procedure";
import { headed, Refusal, report } from "../../report";
import { capitalise } from "../../text";
import { formatCredits, transact } from "../character/possessions";
import { MAX_TERMS } from "../character/schema";
import { MAX_AGE, type Psion } from "../schema";
import { amend, type Gain, gain, gainBenefit, gainPension, gainWeapon } from "./gains";
import {
  cashRollsLeft,
  MOST_CASH_ROLLS,
  musterCells,
  SCHOOLED,
  type Serving,
  skillCells,
  TERM_YEARS,
  tablesOpen,
} from "./prospects";
import { at, noted, type Stepped, to, told } from "./stepping";
import { FIRST_AGEING, PICKS, type SkillTable, weaponOfSkill } from "./tables";

/** Counts off a roll for a skill or a benefit. The last ends the term, or the career. */
function spent(given: Serving): Serving {
  const psion = amend(given, { rolls: Math.max(0, given.prior.rolls - 1) });
  if (psion.prior.rolls) return psion;
  if (psion.prior.step === "muster") return to("done")(noted(...gainPension(psion), 1));
  const age = Math.min(MAX_AGE, psion.age + TERM_YEARS);
  return to(age >= FIRST_AGEING ? "ageing" : "reenlist")({
    ...psion,
    age,
    terms: Math.min(MAX_TERMS, psion.terms + 1),
  });
}

function rolled([psion, words]: Gain, detail: string): Stepped {
  const { pick } = psion.prior;
  if (!pick) return told(psion, words, detail, 1, spent);
  return headed(report(psion, `A ${pick} to choose. ${detail}.`), `Choose a ${pick}`, detail);
}

export function* rollSkill(given: Psion, table: SkillTable): Procedure<Stepped> {
  const psion = at(given, "skill");
  if (!tablesOpen(psion).includes(table))
    throw new Refusal(`That table needs Education ${SCHOOLED} or more.`);
  const why = `${capitalise(table)} table`;
  const face = yield { dice: 1, why };
  return rolled(gain(psion, skillCells(psion, table)[face - 1] as string), `${why}: ${face}`);
}

/** In mustering out, a pick brings the weapon itself, unless he has already received it. */
export function weaponOnOffer({ prior }: Serving, skill: string) {
  const id = prior.step === "muster" ? weaponOfSkill(skill) : undefined;
  return id && !prior.benefits.includes(id) ? id : undefined;
}

export function pickSkill(given: Psion, skill: string): Stepped {
  const { pick, ...prior } = at(given, "pick").prior;
  if (!pick || !PICKS[pick].includes(skill)) throw new Refusal(`${skill} is not a ${pick}.`);
  const psion = { ...given, prior };
  const weapon = weaponOnOffer(psion, skill);
  return rolled(
    weapon ? gainWeapon(psion, weapon) : gain(psion, skill),
    weapon ? "Added to the gear" : `The ${pick} chosen`,
  );
}

export function* musterRoll(given: Psion, cash: boolean): Procedure<Stepped> {
  const psion = at(given, "muster");
  if (cash && cashRollsLeft(psion) < 1)
    throw new Refusal(`At most ${MOST_CASH_ROLLS} rolls may be for cash.`);
  const why = cash ? "Cash table" : "Benefits table";
  const face = yield { dice: 1, why };
  const cells = musterCells(psion);
  if (!cash) return rolled(gainBenefit(psion, cells.benefits[face - 1] as string), `${why}: ${face}`);
  const sum = cells.cash[face - 1] as number;
  const paid = amend(transact(psion, sum).after as Serving, { cashRolls: psion.prior.cashRolls + 1 });
  return rolled([paid, formatCredits(sum)], `${why}: ${face}`);
}
