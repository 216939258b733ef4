// Which fields a change of values can reach, so that a screen works out only those again.
import { type Node, parseFormula, partsOfWords } from "./formula/parse";
import { Fault } from "./formula/values";
import { type Names, namesOf } from "./names";
import { own } from "./sheet";
import { type Field, type Formula, keyOf, type Template, type Values } from "./template";

function keysOfNode(node: Node): string[] {
  if (node.is === "name") return [node.key];
  if (node.is === "sign") return keysOfNode(node.of);
  if (node.is === "pair") return [node.left, node.right].flatMap(keysOfNode);
  return node.is === "call" ? node.args.flatMap(keysOfNode) : [];
}

function keysIn(formula: Formula | undefined) {
  try {
    return typeof formula === "string" ? keysOfNode(parseFormula(formula)) : [];
  } catch (error) {
    if (error instanceof Fault) return [];
    throw error;
  }
}

const FORMULAS = ["when", "secret", "fixed", "min", "max", "where", "formula"] as const;

/** All that is worked out to show a field, with the fields of its rows. A button's steps wait for a press. */
const formulasOf = (field: Field): (Formula | undefined)[] => [
  ...FORMULAS.map((key) => (field as { [Key in typeof key]?: Formula })[key]),
  ...(field.type === "note" ? partsOfWords(field.text).filter((_, at) => at % 2) : []),
  ...(field.type === "list" ? field.fields.flatMap(formulasOf) : []),
];

/** A field, or the list on the sheet itself that it lies in. */
function outermost(names: Names, key: string): Field | undefined {
  const placed = names.fields.get(key);
  return placed?.list ? outermost(names, keyOf(placed.list.id)) : placed?.field;
}

/** For each of the sheet's own fields, by id, those whose formulas name it. A row that names its own fields does not count. */
export type Users = ReadonlyMap<string, ReadonlySet<string>>;

export function usersIn(template: Template): Users {
  const users = new Map<string, Set<string>>();
  const names = namesOf(template);
  for (const { secret, fields } of template.sections)
    for (const field of fields)
      for (const key of [secret, ...formulasOf(field)].flatMap(keysIn)) {
        const used = outermost(names, key);
        if (used && (used !== field || key === keyOf(field.id)))
          users.set(used.id, (users.get(used.id) ?? new Set<string>()).add(field.id));
      }
  return users;
}

/** The ids of the fields that need a changed value, however indirectly. */
export function reachedBetween(before: Values, after: Values, users: Users) {
  const reached = new Set<string>();
  const reach = (id: string) => {
    for (const user of users.get(id) ?? []) reached.add(user);
  };
  for (const id of users.keys()) if (own(before, id) !== own(after, id)) reach(id);
  for (const id of reached) reach(id);
  return reached;
}
