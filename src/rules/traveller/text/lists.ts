import { MAX_NAME } from "../../fields";

/** The items of a list. Commas within brackets or numbers part nothing. */
export const itemsOf = (text: string) =>
  text
    .split(/[;|]|(?:(?<!\d),|,(?!\d))(?![^()]{0,60}\))/)
    .map((item) => item.trim())
    .filter((item) => /[^ .()[\]-]/.test(item));

const levelled = (gap: string) =>
  new RegExp(String.raw` ?([\p{L}\p{Co}][^\d:]{0,${MAX_NAME}}?)${gap}(\d{1,2})(?!\d)\.?`, "guy");
const DASHED = levelled(" ?- ?");
const LOOSE = levelled(" ?[-: ] ?");
const MAX_WORDS = 4;

/** "Rifle-1 Brawling-2", if the whole item is such. "Rifle 1" and long names count only in a known list. */
export function readLevels(item: string, inList: boolean) {
  const matches = [...item.matchAll(inList ? LOOSE : DASHED)];
  const levels = matches.map(([, name = "", level]) => ({ name: name.trim(), level: Number(level) }));
  const whole = matches.map(([text]) => text).join("") === item;
  return whole && (inList || levels.every(({ name }) => name.split(" ").length <= MAX_WORDS)) ? levels : [];
}

/** "Rifle (4 kg)", "Dagger 250 g", or a name alone. */
export function readGear(item: string) {
  const match = /(?: ?\(| )(\d{1,3}(?:,\d{3}){1,3}|\d{0,9}[.,]?\d{1,25}(?:e-\d{1,3})?) ?(k?)g\)?\.?$/i.exec(
    item,
  );
  if (!match?.index) return { name: item, kg: 0 };
  const amount = Number(match[1]?.replace(/(?<!^0),(?=\d{3})/g, "").replace(",", "."));
  return { name: item.slice(0, match.index), kg: match[2] ? amount : amount / 1000 };
}
