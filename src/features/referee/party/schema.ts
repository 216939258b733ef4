import * as z from "zod/mini";
import { idField, notesSchema } from "../notebook/notes";

export const MAX_PARTY = 20;

export const partySchema = z.extend(notesSchema, {
  members: z.array(z.strictObject({ id: idField, kind: idField })).check(z.maxLength(MAX_PARTY)),
});

export type PartyList = z.infer<typeof partySchema>;
