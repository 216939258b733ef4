import { chanceOf, outcomes } from "../../odds";
import type { Procedure } from "../../procedure";
import { signed } from "../../text";

/** A throw that succeeds when the dice and their modifier reach a number. */
export type Throw = { why: string; dice: number; needs: number; adds?: number };

const modifier = ({ adds }: Throw) => (adds ? signed(adds) : "");

/** A throw in words: "2d−2 for 10+". */
export const formatThrow = (test: Throw) => `${test.dice}d${modifier(test)} for ${test.needs}+`;

export function* attempt(test: Throw): Procedure<{ made: boolean; working: string }> {
  const total = yield { dice: test.dice, why: `${test.why}: ${formatThrow(test)}` };
  return {
    made: total + (test.adds ?? 0) >= test.needs,
    working: `${total}${modifier(test)} (${test.needs}+)`,
  };
}

export const chanceToMake = (test: Throw) =>
  chanceOf(
    outcomes(() => attempt(test)),
    ({ made }) => made,
  );
