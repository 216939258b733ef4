import { accept, type Parsed, reject, tidy, unsigned } from "../../text";
import type { Psion } from "../schema";
import { boostOf } from "../uses/boost";
import { parseWeight } from "../uses/measures";
import { type Item, MAX_KG } from "./schema";

export const BELT_KG = 2;

/** The two steps of a load above Strength in kg: how many times that it may be, and what it costs. */
export const BURDENS = [
  { times: 2, penalty: -1 },
  { times: 3, penalty: -2 },
] as const;

const toGram = (kg: number) => Math.round(kg * 1000) / 1000;
export const formatKg = (kg: number) => `${unsigned(toGram(kg))} kg`;

/** Reads `2.5`, `2,5 kg`, `250 g` or `6 lb` as kilograms. No text is no weight. */
export function parseKg(text: string): Parsed<number> {
  if (/^[0.,]*( ?(kg|g|lb))?$/i.test(tidy(text))) return accept(0);
  const parsed = parseWeight(text);
  if (!parsed.ok) return parsed;
  const kg = toGram(parsed.value);
  return kg > MAX_KG ? reject(`Too heavy: the most is ${formatKg(MAX_KG)}.`) : accept(kg);
}

export const weightOf = ({ kg, count = 1 }: Item) => kg * count;

export const loadKg = ({ gear, belt }: Psion) =>
  toGram(gear.reduce((sum, item) => sum + weightOf(item), belt ? BELT_KG : 0));

/** The load against its three limits. Wounds do not lower them. */
export function burdenOf(psion: Psion) {
  const kg = loadKg(psion);
  const free = psion.characteristics.strength + boostOf(psion, "strength");
  const [heavy, heaviest] = BURDENS;
  const [double, most] = [heavy.times * free, heaviest.times * free];
  const penalty: number = kg > double ? heaviest.penalty : kg > free ? heavy.penalty : 0;
  return { kg, free, double, most, penalty, tooHeavy: kg > most };
}
