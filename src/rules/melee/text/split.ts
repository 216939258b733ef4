import { readGear } from "./gear";
import { labelled } from "./labels";
import { phrasesOf, type TextLine } from "./lines";
import { hasBoth, isCore } from "./scores";
import { isRace, peopleCalled } from "./spellings";

const MAX_NAME_WORDS = 7;

const isBlank = (line?: TextLine) => !line?.text && !line?.stated.length;
const isNameLine = (line?: TextLine) => line?.label === "name" || line?.label === "rider";
const hasGear = (line: TextLine) =>
  line.label === "weapons" ||
  line.label === "armor" ||
  (!line.label && phrasesOf(line.text).some(({ text }) => readGear(text, line).some(({ item }) => item)));

/** The words that open a line, if they could be a figure's name. */
export function openingName(line?: TextLine) {
  if (!line || line.label || line.note !== undefined || line.text.startsWith(",")) return undefined;
  const [first] = phrasesOf(line.text.slice(0, 400));
  if (!first) return undefined;
  const scored = line.stated.some(isCore);
  const { words, value } = labelled(first.text);
  if (!scored && ((words && value) || (first.stops && first.text.split(" ").length > 3))) return undefined;
  const name = (words ?? first.text)
    .replace(/\(.*/, "")
    .replace(/[-:=#]+$/, "")
    .trim();
  const fits = /[\p{L}\ue000-\uf8ff]/u.test(name) && name.split(" ").length <= MAX_NAME_WORDS;
  return fits && !readGear(first.text, line).some(({ item }) => item) ? name : undefined;
}

export const isKindOfMan = (name: string) => isRace(name) || Boolean(peopleCalled(name));

/** Where the figure whose scores begin on line `at` starts. The one before has his last score on line `earlier`. */
function startOf(lines: TextLine[], earlier: number, at: number, earlierIsNamed: boolean) {
  const between = lines.slice(earlier + 1, at);
  const index = (found: number) => (found < 0 ? undefined : earlier + 1 + found);
  const blank = index(between.findLastIndex(isBlank));
  const label = index(between.findLastIndex(isNameLine));
  const own = openingName(lines[at]);
  if (lines[at]?.numbered || isNameLine(lines[at]) || (own && !isKindOfMan(own)))
    return blank === at - 2 && openingName(lines[at - 1]) ? blank : at;
  if (label !== undefined && blank !== undefined && label > blank) return blank;
  if (label !== undefined && earlierIsNamed) return label;
  if (blank !== undefined && openingName(lines[blank + 1]) && blank + 1 < at) return blank;
  const above = index(
    between.findLastIndex((line) => {
      const name = openingName(line);
      if (name) return !isKindOfMan(name);
      return !isBlank(line) && line.label !== "about" && line.label !== "people" && line.label !== "number";
    }),
  );
  if (above === undefined || !openingName(lines[above])) return blank ?? at;
  // After a gap, a name that ends a paragraph is an item of the list above.
  return blank !== undefined && above < blank && !isBlank(lines[above - 1]) ? blank : above;
}

/** Whether a line runs "Hild: …", with her scores or gear. */
function isRosterLine(line?: TextLine) {
  if (!line || line.label) return false;
  const { words, value } = labelled(line.text);
  return (
    Boolean(words) &&
    !hasGear({ ...line, text: words ?? "" }) &&
    (hasBoth(line.stated) || hasGear({ ...line, text: value }))
  );
}

/** Cuts off each figure who has a name but no scores, so that his gear is not taken for another's. */
function withoutScoreless(block: TextLine[]): TextLine[][] {
  const lastScore = block.findLastIndex(({ stated }) => stated.some(isCore));
  const firstScore = block.findIndex(({ stated }) => stated.some(isCore));
  const starts = [0];
  let named = false;
  let geared = false;
  for (const [at, line] of block.entries()) {
    const next = block[at + 1];
    const heads = isBlank(block[at - 1]) && Boolean(openingName(line));
    const another =
      at > lastScore
        ? (line.numbered && block[firstScore]?.numbered) ||
          (heads && next && hasGear(next)) ||
          (at === firstScore + 1 && isRosterLine(line) && isRosterLine(block[firstScore]))
        : at <= firstScore &&
          named &&
          geared &&
          (heads || line.numbered || (at === firstScore && openingName(line)));
    if (
      at &&
      (another ||
        (named && isNameLine(line) && (at > lastScore || block.slice(starts.at(-1), at).some(isNameLine))))
    ) {
      starts.push(at);
      geared = false;
    }
    named ||= isNameLine(line) || (at <= firstScore && Boolean(openingName(line)));
    geared ||= at < firstScore && hasGear(line);
  }
  return starts.map((start, at) => block.slice(start, starts[at + 1]));
}

/** Gives each figure his own lines. A new one begins where a score comes again. */
export function splitFigures(lines: TextLine[]): TextLine[][] {
  const starts: number[] = [];
  const seen = new Set<string>();
  let earlier = 0;
  for (const [at, line] of lines.entries()) {
    const scores = line.stated.filter(isCore).map(({ score }) => score);
    if (!scores.length) continue;
    const name = openingName(line);
    const opens = hasBoth(line.stated) || line.numbered || isNameLine(line) || (name && seen.size < 2);
    const renamed = () => lines.slice(earlier + 1, at).some((each) => isNameLine(each) || openingName(each));
    const again = scores.some((score) => seen.has(score));
    if (!starts.length) starts.push(0);
    else if (opens || again || (isBlank(lines[at - 2]) && renamed())) {
      const isNamed = lines
        .slice(starts.at(-1), earlier + 1)
        .some((each) => isNameLine(each) || openingName(each));
      starts.push(startOf(lines, earlier, at, isNamed));
      seen.clear();
    }
    for (const score of scores) seen.add(score);
    earlier = at;
  }
  return starts.flatMap((start, at) => withoutScoreless(lines.slice(start, starts[at + 1])));
}

/** The line that names a figure without a label: his line of scores, or the first of the nearest paragraph above. */
export function namingLine(block: TextLine[]) {
  const scored = block.findIndex(({ stated }) => stated.some(isCore));
  const head = scored < 0 ? block : block.slice(0, scored + 1);
  const isProper = (line: TextLine) => !isKindOfMan(openingName(line) ?? "human");
  const nearest = head.findLastIndex(isProper);
  if (nearest < 0) return head.findLast(openingName);
  if (nearest === scored) return head[nearest];
  return head.slice(head.slice(0, nearest).findLastIndex(isBlank) + 1).find(isProper);
}
