import { Refusal } from "../../report";
import { amend, fighterAt } from "./fighters";
import type { Fight, Terms } from "./schema";

const USUAL_TERMS: Terms = { stakes: "death", wounds: true, deaths: true, gear: true };

export const termsOf = ({ terms }: Fight) => terms ?? USUAL_TERMS;

/** No one dies at practice, so choosing it turns deaths off. The table can turn them on again. */
export const setTerms = (fight: Fight, changes: Partial<Terms>): Fight => ({
  ...fight,
  terms: { ...termsOf(fight), ...(changes.stakes === "practice" && { deaths: false }), ...changes },
});

export function typeExperience(fight: Fight, id: number, experience: string): Fight {
  const { source } = fighterAt(fight, id);
  if (!source) throw new Refusal("That figure has no sheet of his own.");
  return amend(fight, id, { source: { ...source, experience } });
}
