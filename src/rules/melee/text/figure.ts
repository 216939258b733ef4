import { formatRoll } from "../../dice";
import { MAX_NAME, MAX_NOTES } from "../../fields";
import { accept, listOf, type Parsed, parseWhole, reject, unsigned } from "../../text";
import { armorOf, shieldOf } from "../armor";
import { heldBy } from "../carried";
import { STANDARD_RULES } from "../editions";
import { newWarrior } from "../kit";
import {
  type Carried,
  MAX_BOUGHT,
  MAX_EXPERIENCE,
  MAX_HITS,
  MAX_SCORE,
  MAX_WEAPONS,
  type Warrior,
  warriorSchema,
} from "../schema";
import { adjDX, movement } from "../stats";
import type { Facts } from "./facts";
import type { Stated } from "./scores";

export const NUMBERS = {
  st: { label: "ST", min: 1, max: MAX_SCORE },
  dx: { label: "DX", min: 1, max: MAX_SCORE },
  hits: { label: "Wounds", min: 0, max: MAX_HITS },
  experience: { label: "Experience", min: 0, max: MAX_EXPERIENCE },
  bought: { label: "Points bought", min: 0, max: MAX_BOUGHT },
};

export type NumberKey = keyof typeof NUMBERS;

export function withNumber(warrior: Warrior, key: NumberKey, typed: string): Parsed<Warrior> {
  const number = parseWhole(typed, NUMBERS[key].min, NUMBERS[key].max);
  return number.ok ? accept({ ...warrior, [key]: number.value }) : number;
}

export const withName = (warrior: Warrior, name: string): Parsed<Warrior> =>
  name.length > MAX_NAME ? reject(`A name holds ${MAX_NAME} letters.`) : accept({ ...warrior, name });

export type Reading = {
  warrior: Warrior;
  /** Which of his parts the text gave. */
  given: Record<"people" | "armor" | "shield" | "edition", boolean>;
  /** The derived numbers as the text has them, such as "9/8". */
  stated: { adjDX?: string; ma?: string };
  warnings: string[];
};

/** Says so if the text's adjDX or MA is not what the rules make of his gear. */
export function disagreement(warrior: Warrior, which: "adjDX" | "ma", stated?: string) {
  const ours = (which === "ma" ? movement : adjDX)(warrior, warrior.rules).value;
  const differs = stated && !stated.split(/[/,]/).some((each) => Number(each) === ours);
  return differs ? `The text says ${stated}, but his gear makes it ${unsigned(ours)}.` : undefined;
}

function withScores(start: Warrior, stated: Stated[]): Parsed<Warrior> {
  let warrior = start;
  for (const key of Object.keys(NUMBERS) as NumberKey[]) {
    const { label, min } = NUMBERS[key];
    const [amount, other] = new Set(stated.filter(({ score }) => score === key).map((each) => each.amount));
    if (amount === undefined && min) return reject(`No ${label} found. Write it like “${label} 12”.`);
    if (other)
      return reject(`${label} is given as both ${amount} and ${other}. Give each figure a line of his own.`);
    const next = withNumber(warrior, key, amount ?? "0");
    if (!next.ok) return reject(`${label} is “${amount?.slice(0, 20)}”. ${next.error}`);
    warrior = next.value;
  }
  return accept(warrior);
}

/** Puts his gear on him. What a sheet cannot hold as written goes to the notes, with a warning. */
function equip(bare: Warrior, { gear }: Facts) {
  const warrior = { ...bare };
  const given = { armor: false, shield: false };
  const weapons: Carried[] = [];
  const warnings: string[] = [];
  const notes: string[] = [];
  let inHand: number | undefined;
  for (const { text, item, spare } of gear) {
    const warn = (warning: string) => {
      warnings.push(`“${text}”: ${warning}`);
      if (!item.unread) notes.push(text);
    };
    if ("weapon" in item) {
      const { weapon, count, damage, stowed } = item;
      const ours = formatRoll(heldBy(warrior, weapon, warrior.rules).damage);
      if (weapons.length + count > MAX_WEAPONS)
        warn(`a sheet holds ${MAX_WEAPONS} weapons, so this is in the notes.`);
      else {
        if (damage && formatRoll(damage) !== ours)
          warn(`it does ${ours} in the ${warrior.rules.edition} edition.`);
        if (!stowed && !weapon.broken && !weapon.lost) inHand ??= weapons.length;
        weapons.push(...Array<Carried>(count).fill(weapon));
      }
      continue;
    }
    const part = "armor" in item ? "armor" : "shield";
    const worn = "armor" in item ? item.armor : item.shield;
    const { stops } = "armor" in item ? armorOf(item.armor, warrior.rules) : shieldOf(item.shield);
    if (spare && typeof worn !== "string")
      Object.assign(warrior, { [part === "armor" ? "spareArmor" : "spareShield"]: worn });
    else if (spare || (warrior[part] !== "none" && warrior[part] !== worn)) {
      if (worn !== "none") warn("he uses one at a time, so this is in the notes.");
    } else {
      Object.assign(warrior, { [part]: worn }, "state" in item && { shieldState: item.state });
      given[part] = true;
      if (item.stops !== undefined && item.stops !== stops) warn(`it stops ${stops} here.`);
    }
  }
  const marked = weapons.findIndex(({ ready }) => ready);
  warrior.weapons = weapons.map((each, at) => ({ ...each, ready: at === (marked < 0 ? inHand : marked) }));
  return { warrior, given, warnings, notes };
}

export function readFigure(facts: Facts, stated: Stated[]): Parsed<Reading> {
  const people = facts.people ?? "custom";
  const named = withName(
    { ...newWarrior("custom"), people, rules: { ...STANDARD_RULES, ...facts.rules } },
    facts.name ?? "",
  );
  const scored = named.ok ? withScores(named.value, stated) : named;
  if (!scored.ok) return scored;
  const { warrior, given, warnings, notes } = equip(scored.value, facts);
  warrior.notes = [...facts.notes, ...notes].join("\n");
  if (warrior.notes.length > MAX_NOTES)
    return reject(
      `His notes would be too long: a sheet holds ${unsigned(MAX_NOTES)} letters. Shorten the text.`,
    );
  if (!warriorSchema.safeParse(warrior).success)
    return reject("Some of his own gear has a longer name or a larger number than a sheet holds.");
  if (facts.unknown.length)
    warnings.push(
      `Not known, so left in the notes: ${listOf(facts.unknown.map((each) => `“${each}”`))}. Give a weapon’s damage, like “(2d+1)”, or what armour stops, like “(stops 2)”.`,
    );
  const amountOf = (which: string) => stated.find(({ score }) => score === which)?.amount;
  return accept({
    warrior,
    given: { ...given, people: Boolean(facts.people), edition: Boolean(facts.rules.edition) },
    stated: { adjDX: amountOf("adjDX"), ma: amountOf("ma") },
    warnings,
  });
}
