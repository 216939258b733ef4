import { Refusal, report } from "../../report";
import { tidy, unsigned } from "../../text";
import type { Psion } from "../schema";
import { formatKg, loadKg } from "./load";
import { MAX_CREDITS, MAX_GEAR } from "./schema";

export const formatCredits = (amount: number) => `Cr${unsigned(amount)}`;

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

export function addGear(psion: Psion, text: string, kg: number) {
  const name = text.trim();
  if (!tidy(name)) throw new Refusal("Give the item a name.");
  if (psion.gear.length >= MAX_GEAR) throw new Refusal(`A sheet holds at most ${MAX_GEAR} items.`);
  const after = { ...psion, gear: [...psion.gear, { name, kg }] };
  return report(after, `Added ${name}. Load ${formatKg(loadKg(after))}.`);
}

export function dropGear(psion: Psion, name: string, kg: number) {
  const at = psion.gear.findIndex((item) => item.name === name && item.kg === kg);
  const after = { ...psion, gear: psion.gear.filter((_, index) => index !== at) };
  return report(after, `Removed ${name}. Load ${formatKg(loadKg(after))}.`);
}
