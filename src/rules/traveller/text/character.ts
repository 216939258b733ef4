import { MAX_NOTES } from "../../fields";
import { capitalise, listOf, unsigned } from "../../text";
import type { Psion } from "../schema";
import { CHARACTERISTICS, characteristicName } from "../upp";
import { Entries, NUMBER_LABEL } from "./entries";
import { readExtra } from "./extras";
import { findUpp, HALF_TERM, takeNumbers } from "./facts";
import { isList } from "./labels";
import { type Field, isBlank, type TextLine } from "./lines";
import { itemsOf } from "./lists";
import { openingWords, signsOf, titleOf, trimMarks } from "./signs";
import type { Block } from "./split";
import { type Stats, statsOf } from "./stats";
import { isCalling, isCareer, isSentence, nameAndCareer } from "./words";

export type Reading = {
  psion: Psion;
  /** The numbers that the text gave. The others are a new sheet's. */
  given: string[];
  /** The facts of which some part went to the notes. */
  noted: string[];
  warnings: string[];
  /** Why she cannot be read. If there is one, only her name is of use. */
  problem?: string;
  /** Her own part of the text, in a form that can be mended and read again. */
  source: string;
};

export const NO_UPP = "No UPP found.";
export const UPP_HELP =
  'Each character needs one: six digits such as 687B9C, with no I or O. If it is there, write "UPP:" in front of it.';

/** The list that each unlabelled line goes on with, if any. */
function listsOf(lines: readonly TextLine[]) {
  let open = "";
  let [empty, gap] = [false, false];
  return lines.map((line) => {
    if (isBlank(line)) gap = true;
    if (isBlank(line)) return "";
    const [first, last] = [line.fields?.[0], line.fields?.at(-1)];
    const text = first?.text ?? "";
    const labelled =
      /^[\p{L} ]{1,40}:(?! ?[+-]?\d\d?(?:$|[,;])| ?[\d.]+ ?(?:kg|lb))/u.test(text) || NUMBER_LABEL.test(text);
    const prose = isSentence(text) && text.endsWith(".");
    if (!first || first.label || line.heading || labelled || prose || (gap && !empty && !line.bullet))
      open = "";
    const list = open;
    if (last?.label)
      open =
        isList(last.label) && (!last.text || /[,;]$/.test(last.text) || last.label === "skills")
          ? last.label
          : "";
    [empty, gap] = [!last?.text, false];
    // After skills that seem complete, only more skills go on with the list.
    return list === "skills" && !/\d/.test(text) ? "" : list;
  });
}

/** Parts a name from what a roster puts around it: "Pilot: Jo Marsh, 38, Merchant". */
function partsOfName(words: string) {
  const [, post = "", named = words] = /^([^:]{1,40}): (.+)$/.exec(words) ?? [];
  const { name: who, career } = nameAndCareer(named);
  const [, name = who, number] = /^(.{1,120}?), ?(\d{1,3})$/.exec(who) ?? [];
  return { name, career, aside: [post, number].filter(Boolean).join(", ") };
}

function sourceOf(lines: readonly TextLine[]) {
  const facts = lines
    .flatMap(({ raw, fields }) => (fields ? [raw] : []))
    .join("\n")
    .trim();
  const notes = lines.flatMap(({ raw, fields }) =>
    fields ? [] : raw.split("\n").map((line) => `> ${line}`),
  );
  return notes.length ? `${facts}\nNotes:\n${notes.join("\n")}` : facts;
}

