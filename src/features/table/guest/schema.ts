import * as z from "zod/mini";
import { nameField } from "../../../rules/fields";
import { accessShape } from "../../../table/invitation";
import {
  answerSchema,
  count,
  idField,
  ownerLetterSchema,
  refusalSchema,
  requestSchema,
} from "../../../table/letters";

/** A player's side of a table. */
export const seatSchema = z.strictObject({
  /** The table's title. */
  name: nameField,
  ...accessShape,
  phone: idField,
  player: nameField,
  role: z.optional(z.enum(["plays", "watches"])),
  /** The id of her own character, or of her own side's game. */
  sheet: z.optional(idField),
  /** The owner's last letter, which is what she sees while cut off. */
  letter: z.optional(ownerLetterSchema),
  last: z.optional(z.strictObject({ sender: idField, serial: count })),
  asked: count,
  requests: z.array(requestSchema),
  /** Her last request to be refused, or to need another throw, until she has dealt with it. */
  open: z.optional(z.strictObject({ request: requestSchema, answer: answerSchema })),
  /** The `at` of the last shown card that she has closed. */
  seen: z.optional(count),
  delivered: count,
  refused: z.array(refusalSchema),
});

export type SeatValue = z.infer<typeof seatSchema>;
