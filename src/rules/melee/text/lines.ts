import { dsvFormat } from "d3-dsv";
import { tidy } from "../../text";
import { type Label, labelled, labelOf } from "./labels";
import { evenScores, hasBoth, isCore, type Stated, takeScores } from "./scores";
import { weaponCalled } from "./spellings";

export type TextLine = {
  raw: string;
  /** Tidied, without its markup and scores. Each quotation is one private-use letter, an index into `quotes`. */
  text: string;
  quotes: string[];
  stated: Stated[];
  label?: Label;
  numbered?: boolean;
  /** A quoted line under "Notes:", which is taken letter for letter. */
  note?: string;
};

const FIRST_QUOTE = 0xe000;
const MAX_QUOTES = 6000;
const QUOTE_MARK = /[\ue000-\uf8ff]/g;

export const withQuotes = (text: string, { quotes }: TextLine) =>
  text.replace(QUOTE_MARK, (mark) => quotes[mark.charCodeAt(0) - FIRST_QUOTE] ?? mark);

export const isQuoted = (text: string) => /^[\ue000-\uf8ff]$/.test(text);

/** A name in quotation marks is exact, and may hold anything. */
export function nameIn(text: string, line: TextLine): string {
  const whole = withQuotes(text, line);
  try {
    return isQuoted(text) ? JSON.parse(whole) : whole;
  } catch {
    return whole;
  }
}

