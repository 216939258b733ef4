import type { RecordRow } from "../store";

export type Versions = RecordRow["versions"];

/** Whether a copy has every change that the other has. */
export const includes = (one: Versions, other: Versions) =>
  Object.entries(other).every(([copy, count]) => (one[copy] ?? 0) >= count);

/** The changes that both copies have. */
export const sharedBy = (one: Versions, other: Versions): Versions =>
  Object.fromEntries(
    Object.entries(one).flatMap(([copy, count]) =>
      other[copy] ? [[copy, Math.min(count, other[copy])]] : [],
    ),
  );

/** The changes that either copy has. */
export const unionOf = (one: Versions, other: Versions): Versions =>
  Object.fromEntries(
    Object.keys({ ...one, ...other }).map((copy) => [copy, Math.max(one[copy] ?? 0, other[copy] ?? 0)]),
  );
