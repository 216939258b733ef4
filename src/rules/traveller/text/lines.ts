import { tidy } from "../../text";

/** A run of a line under one label, or under none (""). */
export type Field = { label: string; text: string };

/** `fields` is empty for a blank line, and absent for a note that is to be kept as it stands. */
export type TextLine = { raw: string; fields?: Field[]; unquote: (text: string) => string };

export const LINE_END = /\r\n|[\r\n]/;

const SYNONYMS: Record<string, string> = {
  service: "career",
  skill: "skills",
  equipment: "gear",
  possessions: "gear",
  talent: "talents",
  note: "notes",
};
const LABEL =
  /(?<!\S)(^special talent|^shield belt|^artificial shield|^device|name|career|service|rank|skills?|gear|equipment|possessions|talents?|rules|notes?) ?[:=]|(?<!\S|psi |psionic )(?=(?:upp|age|terms|credits|cash|psi|(?:psi(?:onic)? )?rating) ?[:=])/i;

/** Bold from forums, and colours and stray control codes from terminals. */
const MARKUP = /\*\*|\[\/?[biu]\]|\p{Cc}\[[\d;]{0,20}m|(?!\s)\p{Cc}/giu;

// While a line is read, each quoted value is held as one private-use character, so nothing in it is misread.
const QUOTED = /(?<=[:,]\s{1,9})"(?:[^"\\]|\\.){0,720}"(?=\s{0,9}(?:$|[,(\p{Pd}−]))|[\ue000-\uf8ff]/gu;
const FIRST_HOLDER = 0xe000;
const HOLDERS = 6400;

function decode(quoted: string): string {
  try {
    return quoted.length > 1 ? JSON.parse(quoted) : quoted;
  } catch {
    return quoted;
  }
}

function readLine(raw: string): TextLine {
  const held: string[] = [];
  const masked = raw.replace(QUOTED, (quoted) =>
    String.fromCharCode(FIRST_HOLDER + held.push(decode(quoted)) - 1),
  );
  const unquote = (text: string) =>
    text.replace(/[\ue000-\uf8ff]/g, (holder) => held[holder.charCodeAt(0) - FIRST_HOLDER] ?? "");
  if (held.length > HOLDERS) return { raw, unquote };
  const bare = tidy(masked.replace(MARKUP, "")).replace(/^(?:[>#†‡•*] ?|- ){1,9}/, "");
  const parts = ["", ...bare.split(LABEL)];
  const fields: Field[] = [];
  for (let at = 0; at < parts.length; at += 2) {
    const word = parts[at]?.toLowerCase() ?? "";
    const text = parts[at + 1]?.trim() ?? "";
    if (word || text) fields.push({ label: SYNONYMS[word] ?? word, text });
  }
  if (fields[0]?.label === "notes" && fields.length + fields[0].text.length > 1)
    return {
      raw: raw
        .slice(raw.search(/[:=：]/) + 1)
        .replace(/^\*\*/, "")
        .trim(),
      unquote,
    };
  return { raw, fields, unquote };
}

/** Splits text into lines and their fields. Under a bare "Notes:", lines marked ">" are not read at all. */
export function readLines(text: string): TextLine[] {
  let inNotes = false;
  return text.split(LINE_END).map((raw) => {
    const mark = inNotes && /^\s*>\s?/.exec(raw);
    if (mark) return { raw: raw.slice(mark[0].length), unquote: String };
    const line = readLine(raw);
    if (line.fields?.length) inNotes = line.fields.at(-1)?.label === "notes";
    return line;
  });
}
