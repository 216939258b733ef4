import * as z from "zod/mini";
import { nameField, notesField, wholeField } from "../fields";
import type { Procedure } from "../procedure";
import { headed, Refusal, type Report, report } from "../report";
import { listOf, plural } from "../text";
import { isDead } from "./character/condition";
import { PHYSICAL } from "./character/wounds";
import { formatClock, HOURS_IN, newsOfTime } from "./path/clock";
import { gainExperience } from "./path/experience";
import { clockShape } from "./path/schema";
import { newPsion, type Psion, psionicsSchema, psionSchema } from "./schema";
import { afterHours } from "./uses/time";

export const secretSchema = z.strictObject({
  name: nameField,
  notes: notesField,
  /** The id of the plain sheet, which knows nothing of the secret one. */
  link: z.nullable(z.string().check(z.minLength(1), z.maxLength(100))),
  /** The plain sheet as last seen: a stand-in, should that sheet be deleted. */
  seen: psionSchema,
  psionics: psionicsSchema,
  /** The hour that the psionics have reached. The plain sheet's clock can run ahead. */
  hours: clockShape.hours,
  /** Wounds beyond what the plain sheet's characteristics can hold, taken while they were enhanced. */
  extraWounds: z.optional(z.partialRecord(z.enum(PHYSICAL), wholeField(1, 99))),
});

export type Secret = z.infer<typeof secretSchema>;
type Psionics = Secret["psionics"];

export const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

export const psionicsOf = (psion: Psion) =>
  Object.fromEntries(Object.entries(psion).filter(([key]) => key in psionicsSchema.shape)) as Psionics;

/** A character with other psionics. None of her own is left, not even a field that the others leave out. */
export const withPsionics = (psion: Psion, psionics: Psionics) =>
  ({
    ...Object.fromEntries(Object.entries(psion).filter(([key]) => !(key in psionicsSchema.shape))),
    ...psionics,
  }) as Psion;

export const hasPsionics = ({ rating, talents, devices }: Psion) =>
  rating !== null || Object.keys(talents).length > 0 || devices.length > 0;

export const newSecret = (): Secret => ({
  name: "",
  notes: "",
  link: null,
  seen: newPsion(),
  psionics: psionicsOf(newPsion()),
  hours: 0,
});

export function withExtraWounds(
  { extraWounds: _old, ...secret }: Secret,
  extraWounds: Secret["extraWounds"] = {},
): Secret {
  return Object.keys(extraWounds).length ? { ...secret, extraWounds } : secret;
}

/** Brings the copy of the plain sheet up to date. An extra wound goes once the wound beneath it is changed there. */
export function withPlain(secret: Secret, plain: Psion): Secret {
  const standing = PHYSICAL.filter(
    (id) => secret.extraWounds?.[id] && plain.wounds[id] === secret.seen.wounds[id],
  );
  return withExtraWounds(
    { ...secret, seen: plain },
    Object.fromEntries(standing.map((id) => [id, secret.extraWounds?.[id]])),
  );
}

/** The first link copies the sheet's psionics. A later one keeps those already here. */
export const linkTo = (secret: Secret, link: string, plain: Psion): Report<Secret> =>
  headed(
    report(
      {
        ...withPlain(secret, plain),
        name: secret.name || plain.name,
        link,
        psionics: secret.link ? secret.psionics : psionicsOf(plain),
        hours: plain.hours,
      },
      `Linked to ${plain.name.trim() || "a character"}.`,
      !secret.link && hasPsionics(plain) && "Her psionics are copied here. They remain on her own sheet too.",
    ),
    "Linked",
    `To ${plain.name.trim() || "a character"}`,
  );

/** The whole character: her plain sheet with the secret half added. */
export function merge(secret: Secret, plain = secret.seen): Psion {
  const { extraWounds } = withPlain(secret, plain);
  const wounds = { ...plain.wounds };
  for (const id of PHYSICAL) wounds[id] += extraWounds?.[id] ?? 0;
  const whole = withPsionics({ ...plain, wounds }, secret.psionics);
  // A death on her plain sheet could not stop the powers that run here.
  return isDead(whole) ? { ...whole, running: [] } : whole;
}

export const hoursBehind = (secret: Secret, plain: Psion) => Math.max(0, plain.hours - secret.hours);

/** Takes a changed character apart again. `seen` is what the plain sheet should become. */
export function split(secret: Secret, plain: Psion, after: Psion): Secret {
  const timePassed = after.hours !== plain.hours;
  if (timePassed && hoursBehind(secret, plain)) throw new Refusal("Catch up with her own clock first.");
  return {
    ...withExtraWounds(secret),
    seen: withPsionics(after, psionicsOf(plain)),
    psionics: psionicsOf(after),
    hours: timePassed ? after.hours : secret.hours,
  };
}

/** A list less one match for each of `items`. */
export function withoutItems<Item>(list: readonly Item[], items: readonly Item[]) {
  const left = [...list];
  for (const item of items) {
    const at = left.findIndex((each) => same(each, item));
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

function carry(latest: unknown, before: unknown, after: unknown) {
  if (same(before, after)) return latest;
  return !same(latest, before) && Array.isArray(latest) && Array.isArray(before) && Array.isArray(after)
    ? [...withoutItems(latest, withoutItems(before, after)), ...withoutItems(after, before)]
    : after;
}

/**
 * Repeats a change on the plain sheet's latest state, keeping whatever its player did meanwhile.
 * @deprecated Run `actOnWhole` on the latest state of both records instead.
 */
export function withDifference(latest: Psion, before: Psion, after: Psion): Psion {
  const moved = (read: (psion: Psion) => number) => read(latest) + read(after) - read(before);
  const credits = moved((psion) => psion.credits);
  if (credits < 0) throw new Refusal("Her own sheet no longer has the credits, so it is unchanged.");
  const wounds = { ...latest.wounds };
  for (const id of PHYSICAL)
    wounds[id] = Math.max(
      0,
      moved((psion) => psion.wounds[id]),
    );
  const keys = Object.keys(latest) as (keyof Psion)[];
  return {
    ...(Object.fromEntries(keys.map((key) => [key, carry(latest[key], before[key], after[key])])) as Psion),
    ...psionicsOf(latest),
    credits,
    wounds,
    age: moved((psion) => psion.age),
    hours: moved((psion) => psion.hours),
  };
}

/** A span of hours in words: "1 month and 2 hours". */
export function formatSpan(hours: number) {
  let left = hours;
  return listOf(
    (["year", "month", "day", "hour"] as const).flatMap((unit) => {
      const count = Math.floor(left / HOURS_IN[unit]);
      left %= HOURS_IN[unit];
      return count ? [plural(count, unit)] : [];
    }),
  );
}

/** Gives the psionics the time that has already passed on the plain sheet. */
export function* catchUp(secret: Secret, plain: Psion): Procedure<Report<Secret>> {
  const span = hoursBehind(secret, plain);
  if (!span) throw new Refusal("Her psionics are up to date.");
  const monthOf = ({ hours }: { hours: number }) => Math.floor(hours / HOURS_IN.month);
  const rested = afterHours(merge(secret, plain), span);
  const { after, log } = yield* gainExperience(rested.after, monthOf(plain) - monthOf(secret));
  return headed(
    report(
      { ...withPlain(secret, plain), psionics: psionicsOf(after), hours: plain.hours },
      `Caught up ${formatSpan(span)}. ${formatClock(plain.hours)}.`,
      ...rested.log,
      ...log,
    ),
    "Caught up",
    newsOfTime(merge(secret, plain), after) ?? formatSpan(span),
  );
}
