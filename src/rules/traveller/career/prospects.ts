import { totalChances } from "../../odds";
import { capitalise, signed } from "../../text";
import { skillLevel } from "../character/skills";
import type { Psion } from "../schema";
import type { Prior, ServiceId } from "./schema";
import { ageingAt, characteristicOf, FIRST_AGEING, SKILL_TABLES, type SkillTable, serviceOf } from "./tables";

/** A character with a career, begun or ended. */
export type Serving = Psion & { prior: Prior };

export const MOST_TERMS = 7;
export const MOST_CASH_ROLLS = 3;
export const SCHOOLED = 8;
export const TERM_YEARS = 4;

export const serviceIn = ({ prior, combatHouse }: Serving) =>
  serviceOf(prior.service ?? "other", combatHouse);

/** A throw of 2d. `needed` is what the bare dice must show, and `terms` say why. */
export type CareerThrow = { why: string; needed: number; terms: string; chance: number };

const throwOf = (why: string, needed: number, terms = `${needed}+`): CareerThrow => ({
  why,
  needed,
  terms,
  chance:
    needed <= 2
      ? 1
      : totalChances(2)
          .slice(needed)
          .reduce((sum, chance) => sum + chance, 0),
});

const TEST_NAMES = { enlist: "enlistment", reenlist: "re-enlistment" } as Record<string, string>;
export type TestName = "enlist" | "survival" | "commission" | "promotion" | "reenlist";

/** One of a service's throws, as it stands for this character. A throw that the service lacks cannot be made. */
export function testOf(psion: Psion, id: ServiceId, name: TestName): CareerThrow {
  const [target, ...helps] = serviceOf(id, psion.combatHouse)[name] ?? [13];
  let [needed, terms] = [target, `${target}+`];
  helps.forEach(([short, least], at) => {
    if (psion.characteristics[characteristicOf(short)] < least) return;
    const dm = name === "survival" ? 2 : at + 1;
    needed -= dm;
    terms += `, ${signed(dm)} for ${short} ${least}+`;
  });
  return throwOf(capitalise(TEST_NAMES[name] ?? name), needed, terms);
}

export const ageingThrows = ({ age }: Psion) =>
  ageingAt(age).map(([short, needed, loss]) => ({
    ...throwOf(`Ageing: ${short}`, needed, `${needed}+, or ${signed(-loss)} ${short}`),
    short,
    loss,
  }));

/** The first characteristic that age has brought to 0, with the throw to live. */
export function crisisOf(psion: Psion) {
  const [short] = ageingAt(psion.age).find(([each]) => !psion.characteristics[characteristicOf(each)]) ?? [];
  return short && { ...throwOf(`Crisis: ${short}`, 8), short };
}

export const tablesOpen = ({ characteristics }: Psion) =>
  SKILL_TABLES.filter((table) => table !== "education" || characteristics.education >= SCHOOLED);

export const skillCells = (psion: Serving, table: SkillTable) => serviceIn(psion)[table].split(",");

/** What each face of the die brings in mustering out, with its DM counted. */
export function musterCells(psion: Serving) {
  const { cash, benefits } = serviceIn(psion);
  const faces = <T>(cells: T[], helped: boolean) => (helped ? cells.slice(-6) : cells.slice(0, 6));
  return {
    cash: faces(cash, skillLevel(psion, "Gambling") > 0).map((thousands) => thousands * 1000),
    benefits: faces(benefits.split(","), psion.prior.rank >= 5),
  };
}

export const cashRollsLeft = ({ prior }: Serving) => Math.min(prior.rolls, MOST_CASH_ROLLS - prior.cashRolls);

/** The yearly retirement pay. */
export const pensionOf = (psion: Serving) =>
  serviceIn(psion).pension && psion.terms >= 5 ? 4000 + 2000 * (psion.terms - 5) : 0;

export const mayBeCommissioned = (psion: Serving) =>
  !psion.prior.rank && serviceIn(psion).ranks.length > 0 && !(psion.prior.drafted && !psion.terms);

export const mayBePromoted = (psion: Serving) =>
  psion.prior.rank > 0 && psion.prior.rank < serviceIn(psion).ranks.length;

/** The service's throws that may yet come this term, the next one first. */
export function termThrows(psion: Serving) {
  const { step, service = "other" } = psion.prior;
  const commission = mayBeCommissioned(psion);
  const names: (TestName | false)[] = [
    "survival",
    commission && "commission",
    (commission || mayBePromoted(psion)) && "promotion",
    "reenlist",
  ];
  return names
    .slice(names.indexOf(step as TestName))
    .flatMap((name) => (name ? testOf(psion, service, name) : []));
}

export const benefitRollsOf = ({ terms, prior }: Serving) => terms + Math.ceil(prior.rank / 2);

/** What one more term would bring, and the rolls that leaving now would. */
export const outlookOf = (psion: Serving) => ({
  survival: testOf(psion, psion.prior.service ?? "other", "survival").chance,
  ages: psion.age + TERM_YEARS >= FIRST_AGEING,
  pension: pensionOf({ ...psion, terms: psion.terms + 1 }),
  benefitRolls: benefitRollsOf(psion),
});