/** Reads one character's facts, in whatever order they come. What is not understood becomes her notes. */
export function readBlock({ lines, title, problem, source = sourceOf(lines) }: Block): Reading {
  const entries = new Entries();
  const { psion } = entries;
  const values: Stats["values"] = {};
  const warnings = lines.flatMap(({ warning }) => warning ?? []);
  const noted = new Set<string>();
  let statsProblem: string | undefined;
  let calling = "";

  function readName(text: string, labelled = false) {
    const { words, rest } = openingWords(text);
    entries.allNumbers(text);
    const left = rest.map((each) => entries.unlabelled(each, true));
    if (!labelled && isCalling(words)) {
      calling = words;
      left.unshift(isCareer(words) ? entries.text("career", words) : entries.text("rank", words));
    } else {
      const { name, career, aside } = partsOfName(words);
      left.unshift(entries.text("name", name), career && entries.text("career", career), aside);
    }
    return left.filter(Boolean).join(", ");
  }

  function readStats({ label, text }: Field, stats: Stats) {
    statsProblem ??= stats.problem;
    const differs = CHARACTERISTICS.some(
      (id) => id in values && id in stats.values && values[id] !== stats.values[id],
    );
    if (differs) {
      warnings.push(`“${text.slice(0, 80)}” differs from the characteristics above it, and is in the notes.`);
      return text;
    }
    Object.assign(values, stats.values);
    if (stats.rating !== undefined) entries.numbers.rating ??= stats.rating;
    if (isSentence(stats.before)) {
      entries.allNumbers(text);
      return text;
    }
    const before =
      label === "career" || label === "rank"
        ? readField({ label, text: trimMarks(stats.before) })
        : readName(stats.before, !!label);
    const after = trimMarks(entries.allNumbers(stats.after));
    return [before, entries.unlabelled(after, true)].filter(Boolean).join(", ");
  }

  function readField(field: Field, line?: TextLine, list = ""): string {
    const { label, text } = field;
    const stats = statsOf(field);
    if (stats) return readStats(field, stats);
    if (label === "name" || label === "career" || label === "rank") {
      if (takeNumbers(text, entries.numbers).rest === text)
        return entries.text(label, text.replace(/(?<![ ,;|])[ ,;|]+$/, ""));
      const { words, rest } = openingWords(text);
      entries.allNumbers(text);
      return [entries.text(label, words), ...rest].filter(Boolean).join(", ");
    }
    if (isList(label)) return entries.list(label, text);
    if (label) {
      const extra = readExtra(psion, label, text, entries.unquote);
      Object.assign(psion, extra);
      return extra ? "" : text;
    }
    if (field === line?.fields?.[0]) {
      const beside = line.fields.slice(1).some(statsOf) && !isSentence(text);
      if (line === title && titleOf(text) !== openingWords(text).words && !psion.name) {
        entries.text("name", titleOf(text));
        return text;
      }
      if (line === title || beside) return readName(text);
      const onlyNumbers = !itemsOf(takeNumbers(text, {}).rest).length;
      if (list && !onlyNumbers) return entries.list(list, text);
    }
    return entries.unlabelled(text);
  }

  // A labelled name, career or rank outranks one that is only guessed from its place.
  const lists = listsOf(lines);
  const left = new Map<Field, string>();
  for (const labelled of [true, false])
    lines.forEach((line, at) => {
      entries.unquote = line.unquote;
      for (const field of line.fields ?? [])
        if (["name", "career", "rank"].includes(field.label) === labelled)
          left.set(field, readField(field, line, lists[at]));
    });

  const notes = lines.flatMap(({ raw, fields, unquote }, at) => {
    if (!fields) return [raw];
    const unread = fields.filter((field) => left.get(field));
    for (const { label, text } of unread)
      noted.add(label || lists[at] || (/^\w+(?=:)/.exec(text)?.[0].toLowerCase() ?? ""));
    if (fields.length && fields.every((field) => field.text && left.get(field) === field.text))
      return [raw.trim()];
    const halves = fields.flatMap(({ text }) => HALF_TERM.exec(text)?.[0] ?? []);
    if (halves.length) noted.add("terms");
    return unread
      .map((field) => (field.label && `${capitalise(field.label)}: `) + unquote(left.get(field) ?? ""))
      .concat(halves.map((half) => half.replace(" 1⁄2", "½")));
  });
  const sums = entries.settleCash();
  if (sums) notes.push(`Also listed: ${sums}`);
  if (entries.sums.length > 1 && !sums)
    warnings.push(`The credits are ${entries.sums.length} sums added up.`);
  // Someone known only as "Army Major" goes by that.
  psion.name ||= calling;
  Object.assign(psion.characteristics, values);
  Object.assign(psion, entries.numbers, { notes: notes.join("\n") });
  if (psion.rating === null && Object.keys(psion.talents).length)
    warnings.push("Talents count only once there is a psionic rating.");

  const missing = CHARACTERISTICS.filter((id) => !(id in values)).map(characteristicName);
  if (statsProblem) problem ??= `${NO_UPP} ${statsProblem}`;
  if (missing.length)
    problem ??= `${NO_UPP} ${missing.length < CHARACTERISTICS.length ? `There is no number for ${listOf(missing)}.` : UPP_HELP}`;
  if (psion.notes.length > MAX_NOTES)
    problem ??= `The notes of ${psion.name || "one character"} would be too long: a sheet holds ${unsigned(MAX_NOTES)} letters. Shorten the text.`;
  return { psion, given: Object.keys(entries.numbers), noted: [...noted], warnings, problem, source };
}

/** @deprecated Use `readBlock`, which also says what it could not read. */
export function readCharacter(lines: readonly TextLine[]): Psion {
  const above = lines
    .slice(
      0,
      Math.max(
        0,
        lines.findIndex(({ fields }) => fields?.some(statsOf)),
      ),
    )
    .map(signsOf);
  const beside = lines.some((line) => signsOf(line).named === "beside");
  return readBlock({
    lines: [...lines],
    title: beside ? undefined : above.findLast(({ named }) => named === "title")?.line,
  }).psion;
}

/** @deprecated Use `statsOf`, which also finds characteristics by name. */
export const uppOf = ({ label, text }: Field) => (!label || label === "name" ? findUpp(text) : undefined);
