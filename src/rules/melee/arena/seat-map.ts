// What a seat of a live table is sent of a fight on a map.
import * as z from "zod/mini";
import { OPTIONS } from "../fight/schema";
import { PEOPLE_IDS } from "../peoples";
import { figureSchema, hexField, MAX_RADIUS } from "../schema";
import { situationSchema } from "../situation";
import { deedSchema } from "./deeds";
import type { Go } from "./go";
import type { MapView } from "./view";

/** The arguments that name a figure. */
export const FIGURE_KEYS = ["id", "target", "from"];

export type SeatMap = MapView & {
  goes: Go[];
  looks: { id: number; gear: string; condition: string }[];
  own: { id: number; adjDX: number; ma: number }[];
};

const [text, number, flag] = [z.string(), z.number(), z.boolean()];
const [numbers, hexes, maybe] = [z.array(number), z.array(hexField), z.optional(flag)];
const upTo = (most: number) => z.int().check(z.gte(0), z.lte(most));
const bands = z.optional(z.array(z.object({ grade: z.literal([0, 1, 2, 3]), name: text, hexes })));
const option = z.enum(OPTIONS);

const pieceSchema = z.object({
  id: number,
  side: number,
  at: hexField,
  facing: upTo(5),
  posture: z.union([figureSchema.shape.posture, z.literal("body")]),
  extension: figureSchema.shape.extension,
  choked: flag,
  reach: number,
  pike: maybe,
  missile: maybe,
  pairs: z.optional(z.enum(["pikeman", "archer"])),
  big: maybe,
  rides: z.optional(number),
});

const goSchema = z.object({
  id: number,
  about: text,
  moving: z.optional(
    z.object({
      reach: bands,
      body: bands,
      tramples: z.array(z.object({ to: hexField, foes: z.array(z.object({ name: text, hexes })) })),
      facings: z.optional(numbers),
      extension: number,
      most: figureSchema.shape.extension,
      option: z.optional(option),
      options: z.array(option),
    }),
  ),
  acting: z.optional(
    z.object({
      weapon: text,
      hasGo: flag,
      attacks: z.array(
        z.object({
          target: number,
          kind: situationSchema.shape.kind,
          needed: number,
          dice: number,
          chance: number,
          terms: text,
          last: text,
          past: z.array(text),
        }),
      ),
      deeds: z.array(z.object({ label: text, deed: deedSchema })),
      due: z.optional(text),
    }),
  ),
});

export const seatMapSchema: z.ZodMiniType<SeatMap> = z.object({
  turn: number,
  stage: z.enum(["placing", "choosing", "moving", "acting", "retreats", "decided", "ended"]),
  says: text,
  field: z.object({ radius: upTo(MAX_RADIUS), pieces: z.array(pieceSchema) }),
  faces: z.array(
    z.object({
      id: number,
      name: text,
      people: z.enum(PEOPLE_IDS),
      side: number,
      number,
      st: z.optional(number),
      left: z.optional(number),
      done: flag,
      note: text,
    }),
  ),
  lying: z.array(z.object({ at: hexField, name: text })),
  trails: z.array(z.object({ from: hexField, to: hexField })),
  side: z.optional(number),
  places: numbers,
  plays: numbers,
  next: z.optional(number),
  pushes: z.array(z.object({ id: number, target: number, to: hexes, mayFollow: flag })),
  goes: z.array(goSchema),
  looks: z.array(z.object({ id: number, gear: text, condition: text })),
  own: z.array(z.object({ id: number, adjDX: number, ma: number })),
});
