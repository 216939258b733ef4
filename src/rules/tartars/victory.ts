import { Refusal, type Report, report } from "../report";
import { livingIds, roleOf } from "./counters";
import type { Game } from "./schema";
import { expectStep, firstStep } from "./steps";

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
export const keepsSecrets = ({ way }: Pick<Game, "way">) => way === "pass" || way === "app";

/** Ends the game if it is decided. The ending shows both sheets, so it cannot be undone where one was hidden. */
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

/** `checkVictory` after a correction. A player could end the game by hand just to look, so no secret is shown yet. */
export function checkVictoryByHand({ after: { endedByHand, ...game }, log }: Report<Game>): Report<Game> {
  const checked = checkVictory({ after: game, log });
  const provisional =
    checked.after.step === "over" && keepsSecrets(game) && (game.step !== "over" || endedByHand);
  return provisional
    ? { after: { ...checked.after, endedByHand: "provisional" }, log: checked.log }
    : checked;
}

/** Accepts an ending that a correction brought about: both sheets are shown, and play can never resume. */
export function confirmEnding(game: Game): Report<Game> {
  expectStep(game, "over");
  if (game.endedByHand !== "provisional") throw new Refusal("There is no ending to confirm.");
  return {
    after: { ...game, endedByHand: "confirmed" },
    log: ["The ending is confirmed, and both sheets are shown."],
    final: true,
  };
}
