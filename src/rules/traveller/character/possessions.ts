import { headed, Refusal, report } from "../../report";
import { parseWhole, tidy, unsigned } from "../../text";
import { formatCredits } from "../../units";
import type { Psion } from "../schema";
import { readGearLine } from "./gearLine";
import { formatKg, loadKg, weightOf } from "./load";
import { type Item, MAX_COUNT, MAX_CREDITS, MAX_GEAR } from "./schema";

export { formatCredits };

export const parsePayment = (text: string) =>
  parseWhole(tidy(text).replace(/^cr\.?|cr(edits?)?$/i, ""), 1, MAX_CREDITS);

/** Earns a positive amount, or spends a negative one. */
export function transact(psion: Psion, amount: number) {
  const credits = psion.credits + amount;
  const sum = formatCredits(Math.abs(amount));
  if (credits < 0) throw new Refusal(`${sum} is more than the ${formatCredits(psion.credits)} in hand.`);
  if (credits > MAX_CREDITS) throw new Refusal(`A sheet holds at most ${formatCredits(MAX_CREDITS)}.`);
  const verdict = `${amount < 0 ? "Spent" : "Earned"} ${sum}`;
  const left = `${formatCredits(credits)} in hand`;
  return headed(report({ ...psion, credits }, `${verdict}: ${left}.`), verdict, left);
}

/** @deprecated Use `readGearLine`, which asks about a number that it does not understand. */
export const parseItem = (text: string) => readGearLine(text, true);

/** An item's name, with its count if it has one: "Grenade ×3". */
export const formatItem = ({ name, count }: Item) =>
  count === undefined ? name : `${name} ×${unsigned(count)}`;

const loadOf = (psion: Psion) => `Load ${formatKg(loadKg(psion))}`;

export function addGear(psion: Psion, name: string, kg: number, more: Omit<Item, "name" | "kg"> = {}) {
  if (psion.gear.length >= MAX_GEAR) throw new Refusal(`A sheet holds at most ${MAX_GEAR} items.`);
  const item = { name, kg, ...more };
  const after = { ...psion, gear: [...psion.gear, item] };
  const verdict = `Added ${formatItem(item)}`;
  const each = item.count === undefined ? "" : " each";
  const price = item.price !== undefined && formatCredits(item.price);
  return headed(
    report(
      after,
      `${verdict}. ${loadOf(after)}.`,
      kg > 0 && each !== "" && `At ${formatKg(kg)} each, that is ${formatKg(weightOf(item))}.`,
      price && `The price, ${price}${each}, is noted and not paid.`,
    ),
    verdict,
    `${kg ? formatKg(kg) + each : "Weighs nothing"} · ${price ? `${price} not paid` : loadOf(after)}`,
  );
}

/** Removes one line of gear. Of several alike, it is the one at `place`, or the one with this `count`, or else the first. */
export function dropGear(psion: Psion, name: string, kg: number, count?: number, place = -1) {
  const alike = psion.gear.filter((item) => item.name === name && item.kg === kg);
  const at = alike.includes(psion.gear[place] as Item)
    ? place
    : psion.gear.indexOf((alike.find((item) => item.count === count) ?? alike[0]) as Item);
  const after = { ...psion, gear: psion.gear.filter((_, index) => index !== at) };
  return headed(report(after, `Removed ${name}. ${loadOf(after)}.`), `Removed ${name}`, loadOf(after));
}

/** Uses up or gains some of the item at this place in the list. With none left, its line stays. */
export function countGear(psion: Psion, at: number, name: string, by: number) {
  const item = psion.gear[at];
  if (item?.name !== name) throw new Refusal(`The gear has changed, and ${name} is no longer there.`);
  const count = (item.count ?? 1) + by;
  if (count < 0) throw new Refusal(`There is no ${name} left to use.`);
  if (count > MAX_COUNT) throw new Refusal(`A line of gear counts at most ${unsigned(MAX_COUNT)}.`);
  const after = { ...psion, gear: psion.gear.with(at, { ...item, count }) };
  const verdict = `${name}: ${by < 0 ? `${count ? unsigned(count) : "none"} left` : `now ${unsigned(count)}`}`;
  return headed(report(after, `${verdict}. ${loadOf(after)}.`), verdict, loadOf(after));
}
