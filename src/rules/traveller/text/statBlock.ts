import { capitalise, tidy, unsigned } from "../../text";
import { POWERS } from "../powers";
import type { Psion } from "../schema";
import { TALENTS } from "../talents";
import { formatUpp } from "../upp";
import { blankUses } from "../uses/schema";
import { DEVICE_KINDS, LINE_END, NOTHING, PENALTY, squash, talentNamed } from "./spelling";

const PLAIN = /^\p{L}[\p{L} .'/-]{0,50}(?:\([\p{L} ]{1,25}\))?(?<![ -])$/u;

/** Quotes a name that could be misread. */
const quote = (name: string) =>
  PLAIN.test(name) && tidy(name) === name && !/\bupp| level$/i.test(name) && !NOTHING.test(name)
    ? name
    : JSON.stringify(name);

/** A skill is quoted if it would be read as a repeat, a talent or a penalty. */
function skillText({ name, level }: Psion["skills"][number], at: number, skills: Psion["skills"]) {
  const repeated = skills.slice(0, at).some((skill) => squash(skill.name) === squash(name));
  const mistakable = repeated || talentNamed(name) || (level >= 0 && PENALTY.test(name));
  return `${mistakable ? JSON.stringify(name) : quote(name)}${level < 0 ? ` (${level})` : `-${level}`}`;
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

/** The labels and text for the special talent, the shields and each device. */
export function extraLines(
  { special, belt, artificialShield, devices }: Psion,
  quote: (name: string) => string,
): string[][] {
  const blank = blankUses().special;
  const lines: string[][] = [];
  if (special.name || special.level !== blank.level || special.cost !== blank.cost)
    lines.push(["Special talent", `${quote(special.name)}, level ${special.level}, cost ${special.cost}`]);
  if (belt)
    lines.push(["Shield belt", `${belt.mode}, charge ${belt.charge}${belt.quiet ? ", quiet round" : ""}`]);
  if (artificialShield) lines.push(["Artificial shield", "yes"]);
  for (const { name, kind, power, level, points, spent, worn } of devices)
    lines.push([
      "Device",
      `${quote(name)}, ${DEVICE_KINDS[kind]} ${POWERS[power].name}, level ${level}, points ${points}, spent ${spent}, ${worn ? "" : "not "}worn`,
    ]);
  return lines;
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
    Institute: psion.standing,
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
