import { roleOf } from "../../rules/tartars/counters";
import type { CounterId } from "../../rules/tartars/schema";

export const Token = ({ id, gone, text = id }: { id: CounterId; gone?: boolean; text?: string }) => (
  <b class={`tm-counter tm-${roleOf(id)}${gone ? " tm-gone" : ""}`} aria-hidden="true">
    {text}
  </b>
);
