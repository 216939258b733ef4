// What a seat at a live table is sent of a firefight.

import * as z from "zod/mini";
import { deedSchema } from "../../telling";
import { HOLDS } from "./pieces";

const [text, number] = [z.string(), z.number()];
const deeds = z.array(deedSchema);
const maybe = z.optional;

export const tableViewSchema = z.object({
  stage: text,
  /** A piece's `id` is its number among those in sight. */
  pieces: z.array(
    z.object({
      id: number,
      name: text,
      side: number,
      band: number,
      huddle: maybe(number),
      holds: z.enum(HOLDS),
      health: maybe(number),
      out: maybe(text),
      done: maybe(z.enum(["acted", "evading", "surprised"])),
      cover: maybe(z.enum(["cover", "concealed"])),
      falling: maybe(number),
      charge: maybe(number),
      about: text,
      own: z.boolean(),
    }),
  ),
  /** The name of the range across no band, one band, and so on. */
  ranges: z.array(text),
  /** The fighter of hers who has wounds to place or can act. */
  next: maybe(
    z.object({
      piece: number,
      name: text,
      line: text,
      target: maybe(number),
      /** What the main button does with no target, and the buttons over it. */
      main: deedSchema,
      acts: deeds,
      /** Set while he has wounds to place. */
      placing: maybe(text),
      aims: z.array(
        z.object({
          piece: number,
          needs: maybe(text),
          why: maybe(text),
          attack: maybe(deedSchema),
          moves: deeds,
          weapons: deeds,
          powers: deeds,
        }),
      ),
      moves: deeds,
      weapons: deeds,
      powers: deeds,
      /** His belt, and the choice of another of her fighters. */
      other: deeds,
    }),
  ),
});

export type TableView = z.infer<typeof tableViewSchema>;
