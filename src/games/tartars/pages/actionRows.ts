import { formatRoll, SIDES } from "../../../rules/dice";
import { formatChance } from "../../../rules/odds";
import type { Action } from "../../../rules/tartars/schema";
import { BANDS, BEHEADS_ON, oddsOf, SWORD_ADDS } from "../../../rules/tartars/shot";
import { ACTION_NAMES } from "../../../rules/tartars/words";

const ACTIONS: Action[] = ["sword", "bow", "preach"];

/** A row for each range band: the action, its hexes, the total needed and the chance. */
export const actionRows = () =>
  ACTIONS.flatMap((action) =>
    BANDS[action].map(([upTo, needs], band) => {
      const from = (BANDS[action][band - 1]?.[0] ?? 0) + 1;
      const range = from === upTo ? `${upTo}` : `${from}–${upTo}`;
      return [ACTION_NAMES[action], range, `${needs}+`, formatChance(oddsOf(action, needs).chance)];
    }),
  );

export const SWORD_EFFECT = `A sword takes ${formatRoll({ dice: 1, adds: SWORD_ADDS })} off vitality, but a total of ${BEHEADS_ON} or ${2 * SIDES} beheads: he dies outright.`;
