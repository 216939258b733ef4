import { capitalise, tidy } from "../../text";
import { ANY_LABEL, isCharacteristic, labelOf, spellingsOf } from "./labels";
import { LINE_END } from "./spelling";
import { OTHER_THING, SHIP } from "./words";

export { LINE_END } from "./spelling";

/** A run of a line under one label, or under none (""). A number keeps its label in its text. */
export type Field = { label: string; text: string };

/** `fields` is empty for a blank line, and absent for a note that is to be kept as it stands. */
export type TextLine = {
  raw: string;
  fields?: Field[];
  unquote: (text: string) => string;
  heading?: boolean;
  bullet?: boolean;
  /** Part of a generator's log. */
  logged?: boolean;
  /** A note that the unlabelled lines under it go on with. */
  runsOn?: boolean;
  /** A doubt about how the line was read. */
  warning?: string;
};

export const noteLine = (raw: string): TextLine => ({ raw, unquote: String });
export const isBlank = (line?: TextLine) => line?.fields?.length === 0;

/** These labels also count in the middle of a line, unless they end a longer one such as "Ship name". */
const WITHIN = spellingsOf(
  "name",
  "upp",
  "age",
  "terms",
  "credits",
  "rating",
  "career",
  "rank",
  "skills",
  "gear",
  "benefits",
  "talents",
  "rules",
);
const LABEL = new RegExp(
  String.raw`(?<![^\s,;|]|\b(?:ship|player|world|apparent|starting|initial|original|first|base|old|special|preferred)(?:'s)? )(^(?:${ANY_LABEL})|${WITHIN}|notes?) ?[:=]`,
  "i",
);
/** A label parted from its value as in a table or a form, or alone on its line. */
const CELL = new RegExp(
  String.raw`(?<=^|[\t|] ?)(${ANY_LABEL}) {0,40}:?[\t|](?! ?(?:${ANY_LABEL})(?:$| ?[\t|]))`,
  "gi",
);
const OPENING = new RegExp(String.raw`^(${ANY_LABEL})(?:$|[,;](?! )| - | ?\.{3,}| {2})`, "i");
/** A spreadsheet quotes a whole list. */
const LIST_CELL = /^(\w{1,20}[,;])"([^"]*)"[,;]{0,50}$/;
/** A file of settings may quote a number. */
const QUOTED_NUMBER = /^(\s{0,9}(?:upp|age|terms|credits|cash|rating): ?)["']([\w,-]{1,20})["']/i;
const NUMBERED = ["upp", "age", "terms", "credits", "rating"];

/** Emphasis from forums and Markdown, and colours and stray control codes from terminals. */
export const MARKUP =
  /\*\*|__|```\w{0,12}$|`|(?<=\S)\*|\*(?=\p{L})|\[\/?(?:[biu]|code|quote|spoiler)\]|\p{Cc}\[[\d;]{0,20}m|(?!\s)\p{Cc}/giu;
const RULE = /^[-=_*~+|:,;─═ ]*$/;
const LEAD = /^(?:[>#†‡•*|] ?|[-+] |\d{1,2}[.)] ){1,9}/;

// While a line is read, each quoted value is held as one private-use character, so nothing in it is misread.
const QUOTED =
  /(?<=[:,]\s{1,9})"(?:[^"\\]|\\.){0,720}"(?=\s{0,9}(?:$|[,(\p{Pd}−]|x\d|at Cr))|[\ue000-\uf8ff]/gu;
const FIRST_HOLDER = 0xe000;
const HOLDERS = 6400;

function decode(quoted: string): string {
  try {
    return quoted.length > 1 ? JSON.parse(quoted) : quoted;
  } catch {
    return quoted;
  }
}

function fieldsOf(text: string): Field[] {
  const parts = ["", ...text.split(LABEL)];
  const fields: Field[] = [];
  for (let at = 0; at < parts.length; at += 2) {
    const label = labelOf(parts[at] ?? "") ?? "";
    const text = parts[at + 1]?.replace(/^ ?\||\| ?$/g, "").trim() ?? "";
    if (label === "stats") fields.push({ label: text ? "" : label, text });
    else if (NUMBERED.includes(label) || isCharacteristic(label))
      fields.push({ label: "", text: `${label === "upp" ? "UPP" : capitalise(label)}: ${text}`.trim() });
    else if (label || text) fields.push({ label, text });
  }
  return fields;
}

export function readLine(raw: string): TextLine {
  if (!raw) return { raw, fields: [], unquote: String };
  const held: string[] = [];
  const masked = raw
    .replace(LIST_CELL, "$1$2")
    .replace(QUOTED_NUMBER, "$1$2")
    .replace(QUOTED, (quoted) => String.fromCharCode(FIRST_HOLDER + held.push(decode(quoted)) - 1));
  const unquote = (text: string) =>
    text.replace(/[\ue000-\uf8ff]/g, (holder) => held[holder.charCodeAt(0) - FIRST_HOLDER] ?? "");
  if (held.length > HOLDERS) return { raw, unquote };
  // Tidying spells ½ out as 1⁄2, which must not join the digit before it.
  const plain = masked.replace(MARKUP, "").replace(/[¼-¾]/g, " $&").trim();
  const tidied = tidy(plain.replace(OPENING, "$1:").replace(CELL, "$1: "));
  const [lead = ""] = LEAD.exec(tidied) ?? [];
  const unled = tidied.slice(lead.length);
  if (RULE.test(unled)) return { raw, fields: [], unquote };
  const [, banner] = /^[-=]{2,80} ?([^-=].{0,120}?) ?[-=]{2,80}$/.exec(unled) ?? [];
  const bullet = /[-+*•\d]/.test(lead);
  const words = (banner ?? unled).replace(/^_(.{1,120})_$/, "$1");
  // In a list, "Armor" is an item.
  const bare = bullet && /^(?:armou?r|weapon|device)$/i.test(words) ? words : words.replace(OPENING, "$1:");
  if (OTHER_THING.test(bare)) return { raw: raw.trim(), unquote, runsOn: SHIP.test(bare) };
  const fields = fieldsOf(bare);
  if (fields[0]?.label === "notes" && fields.length + fields[0].text.length > 1)
    return {
      ...noteLine(
        /^notes? ?[:=]/i.test(unled) ? raw.replace(/^[^:=：]*[:=：](?:\*\*)?/, "").trim() : raw.trim(),
      ),
      runsOn: true,
    };
  const heading = !!banner || lead.includes("#");
  return { raw, fields, unquote, ...(heading && { heading }), ...(bullet && { bullet }) };
}

/** Splits text into lines and their fields. Under a bare "Notes:", lines marked ">" are not read at all. */
export function readLines(text: string): TextLine[] {
  let inNotes = false;
  return text.split(LINE_END).map((raw) => {
    const mark = inNotes && /^\s*>\s?/.exec(raw);
    if (mark) return noteLine(raw.slice(mark[0].length));
    const line = readLine(raw);
    // A "Notes:" that is itself quoted belongs to a forum's quotation, which may go on to other characters.
    if (line.fields?.length) inNotes = line.fields.at(-1)?.label === "notes" && !/^\s*>/.test(raw);
    return line;
  });
}
