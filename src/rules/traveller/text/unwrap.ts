import { isCharacteristic, labelOfKey } from "./labels";
import { isBlank, readLine, type TextLine } from "./lines";
import { itemsOf, leadingLevels } from "./lists";
import { isPossession } from "./words";

const MAX_JOINED = 400;
const cellsOf = ({ raw }: TextLine) =>
  raw
    .replace(/\( ?[+−-]?\d ?\)|\*/g, "")
    .split(/[\s|,;]+/)
    .filter(Boolean);

/** "STR DEX END" over "7 8 9", as one line. */
function underHeadings(above: TextLine, below: TextLine) {
  if (above.raw.includes(":")) return;
  const names = cellsOf(above);
  if (names.length < 3 || !names.every(labelOfKey) || !names.map(labelOfKey).some(isCharacteristic)) return;
  const values = cellsOf(below);
  if (values.length === names.length) return names.map((name, at) => `${name}: ${values[at]}`).join(" ");
}

/** A label with its value on the next line, or a line broken beside a number. */
function runOn(above: TextLine, below: TextLine) {
  const [last, first] = [above.fields?.at(-1), below.fields?.[0]];
  if (!last || !first || first.label || below.heading || /^[\p{L} ]+:/u.test(first.text)) return;
  if (
    ["name", "career", "rank"].includes(last.label)
      ? !last.text
      : /^\w+:$/.test(last.text) && labelOfKey(last.text)
  )
    return `${above.raw.replace(/(?<![\s:*])[\s:*]+$/, "")}: ${below.raw.trim()}`;
  const broken =
    (/(?:\p{L}-|\b(?:age|cr|upp))$/iu.test(last.text) && /^\d/.test(first.text)) ||
    (/ \d\d?$/.test(last.text) && /^terms?\b(?! \d\d?\b)/.test(first.text));
  if (broken) return `${above.raw.trim()} ${below.raw.trim()}`;
}

/** Moves the start of a skill or an item, left at a line's end, down to the rest of it. */
function carryDown(above: TextLine, below: TextLine): TextLine[] | undefined {
  const [last, first] = [above.fields?.at(-1), below.fields?.[0]];
  if (!last || !first || first.label || below.bullet || below.heading || /^[\p{L} ]+:/u.test(first.text))
    return;
  const [, start] = /[,;\d] ?(\p{L}[\p{L} '’(/-]{0,30})$/u.exec(last.text) ?? [];
  if (!start) return;
  const kept = last.text.slice(0, -start.length).trim();
  const inList = last.label === "skills" || last.label === "talents";
  const isSkill = (item = "") => leadingLevels(item, inList).levels.length > 0;
  const [end = ""] = itemsOf(first.text);
  const wraps =
    last.label === "gear"
      ? /[,;]$/.test(kept) && /^[\p{Ll}(]/u.test(end)
      : (inList || !last.label) &&
        /(?:-\d\d?|\d[,;])$/.test(kept) &&
        (inList || /-\d\d?[,;]?$/.test(kept)) &&
        isSkill(`${start} ${end}`) &&
        (!isPossession(start) || /^(?:combat|cbt|\d)/i.test(end));
  if (!wraps) return;
  const gap = start.endsWith("-") ? "" : " ";
  return [
    {
      ...above,
      raw: above.raw.trimEnd().endsWith(start) ? above.raw.trimEnd().slice(0, -start.length) : above.raw,
      fields: above.fields?.with(-1, { ...last, text: kept }),
    },
    {
      ...below,
      raw: start + gap + below.raw.trim(),
      fields: below.fields?.with(0, { label: last.label, text: start + gap + first.text }),
      warning: `“${start}${gap}${below.unquote(end)}” was joined from two lines.`,
    },
  ];
}

/** Joins what a line's end has parted. */
export function unwrap(lines: readonly TextLine[]): TextLine[] {
  const joined: TextLine[] = [];
  for (const line of lines) {
    // A table's headings have a rule under them, and a Markdown heading a blank line.
    const ruled = isBlank(joined.at(-1)) && (joined.at(-2)?.heading || joined.at(-1)?.raw.includes("-"));
    const back = ruled ? 2 : 1;
    const above = joined.at(-back);
    if (!above?.fields?.length || !line.fields?.length) {
      joined.push(line);
      continue;
    }
    const short = above.raw.length + line.raw.length <= MAX_JOINED;
    const one = short && (underHeadings(above, line) ?? runOn(above, line));
    const two = !one && !ruled && carryDown(above, line);
    if (one) joined.splice(-back, back, readLine(one));
    else if (two) joined.splice(-1, 1, ...two);
    else joined.push(line);
  }
  return joined;
}
