import * as z from "zod/mini";
import { nameField, wholeField } from "../fields";

export const NUMBERS = [1, 2, 3, 4, 5] as const;
export const MAX_POINTS = 12;

const points = z.nullable(wholeField(0, MAX_POINTS));

/** `start` is null while it is unknown, and `left` is null until points come off. */
const track = z.strictObject({ start: points, left: points });
const martyr = z.strictObject({ vitality: track, beheaded: z.boolean() });
const tartar = z.extend(martyr, { resistance: track });

const idsOf = <L extends string>(letter: L) => z.enum(NUMBERS.map((number) => `${letter}${number}` as const));

/** A convert is a Tartar with no resistance left, so each man's vitality is stored once. */
export const gameSchema = z.strictObject({
  name: nameField,
  tartars: z.record(idsOf("T"), tartar),
  martyrs: z.record(idsOf("M"), martyr),
});

export type Game = z.infer<typeof gameSchema>;
export type Track = z.infer<typeof track>;
export type Tartar = z.infer<typeof tartar>;
export type TrackName = "vitality" | "resistance";
export type Side = "tartars" | "martyrs";
export type CounterNumber = (typeof NUMBERS)[number];
/** T is a hostile Tartar, M a Martyr and C a convert. */
export type CounterId = `${"T" | "M" | "C"}${CounterNumber}`;
