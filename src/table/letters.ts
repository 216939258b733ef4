import * as z from "zod/mini";

export const MAX_SEATS = 12;
export const MAX_WAITING = 20;
export const MAX_SHOWN = 20;

export const count = z.int().check(z.gte(0));
export const idField = z.string().check(z.maxLength(100));
export const words = z.string().check(z.maxLength(1000));
const listOf = <Item extends z.ZodMiniType>(item: Item, most: number) =>
  z.array(item).check(z.maxLength(most));

/** A record's value on its way. Its kind's schema checks it on arrival. */
const parcel = z.strictObject({
  id: z.optional(z.string().check(z.regex(/^[\w-]{1,64}$/))),
  kind: idField,
  format: count,
  value: z.unknown(),
});

const thousand = z.int().check(z.gte(1), z.lte(1000));
const diceRequest = z.strictObject({ dice: thousand, sides: z.optional(thousand), why: words });

const headline = z.strictObject({
  verdict: words,
  detail: z.optional(words),
  turn: z.optional(words),
  dice: z.optional(
    listOf(z.extend(diceRequest, { total: count, faces: z.optional(listOf(count, 1000)) }), 12),
  ),
});

export const requestSchema = z.strictObject({
  number: count,
  /** The scene and its moment, as the seat saw them when she asked. */
  scene: idField,
  moment: words,
  name: idField,
  args: z.unknown(),
  /** Her own dice so far. With `appDice`, the owner's phone throws any others. */
  totals: listOf(count, 1000),
  appDice: z.boolean(),
});

/** Without `refusal` or `needs`, the request was carried out. `needs` asks for one more throw. */
export const answerSchema = z.strictObject({
  number: count,
  refusal: z.optional(words),
  needs: z.optional(diceRequest),
});

const fields = z.record(z.string(), z.unknown());

/** A change to a player's own sheet: the fields that it touched, before and after. */
const deliverySchema = z.strictObject({
  number: count,
  /** The delivery that this one reverses. If her sheet refused that, there is nothing to reverse. */
  undoes: z.optional(count),
  label: words,
  lines: listOf(words, 50),
  before: fields,
  after: fields,
});

export const refusalSchema = z.strictObject({ number: count, why: words });

/** A card or a note that the referee shows. */
export const shownSchema = z.strictObject({
  at: count,
  title: words,
  facts: listOf(z.strictObject({ label: words, text: z.string().check(z.maxLength(20_000)) }), 100),
});

export const ownerLetterSchema = z.strictObject({
  title: words,
  /** The kind of record that the table is for. */
  kind: idField,
  /** The phone that holds the seat. Any other is told nothing more. */
  phone: z.optional(idField),
  removed: z.optional(z.boolean()),
  /** The scene is behind the referee's lock, and requests wait. */
  stalled: z.optional(z.boolean()),
  /** The character that she brought could not be taken in, as when the fight is full. */
  declined: z.optional(z.boolean()),
  /** The kind of character that she can bring. */
  takes: z.optional(idField),
  /** For a reissued seat, the phone that last had its character. Only that one knows which deliveries he has taken. */
  heldBy: z.optional(idField),
  /** A sheet for her to take. It already has the deliveries up to `delivered`. */
  prepared: z.optional(z.extend(parcel, { delivered: count })),
  /** What the table's own record shows her, and the fight that is on. They are one for a fight's own table. */
  home: z.optional(z.unknown()),
  scene: z.optional(
    z.strictObject({
      id: idField,
      kind: idField,
      moment: words,
      /** The names of her parts. Their ids have gaps where others are out of sight. */
      plays: listOf(words, 100),
      view: z.unknown(),
      /** The latest last. `at` is its time. */
      results: listOf(z.extend(headline, { at: count }), 20),
    }),
  ),
  /** The number of her last request that has had its answer. */
  answered: count,
  answers: listOf(answerSchema, MAX_WAITING),
  deliveries: listOf(deliverySchema, MAX_WAITING),
  shown: listOf(shownSchema, MAX_SHOWN),
  /** In a game with a record on each phone, what this side has announced. */
  announced: z.optional(z.unknown()),
});

export const seatLetterSchema = z.strictObject({
  name: z.string().check(z.maxLength(120)),
  /** Left out until she has chosen. */
  role: z.optional(z.enum(["plays", "watches"])),
  sheet: z.optional(parcel),
  /** The number of the last delivery that her sheet has taken or refused. */
  delivered: count,
  refused: listOf(refusalSchema, MAX_WAITING),
  requests: listOf(requestSchema, MAX_WAITING),
  announced: z.optional(z.unknown()),
});

export type OwnerLetter = z.infer<typeof ownerLetterSchema>;
export type SeatLetter = z.infer<typeof seatLetterSchema>;
export type SeatRequest = z.infer<typeof requestSchema>;
export type Answer = z.infer<typeof answerSchema>;
export type Parcel = z.infer<typeof parcel>;
export type Scene = NonNullable<OwnerLetter["scene"]>;
export type Shown = z.infer<typeof shownSchema>;
