import * as z from "zod/mini";
import { listField, nameField, wholeField } from "../../fields";
import { characterShape } from "../character/schema";
import { ASSIGNMENT_NAMES, BRANCH_NAMES, RANKS } from "./tables";

export const MAX_ENTRIES = 400;
const months = wholeField(0, 99_999);
const branch = z.enum(BRANCH_NAMES);

const serviceSchema = z.strictObject({
  /** The rebel's branch, or null until the first is chosen. */
  branch: z.nullable(branch),
  rank: wholeField(1, RANKS.length),
  /** Months since the rebel joined, time underground included. */
  months,
  strikes: wholeField(0, MAX_ENTRIES),
  trained: z.boolean(),
  compromised: z.boolean(),
  forcedOutOf: z.nullable(branch),
  underground: z.boolean(),
  /** How the rebel died: enough to finish the quarter if the death is taken back. */
  death: z.nullable(
    z.strictObject({ on: z.enum([...ASSIGNMENT_NAMES, "Strike force"]), wounds: characterShape.wounds }),
  ),
  /** What the referee has yet to choose, in order. */
  pending: listField(
    z.strictObject({
      ask: z.enum(["branch", "transfer", "any", "own", "other", "join"]),
      skill: z.optional(nameField),
    }),
    4,
  ),
  /** The month each entry began, and what came of it. The dice are in the record's log. */
  history: listField(z.tuple([months, z.string().check(z.maxLength(500))]), MAX_ENTRIES),
});

export type Service = z.infer<typeof serviceSchema>;

export const serviceShape = { service: z.nullable(serviceSchema) };
export const blankService = () => ({ service: null });
