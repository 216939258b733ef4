import * as z from "zod/mini";
import { nameField } from "../../../rules/fields";
import { accessShape } from "../../../table/invitation";
import { answerSchema, count, idField, MAX_SEATS, shownSchema } from "../../../table/letters";

const placeSchema = z.strictObject({
  /** It stays when the seat is reissued with another room and key. */
  id: idField,
  ...accessShape,
  /** The first phone to answer the invitation, and the last of its letters that was acted on. */
  last: z.optional(z.strictObject({ sender: idField, serial: count })),
  name: nameField,
  role: z.optional(z.enum(["plays", "watches"])),
  /** The id of this phone's mirror of her character. */
  sheet: z.optional(idField),
  /** Her phone has the character. Until then a `sheet` is one that the referee prepared. */
  holdsSheet: z.optional(z.boolean()),
  /** The phone that had the character before the seat was reissued. */
  heldBy: z.optional(idField),
  /** The parts given to her besides her character's, by the scene's id. */
  parts: z.record(idField, z.array(idField)),
  /** The part that she has chosen to act with, for one moment of one scene. */
  first: z.optional(z.strictObject({ part: idField, scene: idField, moment: z.string() })),
  answered: count,
  answers: z.array(answerSchema),
  shown: z.array(shownSchema),
});

/** The owner's side of a table. It is kept outside the vault and outside Undo, and holds nothing of the game. */
export const tableSchema = z.strictObject({
  name: nameField,
  /** The id of the record that the table is for. */
  of: idField,
  /** The id of the fight that is on, if that record is not itself one. */
  scene: z.optional(idField),
  seats: z.array(placeSchema).check(z.maxLength(MAX_SEATS)),
  /** The ids of mirrors that have lost their seats, and are yet to be made ordinary. A hidden one waits for the lock. */
  freed: z.optional(z.array(idField)),
  /** It is kept only until those mirrors are ordinary. */
  closed: z.optional(z.boolean()),
});

export type Table = z.infer<typeof tableSchema>;
export type Place = z.infer<typeof placeSchema>;

export const withPlace = (table: Table, id: string, change: (place: Place) => Partial<Place>): Table => ({
  ...table,
  seats: table.seats.map((place) => (place.id === id ? { ...place, ...change(place) } : place)),
});
