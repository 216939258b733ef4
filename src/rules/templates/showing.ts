// A sheet on a screen, from one change to the next. What has not changed stays the same object, and is not drawn again.
import { dequal } from "dequal";
import { LIMITS } from "./limits";
import { reachedBetween, type Users, usersIn } from "./needs";
import { readingOf } from "./reading";
import { own, rowsOf, type Sheet } from "./sheet";
import { type ShownField, type ShownSection, shownFields, shownSections } from "./shown";
import type { Field } from "./template";

export type Showing = {
  sheet: Sheet;
  sections: ShownSection[];
  users: Users;
  /** It ran out of work, so a field's fault may be another's doing. */
  spent: boolean;
};

const orEarlier = <T>(now: T[], earlier?: T[]) =>
  earlier?.length === now.length && now.every((each, at) => each === earlier[at]) ? earlier : now;

/** Sections or rows, in which all that is equal is the earlier object. */
function withUnchanged<Group extends { fields: ShownField[] }>(groups: Group[], earlier?: Group[]): Group[] {
  const kept = groups.map((group, at) => {
    const before = earlier?.[at];
    if (!before || group === before) return group;
    const fields = group.fields.map((shown, at) => {
      const old = before.fields[at];
      if (!old || shown === old) return shown;
      const now = shown.rows ? { ...shown, rows: withUnchanged(shown.rows, old.rows) } : shown;
      return now.value === old.value && now.rows === old.rows && dequal(now, old) ? old : now;
    });
    const made = { ...group, fields: orEarlier(fields, before.fields) };
    return made.fields === before.fields && dequal(made, before) ? before : made;
  });
  return orEarlier(kept, earlier);
}

/** Gives a field as it showed before, if no change of values has reached it. Of a list it works out the changed rows. */
function reuser(sheet: Sheet, { sheet: before, sections, users }: Showing) {
  const reached = reachedBetween(before.values, sheet.values, users);
  const reading = readingOf(sheet);
  return (field: Field, section: number, at: number): ShownField | undefined => {
    const old = sections[section]?.fields[at];
    if (old?.field.id !== field.id || reached.has(field.id)) return;
    if (own(sheet.values, field.id) === own(before.values, field.id)) return old;
    if (field.type !== "list" || old.fault) return;
    const held = rowsOf(before.values, field.id);
    const rows = reading.rowsAt(field, reading.top).map(
      (row, at) =>
        (row.values === held[at] && old.rows?.[at]) || {
          id: String(row.row),
          fields: shownFields(reading, field.fields, row),
        },
    );
    return { ...old, rows };
  };
}

/** The sections that show. After a change of values alone, it works out only the fields that the change can reach. */
export function showing(sheet: Sheet, earlier?: Showing): Showing {
  if (sheet === earlier?.sheet) return earlier;
  const alike = sheet.template === earlier?.sheet.template;
  const reuses =
    alike &&
    !earlier.spent &&
    sheet.revealed === earlier.sheet.revealed &&
    sheet.frozen === earlier.sheet.frozen;
  const { effort } = readingOf(sheet);
  const sections = shownSections(sheet, false, reuses ? reuser(sheet, earlier) : undefined);
  return {
    sheet,
    sections: withUnchanged(sections, earlier?.sections),
    users: alike ? earlier.users : usersIn(sheet.template),
    spent: effort.work > LIMITS.sheetWork,
  };
}
