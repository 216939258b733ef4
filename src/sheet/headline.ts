import { h } from "preact";
import type { Report } from "../rules/report";
import type { Headline } from "../store";
import { Dice } from "../ui/Dice";
import type { Notice } from "../ui/notice";

/** The log keeps an act's first throws. The rest of a long roll, such as a set-up, is in its working. */
const KEPT_THROWS = 12;

/**
 * What the strip and the log say of an act at a glance. All may read it, so without a verdict and a detail of
 * the report's own it is made from the label and the lines that are for no one side.
 */
export function headlineOf(
  label: string,
  { log, verdict = label, detail, dice, turn }: Report<unknown>,
): Headline {
  const open = log.filter((line) => typeof line === "string");
  return {
    verdict,
    ...(detail !== undefined && { detail }),
    ...(turn && { turn }),
    ...(dice?.length &&
      (open.length === log.length || detail !== undefined) && { dice: dice.slice(0, KEPT_THROWS) }),
  };
}

type Line = { text: string; side?: string };

export const noticeOf = ({ verdict, detail, dice }: Headline, lines: readonly Line[]): Notice => ({
  verdict,
  text:
    detail ??
    lines
      .flatMap(({ text, side }) => (side || text === verdict || text === `${verdict}.` ? [] : text))
      .join(" "),
  picture: dice?.[0] && h(Dice, { thrown: dice[0] }),
});
