import { accept, type Parsed, reject, unsigned } from "../../text";
import type { HouseRules } from "../editions";
import { MAX_CREW, type Warrior } from "../schema";
import { readFacts } from "./facts";
import { type Reading, readFigure } from "./figure";
import { readLines, type TextLine } from "./lines";
import { hasBoth } from "./scores";
import { splitFigures } from "./split";

export const MAX_PASTE = 200_000;
export const MAX_PASTED = 50;
const MAX_LINES = 10_000;

/** One figure of a text: his own lines, and what they make or why they make nothing. */
export type Pasted = { name: string; source: string; reading: Parsed<Reading> };

/** How surely a text holds Melee figures, from 0 to 1. Other games spell out STR and DEX. */
export function meleeClaim(text: string) {
  const start = text.slice(0, MAX_PASTE);
  const scores = [/(?<![a-z])ST(?![a-z])/i, /(?<![a-z])DX(?![a-z])/i].filter((word) =>
    word.test(start),
  ).length;
  if (scores === 2) return /adj\.? ?DX/i.test(start) ? 1 : 0.95;
  return /\b(ST|DX):? ?\d/.test(start) ? 0.3 : 0;
}

function withRider(mount: Parsed<Reading>, rider: Parsed<Reading>): Parsed<Reading> {
  if (!mount.ok) return mount;
  if (!rider.ok) return reject(`One of the riders cannot be read. ${rider.error}`);
  const { warrior, warnings } = mount.value;
  const { rules: _, notes, ...figure } = rider.value.warrior;
  const crew: Warrior["crew"] = [...(warrior.crew ?? []), { ...figure, mount: "riding" }];
  if (crew.length > MAX_CREW) return reject(`An elephant carries ${MAX_CREW} riders at most.`);
  return accept({
    ...mount.value,
    warrior: { ...warrior, crew, notes: [warrior.notes, notes].filter(Boolean).join("\n") },
    warnings: [...warnings, ...rider.value.warnings],
  });
}

/** Stands in for the name of a figure who has none and cannot be read. */
const openingWords = (block: TextLine[]) => `“${sourceOf(block).trim().split("\n")[0]?.slice(0, 40)}”`;

const sourceOf = (block: TextLine[]) => block.map(({ raw }) => raw).join("\n");

/** Splits a text into figures, and reads each one's facts in any order. What is not understood goes into his notes.
 * Any `rules` given stand in for those in the text. */
export function parseFigures(text: string, rules?: HouseRules): Parsed<Pasted[]> {
  if (text.length > MAX_PASTE)
    return reject(`That is too long: paste at most ${unsigned(MAX_PASTE)} letters at a time.`);
  if (text.split(/\r\n?|\n/).length > MAX_LINES)
    return reject(`That is too long: paste at most ${unsigned(MAX_LINES)} lines at a time.`);
  const blocks = splitFigures(readLines(text));
  const tooMany = reject(`That is too many figures: paste at most ${MAX_PASTED} at a time.`);
  if (blocks.length > MAX_PASTED * (MAX_CREW + 1)) return tooMany;
  if (!meleeClaim(text) && !blocks.some((block) => hasBoth(block.flatMap(({ stated }) => stated))))
    blocks.length = 0;
  const figures: Pasted[] = [];
  let elephant: Pasted | undefined;
  for (const block of blocks) {
    const facts = readFacts(block);
    if (rules) facts.rules = rules;
    if (facts.rides && elephant?.reading.ok) facts.rules = elephant.reading.value.warrior.rules;
    const reading = readFigure(
      facts,
      block.flatMap(({ stated }) => stated),
    );
    if (facts.rides && elephant) {
      elephant.reading = withRider(elephant.reading, reading);
      elephant.source += `\n${sourceOf(block)}`;
      continue;
    }
    const figure = {
      name: facts.name ?? (reading.ok ? "" : openingWords(block)),
      source: sourceOf(block),
      reading,
    };
    figures.push(figure);
    elephant = facts.people === "elephant" ? figure : undefined;
    if (elephant && reading.ok) reading.value.warrior.crew = [];
  }
  if (!figures.length) return reject("No figure found. Each needs his ST and DX, like “ST 12, DX 12”.");
  return figures.length > MAX_PASTED ? tooMany : accept(figures);
}
