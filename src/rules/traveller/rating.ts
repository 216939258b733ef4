import { adjust, type Derived, derive, explain, term } from "../derived";
import { clamp } from "../numbers";
import type { Procedure } from "../procedure";
import { headed, Refusal, type Report, report } from "../report";
import type { Psion } from "./schema";
import { MAX_RATING } from "./talents";
import { stopUnsupported } from "./uses/corrections";

export const YOUNGEST = 3;
export const LAST_UNPENALISED = 18;
export const YEARS_A_STEP = 4;

export const TOO_YOUNG = `A child under ${YOUNGEST} cannot be tested.`;

/** What age adds to the rating throw, or null for a child too young to test. */
export function ageModifier({ age, rules }: Psion): number | null {
  if (age < YOUNGEST) return null;
  const modifier = Math.floor((LAST_UNPENALISED - age) / YEARS_A_STEP);
  return rules === "burke" ? modifier : Math.min(0, modifier);
}

export function* throwRating(psion: Psion): Procedure<Derived | null> {
  const modifier = ageModifier(psion);
  if (modifier === null) return null;
  const rolled = derive(
    term("rolled", yield { dice: 2, why: "Psionic rating" }),
    term(`age ${psion.age}`, modifier),
  );
  const kept = clamp(rolled.value, 0, MAX_RATING);
  return adjust(rolled, term(`kept within 0–${MAX_RATING}`, kept - rolled.value));
}

export function* examine(psion: Psion): Procedure<Report<Psion>> {
  const rating = yield* throwRating(psion);
  if (!rating) throw new Refusal(TOO_YOUNG);
  const { after, log } = stopUnsupported(psion, { ...psion, rating: rating.value });
  return headed(
    report(after, `Rating ${rating.value}: ${explain(rating)}.`, ...log),
    `Rating ${rating.value}`,
    rating.value ? `Examined at age ${psion.age}` : "Too weak to be trained",
  );
}
