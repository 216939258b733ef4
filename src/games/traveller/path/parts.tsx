import { formatChance } from "../../../rules/odds";
import { chanceToMake, formatThrow, type Throw } from "../../../rules/traveller/path/throw";
import type { PsionProps } from "../props";
import "./path.css";

export type PathProps = Pick<PsionProps, "value" | "edit" | "act">;

export const ThrowOdds = ({ test }: { test: Throw }) => (
  <p class="path-throw">
    <span>
      {test.why} <small>{formatThrow(test)}</small>
    </span>
    <b>{formatChance(chanceToMake(test))}</b>
  </p>
);
