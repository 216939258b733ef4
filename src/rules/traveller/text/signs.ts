import { takeNumbers } from "./facts";
import { isList } from "./labels";
import type { TextLine } from "./lines";
import { itemsOf, leadingLevels } from "./lists";
import { talentNamed } from "./spelling";
import { type Stats, statsOf } from "./stats";
import { isCalling, isName, isSentence, nameAndCareer, OTHER_PERSON } from "./words";

/** What a line shows at a glance: enough to tell where one character ends and the next begins. */
export type Signs = {
  line: TextLine;
  /** The facts that it seems to give: labels, "upp", "age", "strength" and so on. */
  gives: Set<string>;
  /** A name that is labelled, stands beside the characteristics, or is a line to itself. */
  named?: "label" | "beside" | "title";
  /** It has characteristics, but in a sentence or of someone else. */
  mention?: boolean;
};

export const trimMarks = (text: string) =>
  text.replace(/^[ ,;|:/.)\]-]+|(?<![ ,;|:/([-])[ ,;|:/([-]+$/g, "").replace(/^"([^"]*)"$|^[([]+$/, "$1");

/** The words that open a text, up to its first number, and the rest. */
export function openingWords(text: string) {
  const gap = "\n";
  const [words = "", ...rest] = takeNumbers(text, {}, gap).rest.split(gap).map(trimMarks).filter(Boolean);
  return { words, rest };
}

export const hasStats = (gives: Set<string>) => gives.has("upp") || gives.has("strength");

/** A title may end in what was meant for a UPP. */
export const titleOf = (text: string) => openingWords(text).words.replace(/ (?=\w{0,4}\d)\w{4,8}$/, "");

export function signsOf(line: TextLine): Signs {
  const gives = new Set<string>();
  const fields = line.fields ?? [];
  if (!fields.length) return { line, gives };
  let stats: Stats | undefined;
  let lead = fields[0]?.label ? "" : (fields[0]?.text ?? "");
  for (const field of fields) {
    const { label, text } = field;
    const found = statsOf(field);
    if (found && field === fields[0] && !label) lead = found.before;
    stats ??= found;
    if (found) for (const key of found.form === "upp" ? ["upp"] : Object.keys(found.values)) gives.add(key);
    if (label) gives.add(label);
    if (isList(label) || (isSentence(text) && !found)) continue;
    for (const key of Object.keys(takeNumbers(text, {}).numbers)) gives.add(key);
    const [level] = label ? [] : leadingLevels(itemsOf(text)[0] ?? "", false).levels;
    if (level) gives.add(talentNamed(level.name) ? "talents" : "skills");
  }
  if (gives.has("name")) return { line, gives, named: "label" };
  const { words } = openingWords(lead);
  if (stats) {
    if (isSentence(`${words} `) || OTHER_PERSON.test(lead)) return { line, gives, mention: true };
    const beside = hasStats(gives) && /\p{L}/u.test(words) && !isCalling(words);
    return { line, gives, named: beside ? "beside" : undefined };
  }
  const career = gives.has("terms") && !gives.has("age") && !nameAndCareer(words).career;
  const title = !career && !gives.has("credits") && !gives.has("rating") && isName(titleOf(lead));
  return { line, gives, named: title ? "title" : undefined };
}
