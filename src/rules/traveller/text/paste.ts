import { accept, type Parsed, reject, unsigned } from "../../text";
import type { Psion } from "../schema";
import { NO_UPP, type Reading, readBlock, UPP_HELP } from "./character";
import { splitJson } from "./json";
import { readLines, type TextLine } from "./lines";
import { type Block, splitCharacters } from "./split";
import { splitTable } from "./table";

export const MAX_PASTE = 200_000;
export const MAX_PASTED = 50;

/** Text around a table that is no character goes to the notes of the row above it, or of the first. */
function splitText(text: string): Block[] {
  const all: Block[] = [];
  const above: TextLine[] = [];
  for (const part of splitTable(text)) {
    const { blocks, loose } =
      typeof part === "string" ? splitCharacters(readLines(part)) : { blocks: [part], loose: [] };
    for (const line of loose) (all.at(-1)?.lines ?? above).push(line);
    for (const block of blocks) all.push(block);
  }
  if (all[0]) all[0].lines = above.concat(all[0].lines);
  return all;
}

/** Splits the text into characters, then reads each alone. One that cannot be read has a `problem`. */
export function readCharacters(text: string): Parsed<Reading[]> {
  if (text.length > MAX_PASTE)
    return reject(`That is too long: paste at most ${unsigned(MAX_PASTE)} letters at a time.`);
  const blocks = splitJson(text) ?? accept(splitText(text));
  if (!blocks.ok) return blocks;
  const { length } = blocks.value;
  if (!length) return reject(`${NO_UPP} ${UPP_HELP}`);
  if (length > MAX_PASTED)
    return reject(`That is ${unsigned(length)} characters: paste at most ${MAX_PASTED} at a time.`);
  return accept(blocks.value.map(readBlock));
}

/** The sheets alone. Characters that cannot be read are listed in `unread`; if that is all of them, the text is refused. */
export function parseCharacters(
  text: string,
): Parsed<Psion[]> & { unread?: { name: string; problem: string }[] } {
  const readings = readCharacters(text);
  if (!readings.ok) return readings;
  const psions = readings.value.flatMap(({ psion, problem }) => (problem ? [] : [psion]));
  const unread = readings.value.flatMap(({ psion, problem }) =>
    problem ? [{ name: psion.name, problem }] : [],
  );
  if (!unread[0]) return accept(psions);
  return { ...(psions.length ? accept(psions) : reject(unread[0].problem)), unread };
}
