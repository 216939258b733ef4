import { MAX_NOTES } from "../../fields";
import { accept, type Parsed, reject, unsigned } from "../../text";
import type { Psion } from "../schema";
import { readCharacter, uppOf } from "./character";
import { takeNumbers } from "./facts";
import { readLines, type TextLine } from "./lines";

export const MAX_PASTE = 200_000;
export const MAX_PASTED = 50;

const isBlank = (line?: TextLine) => line?.fields?.length === 0;
const hasName = (line?: TextLine) => !!line?.fields?.some(({ label }) => label === "name");
const uppIn = (line?: TextLine) => line?.fields?.map(uppOf).find(Boolean);
const namesItself = (line?: TextLine) =>
  hasName(line) || /\p{L}/u.test(takeNumbers(uppIn(line)?.before ?? "", {}).rest);

/** Where the character whose UPP is on line `at` begins, given the lines of the one before. */
function startOf(lines: TextLine[], earlierStart: number, earlier: number, at: number) {
  if (namesItself(lines[at])) return at;
  const between = lines.slice(earlier + 1, at);
  const earlierIsNamed =
    lines.slice(earlierStart, earlier).some((line) => !isBlank(line)) || namesItself(lines[earlier]);
  const name = earlierIsNamed ? between.findLastIndex(hasName) : -1;
  if (name >= 0) return earlier + 1 + name;
  const blank = between.findLastIndex(isBlank);
  if (blank >= 0) return earlier + 1 + blank;
  const above = between.at(-1)?.fields?.[0];
  return above && !above.label && !/\d/.test(above.text) ? at - 1 : at;
}

/** Reads one character for each UPP in the text. What is not understood goes into that character's notes. */
export function parseCharacters(text: string): Parsed<Psion[]> {
  if (text.length > MAX_PASTE)
    return reject(`That is too long: paste at most ${unsigned(MAX_PASTE)} letters at a time.`);
  const lines = readLines(text);
  const upps = lines.flatMap((line, at) => (uppIn(line) ? [at] : []));
  if (!upps.length)
    return reject(
      'No UPP found. Each character needs one: six digits such as 687B9C, with no I or O. If it is there, write "UPP:" in front of it.',
    );
  if (upps.length > MAX_PASTED)
    return reject(`That is ${unsigned(upps.length)} characters: paste at most ${MAX_PASTED} at a time.`);
  const starts = [0];
  upps.slice(1).forEach((at, earlier) => {
    starts.push(startOf(lines, starts[earlier] ?? 0, upps[earlier] ?? 0, at));
  });
  const psions = starts.map((start, at) => readCharacter(lines.slice(start, starts[at + 1])));
  const overfull = psions.find(({ notes }) => notes.length > MAX_NOTES);
  return overfull
    ? reject(
        `The notes of ${overfull.name || "one character"} would be too long: a sheet holds ${unsigned(MAX_NOTES)} letters. Shorten the text.`,
      )
    : accept(psions);
}
