import * as z from "zod/mini";
import { SIDES } from "../../dice";
import { nameField, wholeField } from "../../fields";
import type { Procedure } from "../../procedure";
import { Refusal } from "../../report";
import { newPsion, type Psion } from "../schema";
import { rollCharacteristics } from "../upp";
import { admitting, choiceOf, choose } from "./choices";
import { rankName } from "./draft";
import { goUnderground, serveQuarter, takeBackDeath } from "./quarter";
import { MIN_AGE } from "./tables";

export const MAX_START_AGE = 99;
export const MAX_YEARS = 40;

/** One of a list, each as likely as the next: dice are read as digits, and thrown again past the last whole run. */
export function* pick<T>(options: readonly T[], why: string): Procedure<T> {
  if (!options.length) throw new Error("There is nothing to pick from.");
  for (;;) {
    let [value, span] = [0, 1];
    for (; span < options.length; span *= SIDES) value = value * SIDES + (yield { dice: 1, why }) - 1;
    if (value < span - (span % options.length)) return options[value % options.length] as T;
  }
}

const NAME_PARTS = [
  "Ad Bren Cas Dov El Far Hal Is Jor Kes Mar Tev",
  "a an ek en ia ic o ra ric sa un yn",
  "Ash Bel Cor Dray Esk Gal Karn Lor Mor Orl Sten Vash",
  "ack ani by dane eth ford iri kov mont oss und wick",
];

export function* rollName(): Procedure<string> {
  const parts: string[] = [];
  for (const part of NAME_PARTS) parts.push(yield* pick(part.split(" "), "Name"));
  return `${parts[0]}${parts[1]} ${parts[2]}${parts[3]}`;
}

/** A recruit whom some branch will take. Which one is left to choose, unless only one will. */
export function* enlist(name: string, age: number): Procedure<Psion> {
  if (age < MIN_AGE) throw new Refusal(`A rebel is at least ${MIN_AGE} years old.`);
  let psion = { ...newPsion(), name, age, career: "Rebel", rank: rankName(1) };
  do psion = (yield* rollCharacteristics(psion)).after;
  while (!admitting(psion.characteristics).length);
  psion.service = {
    branch: null,
    rank: 1,
    months: 0,
    strikes: 0,
    trained: false,
    compromised: false,
    forcedOutOf: null,
    underground: false,
    death: null,
    pending: [{ ask: "branch" }],
    history: [],
  };
  const [only, another] = admitting(psion.characteristics);
  return only && !another ? choose(psion, only).after : psion;
}

export const wishesSchema = z.strictObject({
  name: nameField,
  age: wholeField(MIN_AGE, MAX_START_AGE),
  years: wholeField(1, MAX_YEARS),
  spare: z.boolean(),
});

export type Wishes = z.infer<typeof wishesSchema>;

/** A whole rebel, with every choice made by dice. He serves until he is underground or dead, or `years` are up. */
export function* generate({ name, age, years, spare }: Wishes): Procedure<Psion> {
  let psion = yield* enlist(name.trim() || (yield* rollName()), age);
  for (;;) {
    const { service } = psion;
    const choice = choiceOf(psion);
    if (choice) psion = choose(psion, yield* pick(choice.options, choice.question)).after;
    else if (service?.death && spare) psion = (yield* takeBackDeath(psion)).after;
    else if (!service || service.death || service.underground) return psion;
    else psion = (yield* (service.months < years * 12 ? serveQuarter : goUnderground)(psion)).after;
  }
}

export { dateOf } from "./tables";
