import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { signed } from "../../text";
import { mustBeAble } from "../character/condition";
import { afterRespite } from "../character/respite";
import { MAX_CREDITS, MAX_TERMS } from "../character/schema";
import { raiseSkill, skillLevel } from "../character/skills";
import { DEAD_IN_SERVICE } from "../character/wounds";
import { MAX_AGE, type Psion } from "../schema";
import { CHARACTERISTICS, characteristicName, MAX_DIGIT } from "../upp";
import { MAX_ENTRIES, type Service } from "./schema";
import { RANKS } from "./tables";

const TERM_MONTHS = 48;

export const rankName = (rank: number) => RANKS[rank - 1] ?? "";

/** A private copy of a rebel, which one act changes step by step while its dice and outcomes are noted. */
export class Draft {
  psion: Psion;
  service: Service;
  private rolls: string[] = [];
  private told: string[] = [];

  constructor(psion: Psion) {
    if (!psion.service) throw new Refusal("This character is not a rebel.");
    this.psion = { ...psion };
    this.service = {
      ...psion.service,
      pending: [...psion.service.pending],
      history: [...psion.service.history],
    };
  }

  *roll(dice: number, why: string): Procedure<number> {
    const total = yield { dice, why };
    this.rolls.push(`${why}: ${total}`);
    return total;
  }

  *passes(why: string, target: number, bonus = 0): Procedure<boolean> {
    return (
      (yield* this.roll(2, `${why} on ${target}+${bonus ? ` at ${signed(bonus)}` : ""}`)) + bonus >= target
    );
  }

  /** Starts an entry in the history. */
  open(text: string) {
    this.service.history.push([this.service.months, text]);
    this.told.push(text);
  }

  /** Adds to the latest entry. */
  tell(text: string) {
    const [month, earlier] = this.service.history.pop() ?? [0, ""];
    this.service.history.push([month, `${earlier} ${text}`.trim()]);
    this.told.push(text);
  }

  /** Refuses a new stretch of service while anything is unsettled. */
  mustBeFree() {
    const { death, pending, history } = this.service;
    if (death) throw new Refusal(DEAD_IN_SERVICE);
    mustBeAble(this.psion);
    if (pending.length) throw new Refusal("Make the choice that is waiting first.");
    // A quarter can add a second entry, for going underground.
    if (history.length > MAX_ENTRIES - 2)
      throw new Refusal(`The service history is full: it holds ${MAX_ENTRIES} entries.`);
  }

  /** Gives the rebel a skill, by name, or a gain such as "+1 Strength". */
  gain(what: string, by = 1) {
    const id = CHARACTERISTICS.find((each) => what === `+1 ${characteristicName(each)}`);
    const values = this.psion.characteristics;
    if (id) this.psion.characteristics = { ...values, [id]: Math.min(MAX_DIGIT, values[id] + 1) };
    else this.psion = { ...raiseSkill(this.psion, what, by) };
    this.tell(id ? `${what}.` : `${what}-${skillLevel(this.psion, what)}.`);
  }

  earn(credits: number) {
    this.psion.credits = Math.min(MAX_CREDITS, this.psion.credits + credits);
  }

  pass(months: number) {
    const before = this.service.months;
    const crossed = (span: number) => Math.floor((before + months) / span) - Math.floor(before / span);
    this.service.months += months;
    this.psion = afterRespite(this.psion).after;
    this.psion.age = Math.min(MAX_AGE, this.psion.age + crossed(12));
    this.psion.terms = Math.min(MAX_TERMS, this.psion.terms + crossed(TERM_MONTHS));
  }

  report(): Report<Psion> {
    const made = report(
      { ...this.psion, service: this.service },
      this.told.join(" "),
      this.rolls.length > 0 && `Rolled: ${this.rolls.join("; ")}.`,
    );
    const [first = "", ...rest] = this.told
      .filter((text) => !text.startsWith("("))
      .map((text) => text.replace(/\.$/, ""));
    if (this.service.death) return headed(made, rest.at(-1) ?? first, first);
    return headed(
      made,
      first,
      rest.slice(0, 2).join(" · ") || `${rankName(this.service.rank)}, age ${this.psion.age}`,
    );
  }
}
