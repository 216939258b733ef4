import { plural } from "../../text";
import { hoursAsleep, isDead, PHYSICAL, woundsOf } from "../character/condition";
import { BELT_CAPACITY } from "../character/schema";
import { amendItem } from "../combat/arms";
import { MAX_SHOTS } from "../combat/schema";
import type { Psion } from "../schema";

/** The numbers of a sheet that a firefight can change, by name. One that is left out is 0. */
export type Tally = Record<string, number>;

/** One such number on one sheet: its limit, how to set it, and how to tell a change in it. */
type Gauge = {
  key: string;
  value: number;
  max: number;
  set: (sheet: Psion, value: number) => Psion;
  told?: (value: number, was: number) => string;
};

const woundGauges = (psion: Psion): Gauge[] =>
  PHYSICAL.map((id) => ({
    key: id,
    value: woundsOf(psion, id),
    max: Math.max(woundsOf(psion, id), psion.characteristics[id]),
    set: (sheet, value) => ({ ...sheet, wounds: { ...sheet.wounds, [id]: value } }),
  }));

/** An item goes by its name and its place among its namesakes, since the gear may change meanwhile. */
const gearGauges = ({ gear }: Psion): Gauge[] =>
  gear.flatMap(({ name, fired = 0, ablatHits = 0 }, at) => {
    const key = `${gear.slice(0, at).filter((each) => each.name === name).length} ${name}`;
    return [
      {
        key: `fired ${key}`,
        value: fired,
        max: MAX_SHOTS,
        set: (sheet, fired) => amendItem(sheet, at, { fired }),
        told: (value, was) =>
          `${name}: ${value > was ? plural(value - was, "shot") : value ? `reloaded, then ${plural(value, "shot")}` : "reloaded"}`,
      },
      {
        key: `ablat ${key}`,
        value: ablatHits,
        max: 99,
        set: (sheet, ablatHits) => amendItem(sheet, at, { ablatHits }),
        told: (value) => `${name}: worn by ${plural(value, "laser hit")}`,
      },
    ];
  });

const beltGauges = ({ belt }: Psion): Gauge[] =>
  belt
    ? [
        {
          key: "charge",
          value: belt.charge,
          max: BELT_CAPACITY,
          set: (sheet, charge) => ({ ...sheet, belt: { ...belt, charge } }),
          told: (value) => `Belt holds ${value}`,
        },
      ]
    : [];

const psiGauges = ({ drug, ...psion }: Psion): Gauge[] => [
  {
    key: "psi spent",
    value: psion.spent,
    max: 999,
    set: (sheet, spent) => ({ ...sheet, spent }),
    told: (value, was) => `${plural(Math.abs(value - was), "psi point")} ${value > was ? "spent" : "back"}`,
  },
  {
    key: "psi drug",
    value: drug?.used ?? 0,
    max: drug?.points ?? 0,
    set: (sheet, used) => ({ ...sheet, drug: drug && { ...drug, used } }),
  },
  {
    key: "psi asleep",
    value: hoursAsleep({ ...psion, drug }),
    max: 999,
    set: (sheet, hours) => ({ ...sheet, wakesAt: hours ? sheet.hours + hours : null }),
    told: (value) => `Unconscious for ${plural(value, "hour")}`,
  },
  ...psion.devices.map(
    ({ id, name, spent, points }): Gauge => ({
      key: `psi device ${id}`,
      value: spent,
      max: points,
      set: (sheet, spent) => ({
        ...sheet,
        devices: sheet.devices.map((each) => (each.id === id ? { ...each, spent } : each)),
      }),
      told: (value) => `${name || "Device"}: ${value} of ${points} spent`,
    }),
  ),
];

export const gaugesOf = (psion: Psion) =>
  [woundGauges, gearGauges, beltGauges, psiGauges].flatMap((of) => of(psion));

export function tallyOf(psion: Psion): Tally {
  const gauges = gaugesOf(psion).map(({ key, value }) => [key, value] as const);
  const marks = { dead: +isDead(psion), belt: +Boolean(psion.belt) };
  return Object.fromEntries([...gauges, ...Object.entries(marks)].filter(([, value]) => value));
}
