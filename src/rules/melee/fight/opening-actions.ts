import * as z from "zod/mini";
import { actionOn, noArgs } from "../../action";
import { wholeField } from "../../fields";
import { headed, Refusal, type Report, report } from "../../report";
import { isOwner, ownerOnly } from "../../seat";
import { ticketed } from "./actions";
import { DECLARATIONS, initiativeText, isTurnOpening, movingOrder } from "./declared";
import { declare } from "./declaring";
import { rollInitiative, takePlace } from "./initiative";
import { playsFigure, underWay, whoField } from "./permission";
import { type Fight, idField, MAX_FIGURES, MAX_SIDES } from "./schema";
import { sideName } from "./sides";
import { idOf } from "./sight";

const action = actionOn<Fight>();

function withMiniatures(fight: Fight) {
  if (fight.arena) throw new Refusal("That is for a fight with miniatures.");
  return underWay(fight);
}

/** A place such as "third" would count the sides out of sight, so the headline gives only those in sight. */
const ofInitiative = ({ after, log }: Report<Fight>, told = true) => ({
  ...headed(
    report(after, ...log),
    "Initiative",
    told ? initiativeText(after, (side) => sideName(after, side)) : undefined,
  ),
  dice: [],
});

/** The acts that open a turn with miniatures. They can be skipped, so they are a table apart, and load on demand. */
export const openingActions = ticketed({
  rollInitiative: action({
    args: noArgs,
    may: ownerOnly,
    label: () => "Initiative",
    *run(fight) {
      if (withMiniatures(fight).initiative) throw new Refusal("Initiative is rolled already for this turn.");
      return ofInitiative(yield* rollInitiative(fight));
    },
  }),
  pickPlace: action({
    args: z.strictObject({ side: idField, place: wholeField(0, MAX_SIDES - 1) }),
    may: ownerOnly,
    label: () => "Picked the moving order",
    run(fight, { side, place }) {
      const made = takePlace(withMiniatures(fight), side, place);
      return ofInitiative(made, Boolean(movingOrder(made.after)));
    },
  }),
  pickAgain: action({
    args: noArgs,
    may: ownerOnly,
    label: () => "Took back the moving order",
    run(fight) {
      const { initiative } = withMiniatures(fight);
      if (!initiative) throw new Refusal("Initiative has yet to be rolled.");
      return report({ ...fight, initiative: { ...initiative, places: [] } });
    },
  }),
  declare: action({
    args: z.strictObject({
      ids: z.array(idField).check(z.minLength(1), z.maxLength(MAX_FIGURES)),
      option: z.optional(z.enum(DECLARATIONS)),
      target: z.optional(whoField),
    }),
    /** Once blows are rolled, only the owner can correct what was declared. */
    may: (fight, seat, { ids, target }) =>
      isOwner(seat) ||
      (isTurnOpening(fight) &&
        typeof target !== "number" &&
        ids.every((id) => playsFigure(fight, seat, { id }))),
    label: (_, { option }) => (option ? `Chose to ${option}` : "Took back a declaration"),
    run: (fight, { ids, option, target }) =>
      declare(withMiniatures(fight), ids, option, target && idOf(fight, target)),
  }),
  askEveryTurn: action({
    args: z.strictObject({ on: z.boolean() }),
    may: ownerOnly,
    label: (_, { on }) => `Initiative every turn: ${on ? "yes" : "no"}`,
    run: (fight, { on }) => report({ ...fight, asksInitiative: on }),
  }),
});
