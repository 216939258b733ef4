import { capitalise } from "../text";

/** The characteristics, in the order of the UPP's digits. */
export const CHARACTERISTICS = [
  "strength",
  "dexterity",
  "endurance",
  "intelligence",
  "education",
  "social",
] as const;

export type Characteristic = (typeof CHARACTERISTICS)[number];
export type Characteristics = Record<Characteristic, number>;

export const characteristicName = (id: Characteristic) =>
  id === "social" ? "Social Standing" : capitalise(id);

/** The digits of a UPP. I and O are skipped, since they look like 1 and 0. */
export const DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ";
export const MAX_DIGIT = DIGITS.length - 1;
