import { roleOf } from "../../rules/tartars/counters";
import type { CounterId } from "../../rules/tartars/schema";
import { Counter } from "../../ui/Counter";

const ARCHER =
  "M8 10l3-6 3 6zM8.5 10a2.5 3 0 005 0M11 14v9l-4 8m4-8l3 5M11 16h17M22 6c7 4 7 12 3 15M22 6l-4 10";
const ART = {
  tartar: ARCHER,
  martyr:
    "M12 7a4 1.5 0 108 0 4 1.5 0 10-8 0M14 13a2 2 0 104 0 2 2 0 10-4 0M16 17l-5 12h4M16 17l2 4M8 14l7 5m9-5l-7 5",
  convert: `${ARCHER}M6 3h10`,
};

type Props = {
  id: CounterId;
  gone?: boolean;
  /** In a button that shows the counter's name, the token is only a picture, and no part of the label to be spoken. */
  picture?: boolean;
};

export const Token = ({ id, gone, picture }: Props) => (
  <b class={`tm-counter tm-${roleOf(id)}${gone ? " tm-gone" : ""}`}>
    <Counter art={ART[roleOf(id)]} number={picture ? undefined : id} />
  </b>
);
