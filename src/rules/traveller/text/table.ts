import { dsvFormat } from "d3-dsv";
import { labelOfKey } from "./labels";
import { givesStats, linesOfRecord, namesSomeone, type Pair } from "./record";
import { LINE_END } from "./spelling";
import type { Block } from "./split";

/** Columns lined up with spaces. */
const SPACES = "  ";
const DELIMITERS = ["\t", ";", ",", "|", SPACES];
const TOTAL = /^\s*(?:(?:grand |sub-?)?totals?|sum|average|mean):?\s*$/i;
const MAX_HEADER = 2000;

function rowsOf(text: string, delimiter: string): string[][] {
  if (delimiter === SPACES) return text.split("\n").map((line) => line.trim().split(/\s{2,}/));
  if (delimiter === "|")
    return text.split("\n").map((line) =>
      line
        .trim()
        .replace(/^\||\|$/g, "")
        .replaceAll("**", "")
        .split("|"),
    );
  // The parser sees a quotation mark only straight after the delimiter.
  return dsvFormat(delimiter).parseRows(text.replaceAll(`${delimiter} "`, `${delimiter}"`));
}

/** Headings have no values among them, and tell who each row is. */
const isHeader = (cells: string[]) =>
  cells.some(givesStats) &&
  !cells.some((cell) => /^\s*\d|\d\w{0,4}\d\w*\d|: *\S/.test(cell)) &&
  (cells.some(namesSomeone) ||
    ["strength", "social", "skills"].every((label) => cells.some((cell) => labelOfKey(cell) === label)) ||
    (cells.some((cell) => labelOfKey(cell) === "upp") && cells.filter(labelOfKey).length > 1));

function blockOf(header: string[], row: string[], delimiter: string): Block {
  const lines = linesOfRecord(row.map((cell, at): Pair => [header[at] ?? "", cell]));
  const source = [header, row].map((cells) => cells.join(delimiter)).join("\n");
  if (row.slice(header.length).some((cell) => cell.trim()))
    return {
      lines,
      source,
      problem: `The row has ${row.length} cells under ${header.length} headings. Put double quotes around any cell that holds a “${delimiter}”.`,
    };
  const swallows = (cell: string) =>
    cell
      .split("\n")
      .slice(1)
      .some((line) => line.split(delimiter).length >= header.length && /\d/.test(line));
  if (
    row.some((cell, at) => swallows(cell) && (header.length > 3 || labelOfKey(header[at] ?? "") !== "notes"))
  )
    return {
      lines,
      source,
      problem: "A double quote in the row is never closed, so the rows after it ran into it.",
    };
  return { lines };
}

/** A sheet with its labels down the side, and a character in each column. */
function columnsOf(text: string): Block[] | undefined {
  for (const delimiter of DELIMITERS.slice(0, 3)) {
    const rows = rowsOf(text, delimiter);
    const names = rows.find(([key = ""]) => namesSomeone(key)) ?? [];
    const stats = rows.find(([key = ""]) => givesStats(key)) ?? [];
    const filled = (cells: string[]) =>
      cells.slice(1, 3).filter((cell) => cell.trim() && !labelOfKey(cell)).length === 2;
    if (filled(names) && filled(stats) && names.length * rows.length <= 2 * text.length)
      return names.flatMap((name, at) =>
        at && name.trim() ? { lines: linesOfRecord(rows.map((row) => [row[0] ?? "", row[at] ?? ""])) } : [],
      );
  }
}

/** The text in order: a block for each row of a table, and a string for what lies around the rows. */
export function splitTable(text: string): (Block | string)[] {
  const lines = text
    .replace(/^\ufeff/, "")
    .replace(/^sep=.\r?\n/, "")
    .split(LINE_END);
  const delimiterOf = (line: string) =>
    line.length <= MAX_HEADER && !/^\s*>/.test(line) && /upp|str|stats|char|attr/i.test(line)
      ? DELIMITERS.find((each) => line.includes(each) && isHeader(rowsOf(line, each)[0] ?? []))
      : undefined;
  const start = lines.findIndex(delimiterOf);
  const delimiter = delimiterOf(lines[start] ?? "");
  if (!delimiter) return columnsOf(lines.join("\n")) ?? [text];

  const parts: (Block | string)[] = [];
  let around = lines.slice(0, start);
  let header: string[] = [];
  let within = true;
  for (const row of rowsOf(lines.slice(start).join("\n"), delimiter)) {
    const empty = row.every((cell) => /^[\s:=-]*$/.test(cell));
    if (empty && (row.length > 1 || row[0])) continue;
    // Spaces cannot show an empty cell, so a short row of them is read as any other line is.
    within = row.length === header.length || (within && row.length > 1 && delimiter !== SPACES);
    if (isHeader(row)) [header, within] = [row, true];
    else if (TOTAL.test(row.find((cell) => cell.trim()) ?? "")) around.push(`Note: ${row.join(delimiter)}`);
    else if (!within) around.push(row.join(delimiter));
    else {
      parts.push(around.join("\n"), blockOf(header, row, delimiter));
      around = [];
    }
  }
  return [...parts, around.join("\n")];
}
