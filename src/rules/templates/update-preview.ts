import { dequal } from "dequal";
import { listOf } from "../text";
import { cellsOf, openCells, placedIn } from "./cells";
import { namesOf } from "./names";
import { readingOf } from "./reading";
import type { Sheet } from "./sheet";
import { fieldsOf, isInput, keyOf, type Placed, type Template } from "./template";
import { updated } from "./update";
import { playersReading } from "./view";

const isMarked = (sheet: Sheet, placed?: Placed): boolean =>
  !!placed &&
  !sheet.revealed.includes(placed.field.id) &&
  ((placed.list && isMarked(sheet, placedIn(sheet, placed.list.id))) ||
    Boolean(placed.field.secret ?? (!placed.list && placed.section.secret)));

/** The labels of the fields that would tell players what they could not know before. */
function opened(sheet: Sheet, after: Sheet) {
  const open = new Set(openCells(sheet).map(({ key }) => key));
  const secret = cellsOf(readingOf(sheet)).filter(({ field, place, key }) => {
    const works = field.type === "list" || readingOf(sheet).value(field, place).fault === undefined;
    return works && !open.has(key);
  });
  const closed = new Set(secret.map(({ field }) => keyOf(field.id)));
  const players = playersReading(after);
  const telling = openCells(after).filter(({ field, place, key }) => {
    if (closed.has(keyOf(field.id)) && !open.has(key)) return true;
    if (dequal(field, placedIn(sheet, field.id)?.field)) return false;
    // A formula that is declared open shows its result, whatever that is worked out from.
    const { fault } = players.attempt(() =>
      field.type === "formula"
        ? players.formula(field.formula, [place])
        : field.type === "note" && players.words(field.text, [place]),
    );
    return fault !== undefined;
  });
  // A column of an empty list has no cells.
  const unmarked = fieldsOf(after.template).filter(
    (placed) =>
      isInput(placed.field) && isMarked(sheet, placedIn(sheet, placed.field.id)) && !isMarked(after, placed),
  );
  return [...new Set([...telling, ...unmarked].map(({ field }) => field.label))];
}

/** A field without its name, and a list without its columns, which are told of by themselves. */
const workings = ({ field, list }: Placed) => ({ ...field, id: 0, label: 0, fields: 0, in: list?.id });

/** What an update would do, in words. */
export function previewOf(sheet: Sheet, template: Template) {
  const { after, noted } = updated(sheet, template);
  const pairs = fieldsOf(template).map((now) => ({ now, was: placedIn(sheet, now.field.id) }));
  const tables = (template.tables ?? []).filter(
    (table) => !dequal(table, namesOf(sheet.template).tables.get(keyOf(table.id))),
  );
  const changes = Object.entries({
    Added: pairs.flatMap(({ now, was }) => (was ? [] : now.field.label)),
    Removed: fieldsOf(sheet.template).flatMap(({ field }) => (placedIn(after, field.id) ? [] : field.label)),
    Renamed: pairs.flatMap(({ now, was }) =>
      was && was.field.label !== now.field.label ? `${was.field.label} to ${now.field.label}` : [],
    ),
    Changed: [
      ...pairs.flatMap(({ now, was }) =>
        was && !dequal(workings(was), workings(now)) ? now.field.label : [],
      ),
      ...tables.map(({ label }) => label),
    ],
  }).flatMap(([verb, labels]) => (labels.length ? `${verb}: ${listOf(labels)}.` : []));
  return {
    opened: opened(sheet, after),
    changes: changes.length ? changes : ["Its name, help, sections or order have changed."],
    noted,
  };
}
