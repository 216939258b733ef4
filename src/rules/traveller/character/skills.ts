import { MAX_NAME } from "../../fields";
import { Refusal, report } from "../../report";
import { accept, type Parsed, reject, tidy } from "../../text";
import type { Psion } from "../schema";
import { MAX_SKILL_LEVEL, MAX_SKILLS } from "./schema";

const sameName = (a: string, b: string) => tidy(a).toLowerCase() === tidy(b).toLowerCase();

export const skillLevel = ({ skills }: Psion, name: string) =>
  skills.find((skill) => sameName(skill.name, name))?.level ?? 0;

export function setSkill(psion: Psion, name: string, wanted: number): Psion {
  const level = Math.max(0, Math.min(MAX_SKILL_LEVEL, wanted));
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

/** Reads `Pilot-2`, `Pilot 2` or plain `Pilot`. */
export function parseSkill(text: string): Parsed<TypedSkill> {
  if (text.length > MAX_NAME || tidy(text).length > MAX_NAME)
    return reject(`A skill takes at most ${MAX_NAME} characters.`);
  const [, name = "", level] = /^(.*?)(?:[ :+-]+(\d+))?$/.exec(tidy(text)) ?? [];
  if (!/\p{L}/u.test(name)) return reject("Type a skill, like Pilot-2.");
  if (Number(level) > MAX_SKILL_LEVEL) return reject(`A skill's level runs from 0 to ${MAX_SKILL_LEVEL}.`);
  return accept({ name, level: level ? Number(level) : undefined });
}

/** Sets a skill's level if one is given, and otherwise gains one. */
export function learn(psion: Psion, { name, level }: TypedSkill) {
  const after = level === undefined ? raiseSkill(psion, name, 1) : setSkill(psion, name, level);
  return report(after, `Learned ${name}-${skillLevel(after, name)}.`);
}
