// What every step of a career does: check its turn, write the history, and report.

import { headed, Refusal, type Report, report } from "../../report";
import { capitalise } from "../../text";
import { isDead } from "../character/condition";
import type { Psion } from "../schema";
import { amend } from "./gains";
import type { Serving } from "./prospects";
import { MUSTERING_OUT, type Prior } from "./schema";

type Step = Prior["step"];
export type Stepped = Report<Serving>;

export const MOVED_ON = "The career has moved on from that step.";

/** Guards a step, so that a second tap or a second tab cannot take it twice. */
export function at(psion: Psion, ...steps: (Step | "pick")[]) {
  const { prior } = psion;
  if (!prior) throw new Refusal("This character has no career to roll.");
  if (isDead(psion)) throw new Refusal("This character is dead. Take the death back first.");
  if (!steps.includes(prior.pick ? "pick" : prior.step)) throw new Refusal(MOVED_ON);
  return psion as Serving;
}

/** The part of the history that is being written. A term is counted before its ageing and re-enlistment. */
export function partOf({ prior: { step }, terms }: Serving) {
  if (step === "upp" || step === "enlist") return 0;
  if (step === "muster" || step === "done") return MUSTERING_OUT;
  return terms + Number(["survival", "commission", "promotion", "skill"].includes(step));
}

export const noted = (psion: Serving, words: string, tone = 0) =>
  words ? amend(psion, { history: [...psion.prior.history, [partOf(psion), words, tone]] }) : psion;

/** Enters a step's result in the history, moves on by `next`, and reports it. */
export function told(
  psion: Serving,
  verdict: string,
  detail: string,
  tone: number,
  next: (psion: Serving) => Serving,
  ...working: string[]
): Stepped {
  const after = next(noted(psion, verdict, tone));
  // The strip has room for a few words, so what follows a colon joins the detail.
  const [head = verdict, rest] = verdict.split(": ");
  return headed(
    report(after, `${verdict}. ${detail}.`, ...working),
    head,
    rest ? `${capitalise(rest)} · ${detail}` : detail,
  );
}

export const to = (step: Step) => (psion: Serving) => amend(psion, { step });
