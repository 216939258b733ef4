import * as z from "zod/mini";
import { riderAt, withRider } from "./elephant";
import { liftFigureActions } from "./figure-actions";
import { seatField, type Warrior } from "./schema";

/** A warrior's sheet is its owner's alone. `rider` is a place in an elephant's crew. */
export const warriorActions = liftFigureActions<Warrior, { rider: z.ZodMiniOptional<typeof seatField> }>({
  address: { rider: z.optional(seatField) },
  may: () => false,
  get: (warrior, { rider }) => (rider === undefined ? warrior : riderAt(warrior, rider)),
  put: (warrior, { rider }, { after, log }) => ({
    after: rider === undefined ? { ...warrior, ...after } : withRider(warrior, rider, after),
    log,
  }),
  label: (warrior, { rider }, deed) =>
    rider === undefined ? deed : `${riderAt(warrior, rider).name.trim() || "A rider"}: ${deed}`,
});
