import { accept, type Parsed, reject, signed, tidy } from "./text";

/** Six-sided dice and what is added to their total. */
export type Roll = { dice: number; adds: number };

export const SIDES = 6;
export const MAX_DICE = 100;
export const MAX_ADDS = 999;
const MAX_TEXT = 100;

const NOTATION = /^(\d*) ?(?:(dice|die|d) ?(\d*))? ?(?:([+-]) ?(\d+))?$/;

/** Reads dice as people write them: `2d`, `1D6 + 2`, `1+2`, `2d−1`, `1 die + 2`. */
export function parseRoll(text: string): Parsed<Roll> {
  if (text.length > MAX_TEXT) return reject(`Dice take at most ${MAX_TEXT} characters.`);
  const [, count, word, sides, sign, amount] = NOTATION.exec(tidy(text).toLowerCase()) ?? [];
  if (!word && !(count && sign)) return reject("Write dice like 2d, 1d+2 or 2d−1.");
  if (sides && Number(sides) !== SIDES) return reject(`These dice have six sides, not ${sides}.`);
  const dice = count ? Number(count) : 1;
  if (dice < 1 || dice > MAX_DICE) return reject(`Roll from 1 to ${MAX_DICE} dice.`);
  const size = Number(amount ?? 0);
  if (size > MAX_ADDS) return reject(`Add or take off at most ${MAX_ADDS}.`);
  return accept({ dice, adds: sign === "-" ? 0 - size : size });
}

export const formatRoll = ({ dice, adds }: Roll) => `${dice}d${adds ? signed(adds) : ""}`;
