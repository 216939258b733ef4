import { capitalise, tidy, unsigned } from "../../text";
import type { Psion } from "../schema";
import { TALENTS } from "../talents";
import { formatUpp } from "../upp";
import { extraLines } from "./extras";
import { LINE_END } from "./lines";
import { squash } from "./lists";

const PLAIN = /^\p{L}[\p{L} .'/-]*(?:\([\p{L} ]+\))?(?<![ -])$/u;

/** Quotes a name that could be misread. */
const quote = (name: string) =>
  PLAIN.test(name) && tidy(name) === name && !/\bupp/i.test(name) ? name : JSON.stringify(name);

/** A repeated skill is quoted, or it would be read into the notes. */
function skillText({ name, level }: Psion["skills"][number], at: number, skills: Psion["skills"]) {
  const repeated = skills.slice(0, at).some((skill) => squash(skill.name) === squash(name));
  return `${repeated ? JSON.stringify(name) : quote(name)}${level < 0 ? ` (${level})` : `-${level}`}`;
}

function gearText({ name, kg, count, price }: Psion["gear"][number]) {
  const counted = count !== undefined;
  return [
    quote(name),
    counted && `x${count}`,
    kg > 0 && `(${kg} kg${counted ? " each" : ""})`,
    price !== undefined && `at Cr${price}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Each label and its text, less the empty ones and the notes. */
export function statLines(psion: Psion): string[][] {
  const { name, career, rank, skills, gear, talents } = psion;
  return Object.entries({
    Name: name && quote(name),
    UPP: formatUpp(psion.characteristics),
    Age: String(psion.age),
    Career: career && quote(career),
    Rank: rank && quote(rank),
    Terms: psion.terms,
    Credits: psion.credits && unsigned(psion.credits),
    Skills: skills.map(skillText).join(", "),
    Gear: gear.map(gearText).join(", "),
    "Psionic rating": psion.rating?.toString(),
    Talents: TALENTS.flatMap((id) => (talents[id] ? `${capitalise(id)}-${talents[id]}` : [])).join(", "),
    Rules: psion.rules === "book3" ? "Book 3" : psion.rating !== null && "Burke",
  })
    .flatMap(([label, value]) => (value ? [[label, String(value)]] : []))
    .concat(extraLines(psion, quote));
}

/** The sheet as text that `parseCharacters` reads back the same. */
export function statBlock(psion: Psion): string {
  const { notes } = psion;
  const lines = statLines(psion).map((line) => line.join(": "));
  if (notes) lines.push("Notes:", ...notes.split(LINE_END).map((line) => `>${line && ` ${line}`}`));
  return lines.join("\n");
}
