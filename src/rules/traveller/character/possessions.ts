import { MAX_NAME } from "../../fields";
import { Refusal, report } from "../../report";
import { accept, type Parsed, parseWhole, reject, tidy, unsigned } from "../../text";
import type { Psion } from "../schema";
import { formatKg, loadKg, parseKg } from "./load";
import { MAX_CREDITS, MAX_GEAR } from "./schema";

export const formatCredits = (amount: number) => `Cr${unsigned(amount)}`;

export const parsePayment = (text: string) =>
  parseWhole(tidy(text).replace(/^cr\.?|cr(edits?)?$/i, ""), 1, MAX_CREDITS);

/** Earns a positive amount, or spends a negative one. */
export function transact(psion: Psion, amount: number) {
  const credits = psion.credits + amount;
  const sum = formatCredits(Math.abs(amount));
  if (credits < 0) throw new Refusal(`${sum} is more than the ${formatCredits(psion.credits)} in hand.`);
  if (credits > MAX_CREDITS) throw new Refusal(`A sheet holds at most ${formatCredits(MAX_CREDITS)}.`);
  return report(
    { ...psion, credits },
    `${amount < 0 ? "Spent" : "Earned"} ${sum}: ${formatCredits(credits)} in hand.`,
  );
}

const WEIGHED = /^(.*?)(?:^|[ ,:(]+)(-?[\d.,]*\d ?(?:kgs?|kilo(?:gram)?s?|g|grams?|lbs?|pounds?))[.)]*$/i;

/** Reads `Rifle 4 kg`, `Rope (6 lb)` or a plain name, which weighs nothing. */
export function parseItem(text: string): Parsed<Psion["gear"][number]> {
  const typed = tidy(text);
  if (typed.length > MAX_NAME) return reject(`An item takes at most ${MAX_NAME} characters.`);
  const [, name = typed, weight = ""] = WEIGHED.exec(typed) ?? [];
  if (!name) return reject("Name the item, like Rifle 4 kg.");
  const kg = parseKg(weight);
  return kg.ok ? accept({ name: name.replace(/ -$/, ""), kg: kg.value }) : kg;
}

export function addGear(psion: Psion, name: string, kg: number) {
  if (psion.gear.length >= MAX_GEAR) throw new Refusal(`A sheet holds at most ${MAX_GEAR} items.`);
  const after = { ...psion, gear: [...psion.gear, { name, kg }] };
  return report(after, `Added ${name}. Load ${formatKg(loadKg(after))}.`);
}

export function dropGear(psion: Psion, name: string, kg: number) {
  const at = psion.gear.findIndex((item) => item.name === name && item.kg === kg);
  const after = { ...psion, gear: psion.gear.filter((_, index) => index !== at) };
  return report(after, `Removed ${name}. Load ${formatKg(loadKg(after))}.`);
}
