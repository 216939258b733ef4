import { type Report, report } from "../report";
import { livingIds, roleOf } from "./counters";
import type { Game } from "./schema";
import { firstStep } from "./steps";

export type Result = "playing" | "tartars" | "martyrs" | "draw";

export const ENDINGS = {
  tartars: { title: "The Tartars win", why: "No Martyr or convert lives." },
  martyrs: { title: "The Martyrs win", why: "No hostile Tartar is left." },
  draw: { title: "The game is a draw", why: "Only converts are left." },
};

export function resultOf(game: Game): Result {
  const roles = livingIds(game).map(roleOf);
  if (roles.every((role) => role === "tartar")) return "tartars";
  if (roles.includes("tartar")) return "playing";
  return roles.includes("martyr") ? "martyrs" : "draw";
}

/** Whether the record holds numbers that someone at this phone must not see. */
export const keepsSecrets = ({ way }: Game) => way === "pass" || way === "app";

/** Ends the game if it is decided. That shows both sheets, so it cannot be undone where one was hidden. */
export function checkVictory({ after, log }: Report<Game>): Report<Game> {
  const result = resultOf(after);
  if (result === "playing") {
    // A correction can reopen a finished game, at the step where it stopped.
    const step = after.thisTurn.shots.length ? "handover" : firstStep(after);
    return { after: after.step === "over" ? { ...after, step } : after, log };
  }
  if (after.step === "over") return { after, log };
  const { title, why } = ENDINGS[result];
  const ended: Game = { ...after, step: "over", orders: [] };
  return { ...report(ended, ...log, `${title}. ${why}`), final: keepsSecrets(after) };
}
