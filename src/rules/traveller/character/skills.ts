import { Refusal } from "../../report";
import { tidy } from "../../text";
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

/** Adds a skill as typed: `Pilot-2` and `Pilot 2` set the level, and plain `Pilot` gains one. */
export function learn(psion: Psion, text: string): Psion {
  const [, name, level] = /^(.*?)(?:[ -]+(\d+))?$/.exec(tidy(text)) ?? [];
  if (!name) throw new Refusal("Type a skill, like Pilot-2.");
  if (Number(level) > MAX_SKILL_LEVEL)
    throw new Refusal(`A skill's level runs from 0 to ${MAX_SKILL_LEVEL}.`);
  return level ? setSkill(psion, name, Number(level)) : raiseSkill(psion, name, 1);
}
