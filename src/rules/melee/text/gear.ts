import { parseRoll, type Roll } from "../../dice";
import { type Armor, type ArmorId, type Shield, type ShieldId, UNARMORED_MA } from "../armor";
import { type Carried, type CustomWeapon, MAX_WEAPONS } from "../schema";
import type { Label } from "./labels";
import { isQuoted, nameIn, type TextLine } from "./lines";
import { armorCalled, shieldCalled, weaponCalled } from "./spellings";
import { COUNT_WORDS, TRAIT_WORDS } from "./words";

/** One item as the text gives it. `unread` is true if the text says more of it than a sheet holds. */
export type Item = { unread: boolean } & (
  | { weapon: Carried; count: number; damage?: Roll; stowed: boolean }
  | { armor: ArmorId | Armor; stops?: number }
  | { shield: ShieldId | Shield; stops?: number; state: "ready" | "slung" | "dropped" }
);

const MAX_PHRASE = 400;
const COUNTS = ["one", "two", "three", "four", "five", "six"];
const LEAD =
  /^(?:(?:and|with|an?|the|he|she|his|her|is|in|has|also|plus|armed|wear(?:s|ing)|wield(?:s|ing)|carr(?:ies|ying)|uses) )+/i;
const DICE =
  /(?<![\p{L}\d+-])(?:\d* ?(?:dice|die)|\d+ ?d\d*|d6|\d(?= ?[+-] ?\d))(?: ?[+-] ?\d+)?(?![\p{L}\d])/iu;
const STOPS =
  /\b(?:stop(?:s|ping)?|absorbs?):? (\d+)(?: hits?)?(?:\/attack| per attack)?|\b(\d+) hits?(?: stopped)?/i;

/** Hands out the details of an item one by one, and knows whether any are left. */
function detailsOf(text: string) {
  let left = text;
  const take = (pattern: RegExp) => {
    const found = pattern.exec(left);
    if (found) left = left.replace(pattern, " ");
    return found;
  };
  return {
    take,
    has: (word: string) => Boolean(take(new RegExp(`\\b${word}\\b`, "i"))),
    number(pattern: RegExp) {
      const found = take(pattern)?.slice(1).find(Boolean);
      return found === undefined ? undefined : Number(found);
    },
    unread: () => /[\p{L}\d\ue000-\uf8ff]/u.test(left.replace(/\b(damage|dmg|does|for)\b/gi, "")),
  };
}

type Details = ReturnType<typeof detailsOf>;

function customWeapon(name: string, damage: Roll, st: number, details: Details, exact: boolean) {
  const custom: CustomWeapon = { name, damage, st };
  for (const [key, words] of Object.entries(COUNT_WORDS)) {
    const count = details.number(new RegExp(`${words} (\\d+)`, "i"));
    if (count !== undefined) custom[key as keyof typeof COUNT_WORDS] = count;
  }
  for (const [key, word] of Object.entries(TRAIT_WORDS))
    if (details.has(word)) custom[key as keyof typeof TRAIT_WORDS] = true;
  if (!exact && /bow$/i.test(name)) return { ...custom, missile: true, twoHanded: true };
  return custom;
}

function readWeapon(words: string, details: Details, line: TextLine, listed: boolean): Item | undefined {
  const [, before = "", name = words, after] = weaponCalled(words)
    ? []
    : (/^(?:(\d+|one|two|three|four|five|six)(?: ?[x×])? (?!hand))?(.+?)(?: [x×] ?(\d+))?$/i.exec(words) ??
      []);
  const times =
    after ?? details.number(/[x×] ?(\d+)/) ?? (COUNTS.indexOf(before.toLowerCase()) + 1 || before || 1);
  const roll = parseRoll(details.take(DICE)?.[0] ?? "");
  const damage = roll.ok ? roll.value : undefined;
  const st = details.number(/(?:min\w* |needs |requires )?\bST:? ?(\d+)/i) ?? 0;
  const lost = details.has("dropped") ? "dropped" : details.has("thrown away") ? "thrown" : undefined;
  const state = {
    ready: details.has("ready"),
    broken: details.has("broken"),
    ...(lost && ({ lost } as const)),
  };
  const id = weaponCalled(name);
  // Outside a list of weapons, a sentence that mentions dice is not a weapon's name.
  const isName =
    listed ||
    (name.split(" ").length <= 3 && !/\b(takes?|rolls?|heals?|does|for|of|on|age|is)\b/i.test(name));
  const weapon: Carried | undefined = id
    ? { id, ...state }
    : damage && isName && !/^(damage|dmg)$/i.test(name)
      ? {
          id: "custom",
          custom: customWeapon(nameIn(name, line), damage, st, details, isQuoted(name)),
          ...state,
        }
      : undefined;
  const count = Number(times);
  const stowed = details.has("stowed");
  const fits = count >= 1 && count <= MAX_WEAPONS;
  const misrolled = !roll.ok && DICE.test(words);
  return (
    weapon && {
      weapon,
      count: fits ? count : 1,
      damage,
      stowed,
      unread: details.unread() || !fits || misrolled,
    }
  );
}

