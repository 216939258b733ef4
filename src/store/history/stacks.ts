import type { RecordRow } from "../database/rows";
import { unlessDamaged } from "../errors";
import type { Loaded } from "../records/loaded";

export const UNDO_DEPTH = 100;
/** A record can be out with several phones, and not every code that is shown is scanned. */
export const EXCHANGES_KEPT = 5;

export type Direction = "undo" | "redo";

/** Typing ends redo, but keeps its states in case the typing turns out to be a mistake and is put back. */
export const stackOf = (row: RecordRow, direction: Direction) =>
  direction === "redo" && row.typing ? [] : row[direction];

/** Every revision under which a state is kept. */
export const retainedRevisions = ({ undo, redo, exchanged = [] }: RecordRow) => [
  ...new Set([...undo, ...redo, ...exchanged]),
];

/** The states kept under these revisions, without any that is missing or damaged. */
export async function readStates({ row, tables }: Loaded, revisions = retainedRevisions(row)) {
  const states = await Promise.all(
    revisions.map((revision) => tables.get("states", [row.id, revision]).catch(unlessDamaged)),
  );
  return states.flatMap((state) => state ?? []);
}
