// Where on a sheet a formula is worked out.
import type { Field, FieldOf, Scalar, Values } from "./template";

/** The sheet itself, or one row of one of its lists. */
export type Place = { values: Values; row?: string; list?: FieldOf<"list">; parent?: Place };

/** Values with names of their own, by key: a table's row, or what a button has asked for and rolled. */
export type Locals = ReadonlyMap<string, Scalar>;

/** What a formula's names can mean, nearest first. */
export type Frames = readonly (Place | Locals)[];

export const isPlace = (frame: Place | Locals): frame is Place => !(frame instanceof Map);

/** The nearest place, at or around this one, that is a row of this list. With no list, it is the sheet. */
export function placeOf(list: Field | undefined, from: Place | undefined): Place | undefined {
  return !from || from.list?.id === list?.id ? from : placeOf(list, from.parent);
}

export function placeAmong(list: Field | undefined, frames: Frames) {
  for (const frame of frames) {
    const place = isPlace(frame) && placeOf(list, frame);
    if (place) return place;
  }
}