function cleaned(raw: string) {
  const quotes: string[] = [];
  const masked = raw
    .replace(/^"([^"]*)"$/, "$1")
    .replace(/(?<= )"(?:[^"\\]|\\.){0,800}"|[\ue000-\uf8ff]/g, (quote) =>
      quotes.length < MAX_QUOTES ? String.fromCharCode(FIRST_QUOTE + quotes.push(quote) - 1) : quote,
    );
  const plain = tidy(masked.replace(/\t/g, " | "))
    .replace(/[*`]|__|\[\/?(?:[biu]|code|quote)\]|<\/?(?:[bip]|br|strong|em) ?\/?>/gi, "")
    .replace(/^[-#>•·=_|+ ]+/, "");
  const text = plain.replace(/^\(?\d{1,3}[.)](?: |$)/, "");
  // A label and its value may be two cells of a table.
  const paired = text.replace(/(?<=^|\| )([a-z. ]{2,20}):? \| /gi, (whole, words: string) =>
    labelOf(words) ? `${words}: ` : whole,
  );
  return { raw, quotes, numbered: text !== plain, text: paired.replace(/ ?\|$/, "").trim() };
}

const cellsOf = (line: string) =>
  (/[|\t]/.test(line) ? line.replace(/^ *\|/, "").split(/[|\t]/) : line.trim().split(/ +/)).map((cell) =>
    tidy(cell.replaceAll("*", "")),
  );

const MAX_COLUMNS = 40;
const FORMATS = [",", ";"].map(dsvFormat);

function headingsIn(line: string) {
  if (!/DX/i.test(line)) return undefined;
  const cells = cellsOf(line);
  const has = (word: string) => cells.some((cell) => cell.toUpperCase() === word);
  const isTable = /[|\t]/.test(line) || cells.every(labelOf);
  return isTable && cells.length <= MAX_COLUMNS && has("ST") && has("DX") && !/\d/.test(line)
    ? cells.map((cell) => cell.slice(0, 40))
    : undefined;
}

/** Parts a spreadsheet's rows with tabs, in place of its commas or semicolons. */
function tabbed(lines: string[]) {
  let format: ReturnType<typeof dsvFormat> | undefined;
  const cellsBy = (each: typeof format, line: string) => each?.parseRows(line)[0] ?? [];
  return lines.map((line) => {
    if (/DX/i.test(line) && !/[\d|\t>]/.test(line))
      format =
        FORMATS.find(
          (each) => cellsBy(each, line).length > 1 && headingsIn(cellsBy(each, line).join("\t")),
        ) ?? format;
    const cells = cellsBy(format, line);
    if (cells.length < 2 || takeScores(line).stated.length) format = undefined;
    return format ? cells.map((cell) => cell.replace(/[|\t]/g, ", ")).join("\t") : line;
  });
}

/** Rewrites each row of a table under ST and DX as labelled lines. */
function unfoldTables(lines: string[]) {
  let headings: string[] | undefined;
  return tabbed(lines).flatMap((line) => {
    const found = line.startsWith(">") ? undefined : headingsIn(line);
    if (found) headings = found;
    if (found || (headings && /^[-|: ]+$/.test(line))) return [];
    const cells = headings ? cellsOf(line) : [];
    const isRow = /[|\t]/.test(line) || (/^ *\d/.test(line) && cells.length === headings?.length);
    if (!headings || !isRow) {
      headings = undefined;
      return [line];
    }
    const fields = cells.flatMap((cell, at) => {
      const heading = headings?.[at] || (at ? "Notes" : "Name");
      return cell || /^(st|dx)$/i.test(heading) ? [`${heading}: ${cell || "?"}`] : [];
    });
    return headings.some((heading) => !heading || labelOf(heading) === "name") ? ["", ...fields] : fields;
  });
}

/** A line that holds several figures is cut at the last full stop or semicolon before each. */
function sentences(text: string) {
  const starts = [0];
  const seen = new Set<string>();
  let previous = 0;
  for (const { score, at } of takeScores(text).stated.filter(isCore)) {
    if (seen.has(score)) {
      const between = text.slice(previous, at);
      const stop = Math.max(between.lastIndexOf(". "), between.lastIndexOf("; "));
      if (stop >= 0) starts.push(previous + stop + 2);
      seen.clear();
    }
    seen.add(score);
    previous = at;
  }
  return starts.map((start, at) => text.slice(start, starts[at + 1]));
}

const bareLabel = (text: string) => labelOf(text.replace(/:$/, ""));

/** Whether a web sheet has put this label's value on the next line. */
function isValueOf(label: Label | undefined, next: string) {
  if (label === "number") return /^-?\d[\d ()/,.]*$/.test(next);
  const single = label === "name" || label === "about" || label === "people" || label === "edition";
  return single && !bareLabel(next) && !labelled(next).label && !takeScores(next).stated.length;
}

/** Whether the only score on a line is the ST that its weapon needs. */
function isWeaponsOwn(text: string, label?: Label) {
  const [first, second] = takeScores(text).stated;
  const opening = /^[\p{L} -]*/u.exec(text.slice(0, first?.at ?? 0))?.[0] ?? "";
  return first?.score === "st" && !second && (label === "weapons" || Boolean(weaponCalled(opening)));
}

export function readLines(whole: string): TextLine[] {
  const lines: TextLine[] = [];
  let inNotes = false;
  let waiting: { at: number; text: string } | undefined;
  for (const raw of unfoldTables(
    whole
      .replace(/\r\n?/g, "\n")
      .replace(/\n{3,}/g, "\n\n")
      .split("\n"),
  )) {
    if (inNotes && raw.startsWith(">")) {
      lines.push({ raw, text: ">", quotes: [], stated: [], note: raw.replace(/^> ?/, "") });
      continue;
    }
    let line = cleaned(raw);
    inNotes = bareLabel(line.text) === "notes" && !raw.startsWith(">");
    if (waiting && line.text && isValueOf(bareLabel(waiting.text), line.text)) {
      const above = lines.splice(waiting.at).map((each) => each.raw);
      line = {
        ...line,
        raw: [...above, raw].join("\n"),
        text: `${waiting.text.replace(/:$/, "")}: ${line.text}`,
      };
    }
    if (line.text) waiting = bareLabel(line.text) && { at: lines.length, text: line.text };
    const label = bareLabel(line.text) ?? labelled(line.text).label;
    const even = evenScores(line.text);
    const isProse = label === "notes" || (label === "other" && !hasBoth(takeScores(even).stated));
    if (isProse || isWeaponsOwn(even, label)) lines.push({ ...line, label, stated: [] });
    else
      for (const [at, part] of sentences(even).entries()) {
        const { stated, rest } = takeScores(part);
        const own = part === even ? line.raw : withQuotes(part, { ...line, stated });
        lines.push({ ...line, raw: own, text: rest, stated, label: at ? labelled(part).label : label });
      }
  }
  return lines;
}

/** Cuts a line at commas and full stops outside brackets. `stops` marks a phrase that ends its sentence. */
export function phrasesOf(text: string) {
  const phrases: { text: string; stops: boolean }[] = [];
  let from = 0;
  const cuts =
    /\([^()]*\)|(?<comma>,(?!\d{3}\b)|[;|•·]| - (?!\d))|(?<stop>(?<!\b(?:Dr|Mr|Mrs|St|Sgt|Capt|[Ll][tg]|[Ss]m|[Hh]vy|[Mm]in|[A-Z]))\.(?= |,|$)|$)/g;
  for (const { 0: cut, index, groups } of text.matchAll(cuts)) {
    if (groups?.comma === undefined && groups?.stop === undefined) continue;
    const phrase = text.slice(from, index).trim();
    const stops = groups.stop === ".";
    const last = phrases.at(-1);
    if (/[^-:=/ ]/.test(phrase)) phrases.push({ text: phrase, stops });
    else if (last) last.stops ||= stops;
    from = index + cut.length;
  }
  return phrases;
}
