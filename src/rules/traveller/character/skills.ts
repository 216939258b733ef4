import { MAX_NAME } from "../../fields";
import { clamp } from "../../numbers";
import { headed, Refusal, report } from "../../report";
import { accept, type Parsed, reject, signed, tidy } from "../../text";
import type { Psion } from "../schema";
import { MAX_SKILL_LEVEL, MAX_SKILLS } from "./schema";

const sameName = (a: string, b: string) => tidy(a).toLowerCase() === tidy(b).toLowerCase();

export const skillLevel = ({ skills }: Psion, name: string) =>
  skills.find((skill) => sameName(skill.name, name))?.level ?? 0;

/** A skill as it is written: "Pilot-2", or "Unskilled −3" for a penalty. */
export const formatSkill = ({ name, level }: Psion["skills"][number]) =>
  level < 0 ? `${name} ${signed(level)}` : `${name}-${level}`;

/** The lowest level, which is a penalty. */
export const MIN_SKILL_LEVEL = -MAX_SKILL_LEVEL;

export function setSkill(psion: Psion, name: string, wanted: number, least = 0): Psion {
  const level = clamp(wanted, least, MAX_SKILL_LEVEL);
  const { skills } = psion;
  const known = skills.find((skill) => sameName(skill.name, name));
  if (known)
    return { ...psion, skills: skills.map((skill) => (skill === known ? { ...skill, level } : skill)) };
  if (skills.length >= MAX_SKILLS) throw new Refusal(`A sheet holds at most ${MAX_SKILLS} skills.`);
  return { ...psion, skills: [...skills, { name, level }] };
}

export const raiseSkill = (psion: Psion, name: string, by: number) =>
  setSkill(psion, name, skillLevel(psion, name) + by);

type TypedSkill = { name: string; level?: number };

/** Reads `Pilot-2`, `Pilot 2` or plain `Pilot`. A minus that stands before the number alone is a penalty: `Unskilled -3`. */
export function parseSkill(text: string): Parsed<TypedSkill> {
  if (text.length > MAX_NAME || tidy(text).length > MAX_NAME)
    return reject(`A skill takes at most ${MAX_NAME} characters.`);
  const [, name = "", gap = "", level] = /^(.*?)(?:([ :(+-]+)(\d+)\)?)?$/.exec(tidy(text)) ?? [];
  if (!/\p{L}/u.test(name)) return reject("Type a skill, like Pilot-2.");
  if (Number(level) > MAX_SKILL_LEVEL) return reject(`A skill's level runs from 0 to ${MAX_SKILL_LEVEL}.`);
  if (/\d[.,]\d+$/.test(name)) return reject("A skill's level is a whole number, like Pilot-2.");
  const penalty = /.-$/.test(gap) || (gap.includes("-") && /^un(skilled|trained)$/i.test(name));
  return accept({ name, level: level ? (penalty ? 0 - Number(level) : Number(level)) : undefined });
}

/** Sets a skill's level if one is given, and otherwise gains one. */
export function learn(psion: Psion, { name, level }: TypedSkill) {
  const after =
    level === undefined ? raiseSkill(psion, name, 1) : setSkill(psion, name, level, MIN_SKILL_LEVEL);
  const now = skillLevel(after, name);
  const verdict = `Learned ${formatSkill({ name, level: now })}`;
  return headed(
    report(after, `${verdict}.`),
    verdict,
    `${now < 0 ? "A penalty: throws" : "Throws"} at ${signed(now)}`,
  );
}
