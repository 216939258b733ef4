import * as z from "zod/mini";
import { listField, nameField, wholeField } from "../fields";
import { MAP } from "./board";

export const NUMBERS = [1, 2, 3, 4, 5] as const;
export const MIN_START = 2;
export const MAX_POINTS = 12;
export const MAX_ROUNDS = 9999;
export const STUN_TURNS = 2;
/** Five Martyrs and four converts are the most that can act in one turn. */
export const MAX_ACTORS = 9;

const idsOf = <L extends string>(...letters: L[]) =>
  letters.flatMap((letter) => NUMBERS.map((number) => `${letter}${number}` as const));

const manId = z.enum(idsOf("T", "M"));
const counterId = z.enum(idsOf("T", "M", "C"));
const side = z.enum(["tartars", "martyrs"]);
const action = z.enum(["sword", "bow", "preach"]);
const terrain = z.enum(["clear", "woods", "hill", "road", "bridge", "marsh", "lake"]);
const points = z.nullable(wholeField(0, MAX_POINTS));
const hex = z.nullable(wholeField(0, MAP.terrain.length - 1));

/** The parts of a game that an action's arguments can name. */
export const parts = { manId, counterId, side, action, terrain };

/** `start` is null while it is unknown, and `left` is null until points come off. */
const track = z.strictObject({ start: points, left: points });

/** A man's fate is stored apart from his numbers, which the enemy's record never holds. */
const man = z.strictObject({
  vitality: track,
  resistance: track,
  dead: z.boolean(),
  beheaded: z.boolean(),
  converted: z.boolean(),
  /** Turns of shock or doubt still to sit out. */
  stunned: wholeField(0, STUN_TURNS),
  hex,
  /** Where the man stood before moving in his side's latest turn. */
  movedFrom: hex,
  forded: z.boolean(),
  /** A convert's vitality as the Tartar sheet last had it, in case he is corrected back. */
  formerVitality: z.optional(track),
});

const order = z.strictObject({
  actor: counterId,
  target: counterId,
  action,
  range: wholeField(1, 15),
  from: terrain,
  to: terrain,
  woodsBetween: z.boolean(),
});

/** A hit that the other player announces comes without its actor or its roll. */
const shot = z.strictObject({
  actor: z.nullable(counterId),
  target: counterId,
  action,
  needed: z.nullable(wholeField(0, 20)),
  roll: z.nullable(wholeField(2, 12)),
  points: wholeField(0, 7),
  beheaded: z.boolean(),
});

const fall = z.strictObject({
  id: counterId,
  fate: z.enum(["killed", "beheaded", "converted"]),
  /** What a convert takes with him. */
  vitality: points,
});

const events = z.strictObject({ shots: listField(shot, MAX_ACTORS), falls: listField(fall, 15) });

export const MAX_UNHEARD = 200;

/** What one of two paired phones tells the other. `totals` are a turn's throws, in order. */
const announcement = z.discriminatedUnion("act", [
  z.strictObject({
    act: z.enum(["move", "moveAgain"]),
    id: counterId,
    to: wholeField(0, MAP.terrain.length - 1),
  }),
  z.strictObject({
    act: z.literal("roll"),
    orders: listField(order, MAX_ACTORS),
    totals: listField(wholeField(1, 12), 2 * MAX_ACTORS),
  }),
  z.strictObject({
    act: z.literal("man"),
    id: counterId,
    state: z.enum(["living", "killed", "beheaded", "converted"]),
    stunned: wholeField(0, STUN_TURNS),
    vitality: z.optional(wholeField(1, MAX_POINTS)),
  }),
  z.strictObject({ act: z.literal("end") }),
]);

const count = z.int().check(z.gte(0));

/** Announcements are numbered from 1. `unheard` are the last that were made, which the other side may still lack. */
export const pairSchema = z.strictObject({
  said: count,
  heard: count,
  unheard: listField(announcement, MAX_UNHEARD),
});

export const gameSchema = z.strictObject({
  name: nameField,
  way: z.enum(["own", "pass", "open", "app"]),
  /** The player's side, when he plays "own" or against the app. */
  mine: side,
  terrain: z.boolean(),
  shockAndDoubt: z.boolean(),
  onScreen: z.boolean(),
  step: z.enum(["choose", "setup", "move", "declare", "listen", "handover", "over"]),
  round: wholeField(1, MAX_ROUNDS),
  turn: side,
  /** The phone is changing hands, and the side in play has yet to take it. */
  curtain: z.boolean(),
  /** Set when a correction ends a game with a secret sheet, which stays hidden until the ending is confirmed. */
  endedByHand: z.optional(z.enum(["provisional", "confirmed"])),
  /** C2 and T2 are the same man, stored once as T2. */
  men: z.record(manId, man),
  orders: listField(order, MAX_ACTORS),
  thisTurn: events,
  lastTurn: events,
  /** Set when the other side's record is on a phone that this one is paired with. */
  pair: z.optional(pairSchema),
});

export type Game = z.infer<typeof gameSchema>;
export type Settings = Pick<Game, "way" | "mine" | "terrain" | "shockAndDoubt" | "onScreen">;
export type Announcement = z.infer<typeof announcement>;
export type Way = Game["way"];
export type Step = Game["step"];
export type Man = z.infer<typeof man>;
export type ManId = keyof Game["men"];
export type Track = z.infer<typeof track>;
export type Order = z.infer<typeof order>;
export type Shot = z.infer<typeof shot>;
export type Fall = z.infer<typeof fall>;
export type Events = z.infer<typeof events>;
export type Action = z.infer<typeof action>;
export type Side = z.infer<typeof side>;
export type TrackName = "vitality" | "resistance";
export type CounterNumber = (typeof NUMBERS)[number];
/** T is a hostile Tartar, M a Martyr and C a convert. */
export type CounterId = z.infer<typeof counterId>;
