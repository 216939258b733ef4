import * as z from "zod/mini";
import { type Action, actionOn, noArgs } from "../action";
import { nameField, wholeField } from "../fields";
import { ownerOnly, plays, type Seat } from "../seat";
import { takeWound } from "./character/damage";
import { ACT_LABELS } from "./character/labels";
import { MAX_DAMAGE } from "./character/schema";
import { makeThrow } from "./character/throw";
import { PHYSICAL } from "./character/wounds";
import { wearBelt } from "./character/zentag";
import { nameOfUse } from "./cost";
import { MAX_WAIT, passTime, UNITS } from "./path/clock";
import { POWER_IDS } from "./powerTable";
import { RANGES } from "./ranges";
import type { Psion } from "./schema";
import { catchUp, type Secret } from "./secret";
import { MAX_RATING } from "./talents";
import { deviceFound } from "./uses/devices";
import { takeDrug } from "./uses/drugs";
import { perform } from "./uses/perform";
import { DRUGS, MAX_POINTS } from "./uses/schema";
import { CHARACTER } from "./view";

const action = actionOn<Psion>();
const may = (_: Psion, seat: Seat) => plays(seat, CHARACTER);

export const roll = <Schema extends z.ZodMiniType>(
  label: string,
  args: Schema,
  run: Action<Psion, z.output<Schema>>["run"],
) => action({ args, may, label: () => label, run });

const measure = z.optional(z.number().check(z.gte(0)));
const useSchema = z.strictObject({
  power: z.enum(POWER_IDS),
  range: z.optional(z.enum(RANGES)),
  metres: measure,
  kg: measure,
  points: z.optional(wholeField(1, MAX_POINTS)),
  device: z.optional(z.int()),
  mend: z.optional(z.enum(PHYSICAL)),
  naturalShield: z.optional(wholeField(0, MAX_RATING)),
  artificialShield: z.optional(z.boolean()),
});

/** The acts of a character in play. A sheet opens with these, and fetches the rest of `psionActions` on demand. */
export const everydayActions = {
  throw: roll(
    "Throw 2d",
    z.strictObject({
      target: wholeField(2, 30),
      skill: nameField,
      weapon: nameField,
      modifier: wholeField(-20, 20),
    }),
    makeThrow,
  ),
  wound: roll(
    ACT_LABELS.wound,
    z.strictObject({ dice: wholeField(0, MAX_DAMAGE), adds: wholeField(-9999, 9999), first: z.boolean() }),
    (psion, { first, ...damage }) => takeWound({ ...psion, bloodied: !first }, damage),
  ),
  beltRound: roll(
    ACT_LABELS.beltRound,
    z.strictObject({ energy: wholeField(0, MAX_DAMAGE) }),
    (psion, { energy }) => wearBelt(psion, energy),
  ),
  passTime: roll(
    ACT_LABELS.passTime,
    z.strictObject({ count: wholeField(1, MAX_WAIT), unit: z.enum(UNITS) }),
    (psion, { count, unit }) => passTime(psion, count, unit),
  ),
  takeDrug: roll(
    "Take a drug",
    z.strictObject({ kind: z.enum(DRUGS), pay: z.boolean() }),
    (psion, { kind, pay }) => takeDrug(psion, kind, pay),
  ),
  deviceFound: roll(
    "A device is found",
    z.strictObject({ id: z.int(), lawless: z.boolean() }),
    (psion, { id, lawless }) => deviceFound(psion, id, lawless),
  ),
  usePower: action({
    args: z.strictObject({ use: useSchema, overruled: z.boolean() }),
    may,
    label: (psion, { use }) => nameOfUse(use, psion),
    run: (psion, { use, overruled }) => perform(psion, use, overruled),
  }),
};

/** The one roll that is a secret record's own. Its others are `psionActions`, made on the whole character. */
export const secretActions = {
  catchUp: actionOn<Secret>()({
    args: noArgs,
    may: ownerOnly,
    label: () => "Catch up",
    run: (secret) => catchUp(secret, secret.seen),
  }),
};
