import { MAX_NAME } from "../../fields";
import { MAX_CREDITS, MAX_GEAR, MAX_SKILL_LEVEL, MAX_SKILLS } from "../character/schema";
import { newPsion, type Psion } from "../schema";
import { MAX_RATING } from "../talents";
import { type Numbers, takeNumbers } from "./facts";
import { itemsOf, leadingLevels, readGear } from "./lists";
import { trimMarks } from "./signs";
import { NOTHING, squash, talentNamed } from "./spelling";
import { isCalling, isCareer, isName, isPossession, isSentence } from "./words";

export const NUMBER_LABEL = /^(?:Age|Terms|Credits|Rating):/;
const isLeft = (text: string) => /[\p{L}\p{Co}\d]/u.test(text);
const joined = (items: string[]) => items.filter(Boolean).join(", ");

/** A sheet being filled in. Each method enters what it can of a text, and returns the rest, for the notes. */
export class Entries {
  psion = newPsion();
  numbers: Numbers = {};
  /** Restores the quoted names of the line being read. */
  unquote: (text: string) => string = String;
  /** Sums in lists of benefits and gear. They are her cash if no other is given. */
  sums: { amount: number; text: string }[] = [];
  private skillNames = new Set<string>();

  private fits = (name: string) => this.unquote(name).length <= MAX_NAME;

  text(key: "name" | "career" | "rank", text: string) {
    if (this.psion[key]) return this.psion[key] === this.unquote(text) ? "" : text;
    if (!this.fits(text)) return text;
    this.psion[key] = this.unquote(text);
    return "";
  }

  allNumbers(text: string) {
    const { numbers, rest } = takeNumbers(text, this.numbers);
    this.numbers = numbers;
    return rest;
  }

  private level(list: string, { name, level }: Psion["skills"][number]) {
    const { skills, talents } = this.psion;
    const talent = talentNamed(name);
    if (talent) {
      if (talents[talent] || level < 1 || level > MAX_RATING) return false;
      talents[talent] = level;
      return true;
    }
    const full = list === "talents" || skills.length >= MAX_SKILLS;
    if (full || this.skillNames.has(squash(name)) || !this.fits(name) || Math.abs(level) > MAX_SKILL_LEVEL)
      return false;
    // A quoted name is still masked here, and never counts as a repeat.
    if (this.unquote(name) === name) this.skillNames.add(squash(name));
    skills.push({ name: this.unquote(name), level });
    return true;
  }

  private levels(list: string, item: string) {
    const { levels, rest } = leadingLevels(item, list !== "");
    const refused = levels.filter((each) => !this.level(list, each));
    if (refused.length === levels.length || rest.includes("(")) return item;
    return joined([...refused.map(({ name, level }) => `${name}-${level}`), rest.trim()]);
  }

  private gear(item: string) {
    const gear = this.psion.gear.length < MAX_GEAR && readGear(item.replace(/(?<=\p{Ll}{3}|\))\.$/u, ""));
    if (!gear || !this.fits(gear.name)) return item;
    this.psion.gear.push({ ...gear, name: this.unquote(gear.name) });
    return "";
  }

  /** Takes an item that is numbers and no more, or a number with a remark that stays for the notes. */
  private statedNumbers(item: string): string | undefined {
    const { numbers, rest } = takeNumbers(item, this.numbers);
    if (rest === item) return;
    const words = trimMarks(rest.replace(/\( ?, ?\)/, ""));
    const skills = leadingLevels(words, false).levels.length > 0;
    const career = numbers.terms !== this.numbers.terms && (isCalling(words) || isName(words));
    const remark = rest.startsWith(",") && (NUMBER_LABEL.test(item) || words.startsWith("("));
    if (isLeft(words) && !skills && !career && !remark) return;
    this.numbers = numbers;
    if (!isLeft(words)) return "";
    if (skills) return this.levels("", words);
    if (isCareer(words)) return this.text("career", words);
    return career && !remark ? this.text("career", words.replace(/ ?\(?,[ ,)]*/g, " ").trim()) : item;
  }

  private listed(list: string, item: string) {
    if (NOTHING.test(item)) return "";
    const { numbers, rest } = takeNumbers(item, {});
    if (numbers.credits !== undefined && !isLeft(rest.replace(/\bcash\b/i, ""))) {
      this.sums.push({ amount: numbers.credits, text: item });
      return "";
    }
    if (list === "benefits") return item;
    if (list === "gear") return this.gear(item);
    const rated = list === "talents" && /^\d\d?(?: \(|$)/.test(item);
    const left = this.statedNumbers(rated ? `rating ${item}` : item);
    return left ?? this.levels(list, item);
  }

  list(list: string, text: string) {
    return joined(itemsOf(text).map((item) => this.listed(list, item)));
  }

  /** Text under no label. A sum, an age or a level in the middle of a sentence is not the character's own. */
  unlabelled(text: string, besideStats = false) {
    if (/^[\p{L} ]{1,40}:/u.test(text) && !NUMBER_LABEL.test(text) && !besideStats) return text;
    const items = itemsOf(text);
    if (
      items.length > 1 &&
      items.every((item) => /^\D\S*( \S+)? \d$/.test(item) && takeNumbers(item, {}).rest === item)
    )
      return this.list("skills", text);
    const skills = items.map((item) => leadingLevels(item, false).levels.length > 0);
    const mostly = (flags: boolean[]) => flags.filter(Boolean).length * 2 >= items.length;
    const hasSkills = besideStats || skills[0] || mostly(skills);
    if (!hasSkills && items.some(isSentence) && !NUMBER_LABEL.test(text)) return text;
    const hasGear = hasSkills || mostly(items.map(isPossession));
    const left = items.map((item, at) => {
      const numbers = this.statedNumbers(item);
      if (numbers !== undefined) return numbers;
      if (skills[at]) return hasSkills ? this.levels("", item) : item;
      if (isCareer(item)) return this.text("career", item);
      return hasGear && isPossession(item) ? this.gear(item) : item;
    });
    return left.every((each, at) => each === items[at]) && items.length ? text : joined(left);
  }

  /** Makes the listed sums her cash, or returns them if it is known already. */
  settleCash() {
    const total = this.sums.reduce((sum, { amount }) => sum + amount, 0);
    if (this.sums.length && total <= MAX_CREDITS) this.numbers.credits ??= total;
    return this.numbers.credits === total ? "" : joined(this.sums.map(({ text }) => text));
  }
}
