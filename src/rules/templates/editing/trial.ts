// The sheet on which a template is tried while it is edited.
import { dequal } from "dequal";
import { formatValue } from "../formula/values";
import { nameOf, namesOf } from "../names";
import { type Frames, type Place, Reading } from "../reading";
import { newSheet, own, type Sheet, startOf } from "../sheet";
import { type FieldOf, keyOf, type Scalar, type Template, type Values } from "../template";
import { type Part, type Path, partAt } from "./paths";

/** A sheet of this template, with what was played on the last one. All else follows the template's starts. */
export function trialSheet(template: Template, last?: Sheet) {
  if (!last) return newSheet(template);
  if (dequal(last.template, template)) return last;
  const starts = withoutIds(newSheet(last.template).values);
  const played = Object.entries(withoutIds(last.values)).filter(
    ([id, held]) => !dequal(held, own(starts, id)),
  );
  return newSheet(template, Object.fromEntries(played));
}

/** Values as a template holds them, for an example or a list's start. */
export const withoutIds = ({ id: _id, ...values }: Values): Values =>
  Object.fromEntries(
    Object.entries(values).map(([id, held]) => [id, Array.isArray(held) ? held.map(withoutIds) : held]),
  );

/** The first row of a list, or a new one if it has none. */
function rowIn(reading: Reading, list: FieldOf<"list">): Place {
  const outer = reading.names.fields.get(keyOf(list.id))?.list;
  return (
    reading.rows(list)[0] ?? {
      values: {},
      row: "",
      list,
      parent: outer ? rowIn(reading, outer) : reading.top,
    }
  );
}

/** The questions and steps of its button that come before this path. */
export function partsBefore(template: Template, path: Path) {
  const at = path.findIndex((step, place) => ["asks", "steps"].includes(String(step)) && place % 2 === 0);
  if (at < 0) return [];
  const { asks = [], steps } = partAt(template, path.slice(0, at)) as FieldOf<"button">;
  const before = Number(path[at + 1]) + (path[at] === "steps" ? asks.length : 0);
  return [...asks, ...steps].slice(0, before).filter((part) => "id" in part);
}

/** What the formula at this path comes to on the sheet, in words. Questions have their starts, and each roll is 1. */
export function tried(
  sheet: Sheet,
  path: Path,
  formula: Scalar,
  as: "formula" | "test" | "words" | "amount",
) {
  const { template } = sheet;
  const reading = new Reading(sheet);
  const { fields, tables } = namesOf(template);
  const owner = path.filter((_, at) => at % 2 && path[at - 1] === "fields").at(-1);
  const list = fields.get(keyOf(String(owner ?? "")))?.list;
  const locals = new Map<string, Scalar>();
  const frames: Frames = [locals, list ? rowIn(reading, list) : reading.top];
  let rolled = "";
  for (const part of partsBefore(template, path)) {
    const value =
      "type" in part
        ? startOf(part)
        : part.do === "let"
          ? reading.attempt(() => reading.formula(part.formula, frames)).value
          : 1;
    if ("do" in part && part.do === "roll") rolled = ", if each roll is 1";
    locals.set(keyOf(part.id), value ?? 0);
  }
  return reading.attempt(() => {
    const part = partAt(template, path.slice(0, -1)) as Part | undefined;
    const name = nameOf(
      String(
        (["where", "to"].includes(String(path.at(-1))) && (part?.table ?? part?.list ?? part?.field)) || "",
      ),
    );
    const named = fields.get(name.key);
    const among = named?.field.type === "list" ? named.field : named?.list;
    const row = tables.has(name.key)
      ? reading.framesIn(name, frames).slice(0, 1)
      : among && among.id !== list?.id
        ? [rowIn(reading, among)]
        : [];
    const all = [...row, ...frames];
    if (as === "words") return reading.words(String(formula), all) + rolled;
    if (as === "test") return formatValue(reading.holds(formula, all, true, frames)) + rolled;
    return (
      formatValue(as === "amount" ? reading.number(formula, all) : reading.formula(formula, all, frames)) +
      rolled
    );
  });
}
