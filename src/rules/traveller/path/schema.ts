import * as z from "zod/mini";
import { listField, wholeField } from "../../fields";
import { TALENTS } from "../talentList";

export const MAX_HOURS = 99_999_999;

export const STEPS = [
  "world",
  "search",
  "examination",
  "rating",
  "standing",
  "training",
  "talents",
  "done",
] as const;
export type Step = (typeof STEPS)[number];

/** What anyone may know: game hours since the sheet was made. */
export const clockShape = { hours: wholeField(0, MAX_HOURS) };
export const blankClock = () => ({ hours: 0 });

export const pathShape = {
  /** The step on the path. Until the path is used this is null, and `stepOf` reads the step from the rating and talents. */
  step: z.nullable(z.enum(STEPS)),
  /** A tidied world profile, or empty. */
  world: z.string().check(z.maxLength(9)),
  /** The throw for a free examination was made, and failed. */
  charityRefused: z.boolean(),
  /** The examination has been paid for, waived or given free. */
  examinationSettled: z.optional(z.boolean()),
  standing: z.nullable(z.enum(["student", "ward"])),
  /** The clock's hour when training began. */
  trainingBegan: z.nullable(wholeField(0, MAX_HOURS)),
  /** The offer that comes ten years later was taken or declined. */
  primeAnswered: z.boolean(),
  /** The player's order of Book 3's throws. Talents left out follow, easiest first. */
  talentOrder: listField(z.enum(TALENTS), TALENTS.length),
};

export const blankPath = () => ({
  step: null,
  world: "",
  charityRefused: false,
  standing: null,
  trainingBegan: null,
  primeAnswered: false,
  talentOrder: [],
});
