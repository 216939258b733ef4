import { accept, type Parsed, reject, tidy } from "../../text";
import { PEOPLE_IDS, type PeopleId, peopleOf } from "../peoples";
import { MAX_FIGURES } from "./schema";

export type Troop = { count: number; people: PeopleId };

export const MAX_TROOP_TEXT = 200;
const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const FILLER = /^(an?|x|of|the|war|(spear|pike|bow)?m[ae]n|warrior|soldier|figure|archer|infantry)$/;

const wordsOf = (text: string) =>
  (text.toLowerCase().match(/\d+|\p{L}+/gu) ?? []).map((word) => word.replace(/(?<=...)s$/, ""));

/** Whole words win over beginnings, and "hop" is enough for a hoplite. */
function peoplesCalled(words: string[]) {
  const fitting = (fits: (known: string, typed: string) => boolean) =>
    PEOPLE_IDS.filter((id) => {
      const known = wordsOf(`${id} ${peopleOf(id).name}`);
      return words.every((typed) => known.some((word) => fits(word, typed)));
    });
  const whole = fitting((known, typed) => known === typed);
  return whole.length ? whole : fitting((known, typed) => typed.length > 2 && known.startsWith(typed));
}

function parseTroop(text: string): Parsed<Troop> {
  const counts: number[] = [];
  const words = wordsOf(text).filter((word) => {
    const number = /^\d/.test(word) ? Number(word) : NUMBERS.indexOf(word) + 1 || undefined;
    if (number !== undefined) counts.push(number);
    return number === undefined && !FILLER.test(word);
  });
  const [count = 1] = counts;
  if (counts.length > 1 || /^- ?\d/.test(text) || count < 1 || count > MAX_FIGURES)
    return reject(`“${text}” needs one whole number from 1 to ${MAX_FIGURES}.`);
  if (!words.length) return reject(`“${text}” names no people. Type something like “5 peltasts”.`);
  const found = peoplesCalled(words);
  const [people] = found;
  if (!people) return reject(`No people is called “${text.replace(/^\d+ ?/, "")}”. Pick one from the list.`);
  if (found.length > 1) return reject(`Which one: ${found.map((id) => peopleOf(id).name).join(" or ")}?`);
  return accept({ count, people });
}

/** Reads a list such as "5 peltasts, two Scythian archers and an elephant". */
export function parseTroops(text: string): Parsed<Troop[]> {
  if (text.length > MAX_TROOP_TEXT) return reject(`Type at most ${MAX_TROOP_TEXT} characters.`);
  const troops: Troop[] = [];
  for (const part of tidy(text).split(/[,;+&]|\band\b/i)) {
    if (!part.trim()) continue;
    const troop = parseTroop(part.trim());
    if (!troop.ok) return troop;
    troops.push(troop.value);
  }
  return troops.length ? accept(troops) : reject("Type who joins, like “5 peltasts”.");
}
