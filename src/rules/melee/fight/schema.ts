import * as z from "zod/mini";
import { nameField, notesField, wholeField } from "../../fields";
import { rosterChecks } from "../../sides";
import {
  brokenField,
  figureSchema,
  hexField,
  houseRulesSchema,
  MAX_HITS,
  MAX_RADIUS,
  receiptSchema,
  seatField,
  ticketField,
} from "../schema";

export const MAX_FIGURES = 40;
export const MAX_SIDES = 8;
export const MAX_TURN = 9999;
export const MAX_TIE_DICE = 6;

export const MAX_EXPERIENCE_TEXT = 20;

export const STAKES = ["death", "arena", "practice"] as const;

export const idField = wholeField(1, 999_999);

/** The stored warrior that a figure was copied from, and the harm he already had. */
const sourceSchema = z.strictObject({
  id: z.string().check(z.maxLength(100)),
  /** His place in the crew, if the record is an elephant's. */
  seat: z.optional(seatField),
  hits: wholeField(0, MAX_HITS),
  broken: brokenField,
  handedBack: z.boolean(),
  /** Names his part in this fight. A copy of the fight shares it, and his receipt quotes it. */
  ticket: z.optional(ticketField),
  /** The fight's own copy of his receipt, for when his sheet has lost it. */
  receipt: z.optional(receiptSchema),
  /** Typed in place of the usual experience. It is kept as typed, so that a mistake is never paid. */
  experience: z.optional(z.string().check(z.maxLength(MAX_EXPERIENCE_TEXT))),
});

/** What the stored warriors take home. */
export const termsSchema = z.strictObject({
  stakes: z.enum(STAKES),
  wounds: z.boolean(),
  deaths: z.boolean(),
  gear: z.boolean(),
});

/** What a figure may do in a turn, which sets how far he may move. */
export const OPTIONS = [
  "move",
  "charge",
  "dodge",
  "drop",
  "ready",
  "missile",
  "shift",
  "defend",
  "change-weapon",
  "disengage",
  "last-shot",
  "stand",
  "pick-up",
] as const;

/** The facings in words. */
export const COMPASS = ["north", "north-east", "south-east", "south", "south-west", "north-west"];

export const facingField = wholeField(0, 5);

const spotSchema = z.strictObject({ at: hexField, facing: facingField });

const moveSchema = z.strictObject({
  steps: wholeField(0, 99),
  /** The MA that it took. */
  cost: wholeField(0, 999),
  /** It was at most a hex, and ended no farther from any foe who engaged him. */
  shift: z.boolean(),
  /** He was engaged as it began. */
  engaged: z.optional(z.boolean()),
  /** His last three steps went one way. */
  straight: z.boolean(),
  /** The foes whom it brought him nearer, and who began the turn apart from him. */
  charged: z.array(idField).check(z.maxLength(MAX_FIGURES)),
  /** His player, at a live table, has said that she is done moving. */
  done: z.optional(z.boolean()),
});

const sideIds = z.array(idField).check(z.maxLength(MAX_SIDES));

const initiativeSchema = z.strictObject({
  /** The sides, from the highest roll down. */
  ranking: sideIds,
  /** The dice of each of those: more than one after a tie. */
  rolls: z.optional(z.array(z.array(wholeField(1, 6)).check(z.maxLength(99))).check(z.maxLength(MAX_SIDES))),
  /** The place in the moving order, from 0, that each of those has picked so far. */
  places: z.array(wholeField(0, MAX_SIDES - 1)).check(z.maxLength(MAX_SIDES)),
  /** The sides that have moved. */
  moved: sideIds,
});

const fighterSchema = z.strictObject({
  id: idField,
  side: idField,
  figure: figureSchema,
  /** Whether the players may see him. */
  revealed: z.boolean(),
  /** What took him out of their sight: the referee's own choice, or the hiding of his stored sheet. */
  unrevealedBy: z.optional(z.enum(["referee", "sheet"])),
  /** This turn's dice for a tie in adjDX. */
  tie: z.array(wholeField(1, 6)).check(z.maxLength(MAX_TIE_DICE)),
  target: z.optional(idField),
  /** His target was unconscious already when he chose him, so he stays on him. */
  finishing: z.optional(z.boolean()),
  /** Those whose strikes have wounded him this turn, since he last gave ground. */
  struckBy: z.optional(z.array(idField).check(z.maxLength(MAX_FIGURES))),
  /** The elephant he came on. */
  rides: z.optional(idField),
  /** Shared by one file of a phalanx, or by an Assyrian pair. */
  file: z.optional(idField),
  source: z.optional(sourceSchema),
  /** His option for this turn. */
  option: z.optional(z.enum(OPTIONS)),
  /** Whom he charges this turn, with miniatures. */
  charges: z.optional(idField),
  /** His pole weapon is in or against a charge, so under the legacy rules he acts first this turn. */
  first: z.optional(z.boolean()),
  /** Where he is on the map, and where he was as the turn began. */
  spot: z.optional(spotSchema),
  began: z.optional(spotSchema),
  /** His move on the map this turn, once it is made. */
  move: z.optional(moveSchema),
  /** His foe in hand to hand, on the map. */
  grapples: z.optional(idField),
  /** The hex from which he has just fallen off an elephant, until he has picked where he lands. */
  fell: z.optional(hexField),
  /** Where his dropped shield lies. */
  shieldLies: z.optional(hexField),
});

export const fightSchema = z
  .strictObject({
    name: nameField,
    rules: houseRulesSchema,
    sides: z
      .array(z.strictObject({ id: idField, name: nameField, byApp: z.optional(z.boolean()) }))
      .check(z.minLength(2), z.maxLength(MAX_SIDES)),
    fighters: z.array(fighterSchema).check(z.maxLength(MAX_FIGURES)),
    /** Sides and figures draw their ids from here, so none is used twice. */
    nextId: idField,
    /** 0 until the fight begins. */
    turn: wholeField(0, MAX_TURN),
    ended: z.boolean(),
    /** How often it has been taken up again after it ended. */
    resumed: z.optional(receiptSchema.shape.resumed),
    terms: z.optional(termsSchema),
    /** The map. Left out, the fight is played with miniatures. */
    arena: z.optional(z.strictObject({ radius: wholeField(1, MAX_RADIUS) })),
    /** This turn's, once it is rolled. */
    initiative: z.optional(initiativeSchema),
    /** With miniatures, whether each new turn opens with initiative. */
    asksInitiative: z.optional(z.boolean()),
    notes: notesField,
  })
  .check(...rosterChecks("figure"));

export type Terms = z.infer<typeof termsSchema>;
export type Source = z.infer<typeof sourceSchema>;
export type Option = (typeof OPTIONS)[number];
export type Spot = z.infer<typeof spotSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Fighter = z.infer<typeof fighterSchema>;
export type Fight = z.infer<typeof fightSchema>;