function readProtection(name: string, details: Details, line: TextLine, label?: Label): Item | undefined {
  const stops = details.number(STOPS);
  const dx = details.number(/\bDX:? ?([+-]?\d+)|([+-]\d+) ?(?:adj)?DX/i) ?? 0;
  const ma = details.number(/\bMA:? ?(\d+)/i) ?? UNARMORED_MA;
  const custom = stops === undefined ? undefined : { name: nameIn(name, line), stops, dx };
  const known =
    label === "shield"
      ? (shieldCalled(name) ?? shieldCalled(`${name} shield`))
      : /none/i.test(name)
        ? undefined
        : shieldCalled(name);
  const worn =
    label === "shield" || (label !== "armor" && /^(no|none)$/i.test(name)) ? undefined : armorCalled(name);
  const isShield = label === "shield" || /shield/i.test(name);
  const shield = worn ? undefined : (known ?? (isShield ? custom : undefined));
  if (shield) {
    const state = details.has("slung") ? "slung" : details.has("dropped") ? "dropped" : "ready";
    return { shield, stops, state, unread: details.unread() };
  }
  const metal = (["mail", "plate"] as const).find((each) => details.has(`as ${each}`));
  const isArmor = label === "armor" || /armou?r|hide|skin|fur|mail/i.test(name);
  const armor = worn ?? (isArmor && custom ? { ...custom, ma, ...(metal && { metal }) } : undefined);
  return armor && { armor, stops, unread: details.unread() };
}

function readItem(phrase: string, line: TextLine, label?: Label): Item | undefined {
  const text = phrase.replace(LEAD, "");
  const ends = [/[([:=]/, DICE, STOPS, / [-+]\d+ ?DX| ST \d/i].map((pattern) => text.search(pattern));
  const end = Math.min(text.length, ...ends.filter((at) => at >= 0));
  const name = text
    .slice(0, end)
    .replace(/ (does|doing|for|which|that)? ?$/, "")
    .trim();
  if (!name) return undefined;
  const rest = text.slice(end);
  const protection =
    label !== "weapons" || !DICE.test(rest) ? readProtection(name, detailsOf(rest), line, label) : undefined;
  return protection ?? readWeapon(name, detailsOf(rest), line, label === "weapons");
}

const isKnown = (item?: Item) =>
  item &&
  ("weapon" in item
    ? item.weapon.id !== "custom"
    : typeof ("armor" in item ? item.armor : item.shield) === "string");

/** Puts an item's numbers back beside its name, where a comma, a cell or a label of their own parts them. */
export const withNumbersJoined = (text: string) =>
  text
    .replace(/(?:,| \|)? hits stopped:? (\d+)/gi, " stops $1")
    .replace(/(?:,| \|)? (?:damage|dmg):? (?=\d)/gi, " ")
    .replace(/(?:,| \|) (?=\d+d6?\b|ST \d|stops \d)/g, " ");

/** The parts of a phrase such as "cloth and small shield", each with the item that it names, if any. */
export function readGear(phrase: string, line: TextLine, label?: Label): { text: string; item?: Item }[] {
  if (phrase.length > MAX_PHRASE) return [{ text: phrase }];
  const whole = readItem(phrase, line, label);
  const parts = phrase
    .split(
      /(?<!\biron)(?: (?:and|with|or|&|plus) | \+ (?!\d)| ?\/ ?(?=\p{L}{4})(?!attack))(?![^()]*\))|(?<=\)) (?=\p{L}[^()]*\()|(?<=\dd6?(?:[+-]\d+)?) (?!damage|dmg|min|ST)(?=\p{L})(?![^()]*\))/iu,
    )
    .map((text) => ({ text, item: readItem(text, line, label) }));
  const items = parts.filter(({ item }) => item);
  if (parts.length < 2 || !(items.length > 1 || isKnown(items[0]?.item)))
    return [{ text: phrase, item: whole }];
  // In "cloth and small shield stop 2 hits" the figure is their sum.
  return parts.map(({ text, item }) => ({
    text,
    item: item && !text.includes("(") ? { ...item, stops: undefined } : item,
  }));
}
