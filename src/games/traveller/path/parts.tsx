import { formatChance } from "../../../rules/odds";
import { chanceToMake, formatThrow, type Throw } from "../../../rules/traveller/path/throw";
import type { Psion } from "../../../rules/traveller/schema";
import type { FormProps } from "../../../sheet/kind";
import "./path.css";

export type PathProps = Pick<FormProps<Psion>, "value" | "edit">;

export const ThrowOdds = ({ test }: { test: Throw }) => (
  <p class="path-throw">
    <span>
      {test.why} <small>{formatThrow(test)}</small>
    </span>
    <b>{formatChance(chanceToMake(test))}</b>
  </p>
);
