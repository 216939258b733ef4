// The start of a turn with miniatures, as a seat of a live table sees it.
import * as z from "zod/mini";
import { plays, type Seat } from "../../seat";
import { DECLARATIONS, declaredBy, initiativeText, isTurnOpening } from "./declared";
import { canBeCharged, declarationsOpen } from "./declaring";
import type { Fight } from "./schema";
import { isFighting, isUnderWay } from "./sides";
import { seenFighters } from "./sight";

const declaration = z.enum(DECLARATIONS);

/** Figures go by their `number`. */
export const openingSchema = z.object({
  initiative: z.optional(z.string()),
  /** Her figures, for as long as she may declare for them. */
  declarers: z.array(
    z.object({
      number: z.number(),
      open: z.array(declaration),
      declared: z.optional(declaration),
      charges: z.optional(z.number()),
      foes: z.array(z.number()),
    }),
  ),
});

export function openingView(fight: Fight, seat: Seat): z.infer<typeof openingSchema> | undefined {
  if (!isUnderWay(fight)) return undefined;
  const seen = seenFighters(fight);
  const hers = seen.filter(({ fighter }) => plays(seat, fighter.id) && isFighting(fight, fighter));
  return {
    initiative: initiativeText(fight, (id) => seen.find(({ fighter }) => fighter.side === id)?.side),
    declarers: (isTurnOpening(fight) ? hers : []).map(({ number, fighter }) => {
      const charges = seen.find((foe) => foe.fighter.id === fighter.charges)?.number;
      const declared = declaredBy(fighter);
      return {
        number,
        open: declarationsOpen(fight, fighter),
        declared: declared === "charge" && !charges ? undefined : declared,
        charges,
        foes: seen.filter((foe) => canBeCharged(fight, fighter, foe.fighter)).map((foe) => foe.number),
      };
    }),
  };
}
