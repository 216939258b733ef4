import { MAX_NAME } from "../../fields";
import { parseKg } from "../character/load";
import { type Item, MAX_KG } from "../character/schema";

/** The items of a list. Commas within brackets or numbers part nothing. */
export const itemsOf = (text: string) =>
  text
    .split(/[;|]|(?:(?<!\d),|,(?!\d))(?![^()]{0,60}\))/)
    .map((item) => item.trim())
    .filter((item) => /[^ .()[\]-]/.test(item));

/** A name less its case, spaces and marks, for comparing. */
export const squash = (text: string) => text.toLowerCase().replace(/[ .-]/g, "");

const levelled = (gap: string) =>
  new RegExp(String.raw` ?([\p{L}\p{Co}][^\d:]{0,${MAX_NAME}}?)${gap}(\d{1,2})(?!\d)\.?`, "guy");
const DASHED = levelled(" ?- ?");
const LOOSE = levelled(" ?[-: ] ?");
const MAX_WORDS = 4;

/** Reads an item made wholly of skills, like "Rifle-1 Brawling-2". "Rifle 1" and long names count only in a known list. */
export function readLevels(item: string, inList: boolean) {
  const [, penalised, penalty] = (inList && /^([^:]+) \((-(?:1[0-5]|[1-9]))\)$/.exec(item)) || [];
  if (penalised) return [{ name: penalised, level: Number(penalty) }];
  const matches = [...item.matchAll(inList ? LOOSE : DASHED)];
  const levels = matches.map(([, name = "", level]) => ({ name: name.trim(), level: Number(level) }));
  const whole = matches.map(([text]) => text).join("") === item;
  return whole && (inList || levels.every(({ name }) => name.split(" ").length <= MAX_WORDS)) ? levels : [];
}

const WEIGHED = /(?: ?\(| )((\d[\d.,]{0,25}(?:e-\d{1,3})?) ?(?:kgs?|g|lbs?))(?: each)?\)?\.?$/i;

/** Reads "Rifle (4 kg)", "Dagger 250 g", "Rope 6 lb", or a name alone. Undefined if the weight is refused. */
function readWeighed(item: string) {
  const match = WEIGHED.exec(item);
  if (!match?.index) return { name: item, kg: 0 };
  const [, weight = "", amount] = match;
  const name = item.slice(0, match.index);
  // Plain kilograms are kept unrounded, so that a stat block reads back exactly.
  if (/kg$/i.test(weight) && Number(amount) <= MAX_KG) return { name, kg: Number(amount) };
  const kg = parseKg(weight);
  return kg.ok ? { name, kg: kg.value } : undefined;
}

/** Reads gear as a stat block writes it: "Grenade x3 (1 kg each) at Cr20", with all but the name optional. */
export function readGear(item: string): Item | undefined {
  const [, unpriced = item, price] = /^(.+) at Cr(\d{1,12})$/.exec(item) ?? [];
  const gear = readWeighed(unpriced);
  if (!gear) return undefined;
  const [, name = gear.name, count] = /^(.+) [x×](\d{1,4})$/.exec(gear.name) ?? [];
  return { ...gear, name, ...(count && { count: Number(count) }), ...(price && { price: Number(price) }) };
}
