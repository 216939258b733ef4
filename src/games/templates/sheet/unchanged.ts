import { dequal } from "dequal";
import type { ShownField } from "../../../rules/templates/shown";

const orEarlier = <T>(now: T[], earlier?: T[]) =>
  earlier?.length === now.length && now.every((each, at) => each === earlier[at]) ? earlier : now;

const isSame = (now: ShownField, earlier: ShownField) =>
  now.value === earlier.value &&
  now.rows === earlier.rows &&
  now.row === earlier.row &&
  now.fault === earlier.fault &&
  now.secret === earlier.secret &&
  now.revealed === earlier.revealed &&
  now.frozen === earlier.frozen &&
  now.fixed === earlier.fixed &&
  now.min === earlier.min &&
  now.max === earlier.max &&
  dequal(now.field, earlier.field) &&
  dequal(now.options, earlier.options);

/** Sections or rows, in which all that has not changed is the earlier object. `Steady` then passes it at a glance. */
export function withUnchanged<Group extends { fields: ShownField[] }>(
  groups: Group[],
  earlier?: Group[],
): Group[] {
  const kept = groups.map((group, at) => {
    const before = earlier?.[at];
    const fields = group.fields.map((shown, at) => {
      const old = before?.fields[at];
      const now = shown.rows ? { ...shown, rows: withUnchanged(shown.rows, old?.rows) } : shown;
      return old && isSame(now, old) ? old : now;
    });
    const made = { ...group, fields: orEarlier(fields, before?.fields) };
    return before && made.fields === before.fields && dequal(made, before) ? before : made;
  });
  return orEarlier(kept, earlier);
}
