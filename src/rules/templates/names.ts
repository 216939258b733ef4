import type { Name } from "./formula/evaluate";
import { unknownName } from "./formula/parse";
import { Fault } from "./formula/values";
import { fieldsOf, isInput, keyOf, type Placed, type Table, type Template } from "./template";

/** A template's fields and tables, by their keys. */
export type Names = { fields: ReadonlyMap<string, Placed>; tables: ReadonlyMap<string, Table> };

const known = new WeakMap<Template, Names>();

export function namesOf(template: Template): Names {
  const names = known.get(template) ?? {
    fields: new Map(fieldsOf(template).map((placed) => [keyOf(placed.field.id), placed])),
    tables: new Map(template.tables?.map((table) => [keyOf(table.id), table])),
  };
  known.set(template, names);
  return names;
}

export const nameOf = (name: string): Name => ({ is: "name", name, key: keyOf(name) });

export function fieldNamed(names: Names, { name, key }: Name): Placed {
  const placed = names.fields.get(key);
  if (placed) return placed;
  throw names.tables.has(key)
    ? new Fault(`“${name}” is a table. Use lookup(${name}, …).`)
    : unknownName(name);
}

export function tableNamed(names: Names, { name, key }: Name): Table {
  const table = names.tables.get(key);
  if (!table) throw new Fault(`There is no table called “${name}”.`);
  return table;
}

export function listNamed(names: Names, name: Name) {
  const { field, list } = fieldNamed(names, name);
  if (field.type !== "list") throw new Fault(`${field.label} is not a list.`);
  return { field, list };
}

/** A field that holds a value of its own. */
export function inputNamed(names: Names, name: Name) {
  const placed = fieldNamed(names, name);
  const { field, list } = placed;
  if (!isInput(field)) throw holdsNoValue(placed);
  return { field, list };
}

export const outsideItsList = ({ field, list }: Omit<Placed, "section">) =>
  new Fault(
    `Each row of ${list?.label} has its own ${field.label}. Use sum(${list?.id}, ${field.id}) or the like.`,
  );

export const holdsNoValue = ({ field }: Placed) =>
  new Fault(`${field.label} is a ${field.type}, which has no value of its own.`);
