import { MAX_NAME } from "../../fields";
import { MAX_GEAR, MAX_SKILL_LEVEL, MAX_SKILLS } from "../character/schema";
import { newPsion, type Psion } from "../schema";
import { MAX_RATING, TALENTS } from "../talents";
import { readExtra } from "./extras";
import { findUpp, type Numbers, takeNumbers } from "./facts";
import type { Field, TextLine } from "./lines";
import { itemsOf, readGear, readLevels, squash } from "./lists";

const LISTS = ["skills", "gear", "talents"];
const trimMarks = (text: string) => text.replace(/^[ ,;|:-]+|(?<![ ,;|:([-])[ ,;|:([-]+$/g, "");

export const uppOf = ({ label, text }: Field) => (!label || label === "name" ? findUpp(text) : undefined);

/** One character from its lines. Each reader returns what it could not use, which becomes the notes. */
export function readCharacter(lines: readonly TextLine[]): Psion {
  const psion = newPsion();
  const notes: string[] = [];
  let numbers: Numbers = {};
  let unquote: TextLine["unquote"] = String;
  let openList = "";
  let hasUpp = false;
  const fits = (name: string) => unquote(name).length <= MAX_NAME;

  function readText(key: "name" | "career" | "rank", text: string) {
    if (psion[key] || !fits(text)) return text;
    psion[key] = unquote(text);
    return "";
  }

  function addLevel(list: string, { name, level }: Psion["skills"][number]) {
    const key = squash(name);
    const talent =
      list !== "skills" && (key === "teleport" ? "teleportation" : TALENTS.find((id) => squash(id) === key));
    if (talent) {
      if (psion.talents[talent] || level < 1 || level > MAX_RATING) return false;
      psion.talents[talent] = level;
      return true;
    }
    // A quoted name is still masked here, so it never counts as a repeat.
    if (psion.skills.some((skill) => squash(skill.name) === key)) return false;
    const room = list !== "talents" && psion.skills.length < MAX_SKILLS;
    return (
      room && fits(name) && level <= MAX_SKILL_LEVEL && psion.skills.push({ name: unquote(name), level })
    );
  }

  function readItem(list: string, item: string): string[] {
    if (list === "gear") {
      const gear = readGear(item);
      if (!gear || !fits(gear.name) || psion.gear.length >= MAX_GEAR) return [item];
      psion.gear.push({ ...gear, name: unquote(gear.name) });
      return [];
    }
    const levels = readLevels(item, list !== "");
    if (!levels.length) return [item];
    return levels.filter((each) => !addLevel(list, each)).map(({ name, level }) => `${name}-${level}`);
  }

  const readList = (list: string, text: string) =>
    itemsOf(text)
      .flatMap((item) => readItem(list, item))
      .join(", ");

  function readNumbers(text: string) {
    const taken = takeNumbers(text, numbers);
    numbers = taken.numbers;
    return taken.rest;
  }

  function readField(field: Field): string {
    const { label, text } = field;
    const upp = !hasUpp && uppOf(field);
    if (upp) {
      hasUpp = true;
      psion.characteristics = upp.characteristics;
      if (upp.rating !== undefined) numbers.rating ??= upp.rating;
      const unnamed = readText("name", trimMarks(readNumbers(upp.before)));
      return [unnamed, readList("", readNumbers(upp.after.replace(/^[)\]]/, "")))].filter(Boolean).join(", ");
    }
    if (label === "name" || label === "career" || label === "rank")
      return readText(label, text.replace(/ ?[,;|]$/, ""));
    if (label === "rules") {
      const rules = squash(text);
      if (rules !== "burke" && rules !== "book3") return text;
      psion.rules = rules;
      return "";
    }
    if (LISTS.includes(label)) {
      openList = !text || /[,;]$/.test(text) ? label : "";
      return readList(label, text);
    }
    if (label) {
      const extra = readExtra(psion, label, text, unquote);
      Object.assign(psion, extra);
      return extra ? "" : text;
    }
    // A sum or an age in the middle of a sentence is not the character's own.
    const items = itemsOf(takeNumbers(text, numbers).rest);
    const skills = items.filter((item) => readLevels(item, false).length);
    if (!items.length || (!openList && skills.length * 2 >= items.length))
      return readList("", readNumbers(text));
    if (openList) return readList(openList, text);
    return items.length > 1 &&
      items.every((item) => readLevels(item, true).length && /^\S+( \S+)? \d$/.test(item))
      ? readList("skills", text)
      : text;
  }

  let heading = -1;
  for (const line of lines) {
    const { raw, fields } = line;
    unquote = line.unquote;
    if (!fields) notes.push(raw);
    else if (fields[0]?.label !== "") openList = "";
    if (!fields?.length) continue;
    const left = fields.map(readField);
    if (fields.every(({ text }, at) => text && left[at] === text)) {
      if (!hasUpp && !fields[0]?.label && fits(left.join(""))) heading = notes.length;
      notes.push(raw.trim());
    } else
      fields.forEach(({ label }, at) => {
        if (left[at]) notes.push((label && `${label}: `) + unquote(left[at]));
      });
  }
  // With no other name, the last plain line above the UPP is the name.
  const title = lines.find(({ raw }) => raw.trim() === notes[heading]);
  if (!psion.name && title?.fields?.length === 1) {
    unquote = title.unquote;
    if (!readText("name", title.fields[0]?.text ?? "")) notes.splice(heading, 1);
  }
  return { ...psion, ...numbers, notes: notes.join("\n") };
}
