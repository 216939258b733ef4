import { accept, type Parsed, reject, tidy, unsigned } from "../../text";
import type { Psion } from "../schema";
import { boostOf } from "../uses/boost";
import { MAX_KG } from "./schema";

export const BELT_KG = 2;
const KG_IN = { kg: 1, g: 0.001, lb: 0.45359237 };
const WEIGHT = /^(\d*\.?\d+) ?(?:(kgs?|kilo(?:gram)?s?)|(g|grams?)|(lbs?|pounds?))?\.?$/;

const toGram = (kg: number) => Math.round(kg * 1000) / 1000;
export const formatKg = (kg: number) => `${unsigned(toGram(kg))} kg`;

/** Reads `2.5`, `2,5 kg`, `250 g` or `6 lb` as kilograms. No text is no weight. */
export function parseKg(text: string): Parsed<number> {
  const typed = tidy(text.slice(0, 100))
    .toLowerCase()
    .replace(/(?<=[1-9]\d*),(?=\d{3}(?!\d))/g, "")
    .replace(",", ".");
  const [, amount, , grams, pounds] = WEIGHT.exec(typed || "0") ?? [];
  if (!amount) return reject("Write a weight like 2.5 kg, 250 g or 6 lb.");
  const kg = toGram(Number(amount) * KG_IN[grams ? "g" : pounds ? "lb" : "kg"]);
  return kg > MAX_KG ? reject(`Too heavy: the most is ${formatKg(MAX_KG)}.`) : accept(kg);
}

export const loadKg = ({ gear, belt }: Psion) =>
  toGram(gear.reduce((sum, { kg }) => sum + kg, belt ? BELT_KG : 0));

/** The load against its three limits. Wounds do not lower them. */
export function burdenOf(psion: Psion) {
  const kg = loadKg(psion);
  const free = psion.characteristics.strength + boostOf(psion, "strength");
  const [double, most] = [2 * free, 3 * free];
  return { kg, free, double, most, penalty: kg > double ? -2 : kg > free ? -1 : 0, tooHeavy: kg > most };
}
