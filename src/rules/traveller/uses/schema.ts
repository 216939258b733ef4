import * as z from "zod/mini";
import { listField, nameField, wholeField } from "../../fields";
import { POWER_IDS } from "../powerTable";
import { RANGES } from "../ranges";
import { MAX_RATING } from "../talentList";

export const MAX_POINTS = 99;
const MAX_LIFT_KG = 1e9;
export const MAX_RUNNING = 30;
export const MAX_DEVICES = 20;
export const DRUGS = ["booster", "double", "special"] as const;

const points = wholeField(0, MAX_POINTS);
const hour = wholeField(0, 999_999_999);
const id = wholeField(1, 999_999_999);
const power = z.enum(POWER_IDS);

const runningSchema = z.strictObject({
  id,
  power,
  name: z.string().check(z.maxLength(300)),
  holds: wholeField(0, 2 * MAX_POINTS),
  /** The device that grants the power, and whether that device's own points pay. */
  device: z.optional(id),
  devicePays: z.optional(z.boolean()),
  boost: z.optional(points),
  until: z.optional(hour),
  /** In a firefight: the fighter under control, and the range that was paid for. */
  victim: z.optional(z.strictObject({ id, range: z.enum(RANGES), despiteShield: z.optional(z.boolean()) })),
});

const deviceSchema = z.strictObject({
  id,
  name: nameField,
  kind: z.enum(["power", "powered", "points"]),
  power,
  /** The level of telekinesis, if the device grants a lift. */
  level: wholeField(1, MAX_RATING),
  points,
  spent: points,
  worn: z.boolean(),
});

export const usesShape = {
  running: listField(runningSchema, MAX_RUNNING),
  /** Book 3 only: points spent, and the hour from which the next one takes an hour to return. */
  spent: wholeField(0, 999),
  restFrom: hour,
  /** The drug in effect. Under Book 3, `used` of its points have been spent, and leave with it. */
  drug: z.nullable(z.strictObject({ kind: z.enum(DRUGS), points, used: points, until: hour })),
  regenerated: z.strictObject({ day: hour, points: wholeField(0, 999) }),
  /** The hour a telepath wakes, after a victim has died under her control. */
  wakesAt: z.nullable(hour),
  artificialShield: z.boolean(),
  special: z.strictObject({ name: nameField, level: wholeField(1, MAX_RATING), cost: points }),
  devices: listField(deviceSchema, MAX_DEVICES),
  /** The table's own numbers, by the keys that `tablesOf` reads. */
  house: z
    .record(z.string().check(z.regex(/^[\w.-]{1,40}$/)), z.number().check(z.gte(0), z.lte(MAX_LIFT_KG)))
    .check(z.refine((house) => Object.keys(house).length <= 100)),
};

export type Device = z.infer<typeof deviceSchema>;
export type Drug = (typeof DRUGS)[number];

export const blankUses = () => ({
  running: [],
  spent: 0,
  restFrom: 0,
  drug: null,
  regenerated: { day: 0, points: 0 },
  wakesAt: null,
  artificialShield: false,
  special: { name: "", level: 1, cost: 1 },
  devices: [],
  house: {},
});

export const nextId = (items: readonly { id: number }[]) => Math.max(0, ...items.map((each) => each.id)) + 1;
