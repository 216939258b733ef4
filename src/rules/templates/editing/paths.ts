// Changes to any part of a template, found by its path.
import { dequal } from "dequal";
import { Refusal } from "../../report";
import type { Field, Table, Template, Values } from "../template";

/** A section, field, table, question or step, or the template itself. */
export type Part = Record<string, unknown>;

/** In a list, text is an item's id and a number is its place. */
export type Path = readonly (string | number)[];

const keyIn = (holder: unknown, step: Path[number]) =>
  Array.isArray(holder) && typeof step === "string" ? holder.findIndex(({ id }) => id === step) : step;

export const partAt = (root: unknown, path: Path) =>
  path.reduce((holder, step) => (holder as Part | undefined)?.[keyIn(holder, step)], root);

const changedMeanwhile = () => new Refusal("That part of the template has just changed. Look again.");

/** A property that is changed to undefined is left out. */
export function changedAt<Root, Held>(
  root: Root,
  [step, ...rest]: Path,
  change: (held: Held) => unknown,
): Root {
  if (step === undefined) return change(root as unknown as Held) as Root;
  const key = keyIn(root, step);
  if (!root || (Array.isArray(root) && !(key in root))) throw changedMeanwhile();
  const value = changedAt((root as Part)[key], rest, change);
  const copy = Object.assign(Array.isArray(root) ? [] : {}, root, { [key]: value }) as Part;
  if (value === undefined) delete copy[key];
  return copy as Root;
}

/** A table's row with a cell for each column, and any that it has beyond them. */
export const padded = (row: readonly unknown[], length: number) =>
  Array.from({ length: Math.max(length, row.length) }, (_, at) => row[at] ?? "");

/** Adds an item at the end of its list. A table's rows keep a cell for each column. */
export function added(template: Template, list: Path, item: unknown) {
  const after = changedAt(template, list, (items: unknown[] = []) => [...items, item]);
  if (list[0] !== "tables" || list.length < 3) return after;
  return changedAt(after, list.slice(0, 2), (table: Table) => ({
    ...table,
    rows: table.rows.map((row) => padded(row, table.columns.length)),
  }));
}

/** Takes a field's values out of the example and out of the rows that lists start with. */
function forgotten(template: Template, id: unknown): Template {
  const values = (all: Values): Values =>
    Object.fromEntries(
      Object.entries(all).flatMap(([key, held]) =>
        key === id ? [] : [[key, Array.isArray(held) ? held.map(values) : held]],
      ),
    );
  const within = <Holder extends { fields: Field[] }>(holder: Holder): Holder => ({
    ...holder,
    fields: holder.fields.map((field) =>
      field.type === "list"
        ? { ...within(field), ...(field.start && { start: field.start.map(values) }) }
        : field,
    ),
  });
  const { sections, example } = template;
  return {
    ...template,
    sections: sections.map(within),
    ...(example && { example: { ...example, values: values(example.values) } }),
  };
}

/** Moves an item to another place in its list, or with none deletes it. A table's cells follow their column. */
export function shifted(template: Template, list: Path, item: unknown, from: number, to?: number) {
  const items = partAt(template, list) as unknown[] | undefined;
  if (!items || !dequal(items[from], item)) throw changedMeanwhile();
  const shift = (all: unknown[]) => {
    const others = all.filter((_, at) => at !== from);
    if (to !== undefined) others.splice(to, 0, all[from]);
    return others;
  };
  const after = changedAt(template, list, shift);
  const { id, fields = [] } = item as { id?: string; fields?: Field[] };
  if (to === undefined && list.at(-1) === "fields") return forgotten(after, id);
  if (to === undefined && list.at(-1) === "sections")
    return fields.reduce((rest, field) => forgotten(rest, field.id), after);
  if (list.at(-1) !== "columns") return after;
  return changedAt(after, [...list.slice(0, -1), "rows"], (rows: unknown[][]) =>
    rows.map((row) => shift(padded(row, items.length))),
  );
}

/** Moves a field to the end of another section or list. */
export function rehomed(template: Template, field: Path, home: Path) {
  const moving = partAt(template, field);
  const without = changedAt(template, field.slice(0, -1), (all: unknown[]) =>
    all.filter((each) => each !== moving),
  );
  if (!moving) throw changedMeanwhile();
  const betweenSections = field.length === 4 && home.length === 2;
  return added(betweenSections ? without : forgotten(without, field.at(-1)), [...home, "fields"], moving);
}

/** The sections and lists that could hold this field. */
export function homesFor(template: Template, id: unknown) {
  const within = (part: Part, path: Path): { label: string; path: Path }[] => [
    { label: String(part.title ?? part.label), path },
    ...(part.fields as Part[]).flatMap((field) =>
      field.fields && field.id !== id ? within(field, [...path, "fields", String(field.id)]) : [],
    ),
  ];
  return template.sections.flatMap((section, at) => within(section, ["sections", at]));
}
