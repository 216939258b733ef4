import { roleOf } from "../../rules/tartars/counters";
import type { CounterId } from "../../rules/tartars/schema";

type Props = {
  id: CounterId;
  gone?: boolean;
  text?: string;
  /** In a button that shows the counter's name, the token is only a picture, and no part of the label to be spoken. */
  picture?: boolean;
};

export const Token = ({ id, gone, text = id, picture }: Props) => (
  <b class={`tm-counter tm-${roleOf(id)}${gone ? " tm-gone" : ""}`} aria-hidden="true" data-mark={text}>
    {!picture && text}
  </b>
);
