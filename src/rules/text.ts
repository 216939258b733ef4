/** What a parser makes of typed text: the value, or a message that names the cause. */
export type Parsed<T> = { ok: true; value: T } | { ok: false; error: string };

export const accept = <T>(value: T): Parsed<T> => ({ ok: true, value });
export const reject = (error: string): Parsed<never> => ({ ok: false, error });

/** A number with thousands marked and a true minus sign. */
export const unsigned = (amount: number) =>
  (amount < 0 ? "−" : "") + String(Math.abs(amount)).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");

export const signed = (amount: number) => (amount < 0 ? "" : "+") + unsigned(amount);

export const plural = (count: number, one: string, many = `${one}s`) =>
  `${unsigned(count)} ${count === 1 ? one : many}`;

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A list in words: "a, b and c". */
export const listOf = (items: readonly string[]) =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;

/** Evens out what keyboards and word processors vary: wide digits, dashes, spaces and invisible marks. */
export const tidy = (text: string) =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    .trim();

export function parseWhole(text: string, min: number, max: number): Parsed<number> {
  const range = `from ${unsigned(min)} to ${unsigned(max)}`;
  const typed = tidy(text);
  if (!/^[+-]? ?(\d+|\d{1,3}([, ']\d{3})+)(\.0{0,2})?$/.test(typed))
    return reject(`Type a whole number ${range}.`);
  const value = Number(typed.replace(/[, ']/g, "")) || 0;
  if (value < min || value > max) return reject(`Too ${value < min ? "low" : "high"}: it runs ${range}.`);
  return accept(value);
}
