import type { Procedure } from "../../procedure";
import { accept, type Parsed, reject, tidy } from "../../text";
import type { Psion } from "../schema";
import { DIGITS } from "../upp";
import { attempt, type Throw } from "./throw";

const MAX_TEXT = 200;
export const POPULOUS = 9;
export const ADVANCED = 18;
export const BRANCH_THROWS = { burke: { dice: 3, needs: 6 }, book3: { dice: 2, needs: 11 } };

/** A profile among other words, as in a line of a sector listing. */
const IN_A_LINE = /(?:^|[^\w?])([A-Z?][\dA-Z?]{6}) ?- ?([\dA-Z?])(?![\w?])/;

/** Reads `A788899-C`, `a 788899 c` or `Regina A788899-C Ri`. A missing tech level is unknown. */
export function parseWorld(text: string): Parsed<string> {
  if (text.length > MAX_TEXT) return reject("That is too long for a world profile.");
  const typed = tidy(text).toUpperCase();
  const code = IN_A_LINE.exec(typed)?.slice(1).join("") ?? typed.replace(/^U[WP]P\b:?|[ .,-]/g, "");
  if (!code) return accept("");
  const stray = [...code].find((digit) => digit !== "?" && !DIGITS.includes(digit));
  if (stray) return reject(`A world profile has no “${stray}”: use 0–9, A–Z less I and O, or ? if unknown.`);
  if (code.length !== 8 && (code.length !== 7 || /-.$/.test(typed)))
    return reject(`A world profile has eight characters, like A788899-C. This has ${code.length}.`);
  return accept(`${code.slice(0, 7)}-${code[7] ?? "?"}`);
}

/** The digits of a tidied profile that the rules use. Null is unknown. */
export function readWorld(world: string) {
  const digit = (at: number) => {
    const value = DIGITS.indexOf(world[at] ?? "?");
    return value < 0 || world[at] === "X" ? null : value;
  };
  return { population: digit(4), law: digit(6), tech: digit(8) };
}

/** One throw for each branch that the world may have, or null if a digit that matters is unknown. */
export function branchThrows({ world, rules }: Psion): Throw[] | null {
  const { population, tech } = readWorld(world);
  if (population === null) return null;
  const why = `A branch for population ${population}`;
  if (rules === "book3")
    return population < POPULOUS ? [] : [{ why, ...BRANCH_THROWS.book3, adds: population - POPULOUS }];
  if (tech === null) return null;
  return [population >= POPULOUS && why, tech >= ADVANCED && `A branch for tech level ${tech}`].flatMap(
    (why) => (why ? { why, ...BRANCH_THROWS.burke } : []),
  );
}

export function whyNoBranchThrow(psion: Psion) {
  const throws = branchThrows(psion);
  if (throws?.length) return undefined;
  if (!psion.world) return "Type the world’s profile to see the odds.";
  if (!throws)
    return `The ${readWorld(psion.world).population === null ? "population" : "tech level"} is unknown, so the referee must say.`;
  return `No branch here: it takes population ${POPULOUS}+${psion.rules === "burke" ? ` or tech level ${ADVANCED}+` : ""}.`;
}

export function* throwBranches(psion: Psion): Procedure<{ branches: number | null; rolls: string[] }> {
  const throws = branchThrows(psion);
  const rolls: string[] = [];
  let branches = 0;
  for (const test of throws ?? []) {
    const { made, working } = yield* attempt(test);
    if (made) branches++;
    rolls.push(working);
  }
  return { branches: throws && branches, rolls };
}
