// The editor's words for the format. Every form is drawn from these two tables.
import type { Sort } from "../../../rules/templates/editing/parts";
import type { Field, Section, Step, Table, Template } from "../../../rules/templates/template";

type KeysOf<T> = T extends unknown ? keyof T : never;
type Key = Exclude<
  KeysOf<Template | Section | Table | Field | Step>,
  "$schema" | "format" | "name" | "id" | "type" | "do" | "example"
>;

/** An `amount` is a formula for a number, a `test` is one for a yes or no, and a `rule` is a test that is usually just Yes. */
export type Control =
  | "label"
  | "words"
  | "lines"
  | "number"
  | "switch"
  | "formula"
  | "amount"
  | "test"
  | "rule"
  | "reference"
  | "start"
  | "values"
  | "items";

type Property = [label: string, control: Control, rare?: boolean];

/** In the order of the forms. Rare properties are folded away. */
export const PROPERTIES: Record<Key, Property> = {
  title: ["Title", "label"],
  label: ["Label", "label"],
  formula: ["Formula", "formula"],
  text: ["Words", "words"],
  reason: ["Reason", "words"],
  verdict: ["Verdict", "words"],
  detail: ["Detail", "words"],
  options: ["Options, one to a line", "lines"],
  row: ["One row is called", "label"],
  start: ["Starts at", "start"],
  min: ["Least", "amount"],
  max: ["Most", "amount"],
  dice: ["Dice", "amount"],
  sides: ["Sides", "amount"],
  plus: ["Plus", "amount"],
  field: ["Field", "reference"],
  list: ["List", "reference"],
  to: ["To", "formula"],
  values: ["Values", "values"],
  long: ["Several lines", "switch"],
  warning: ["Show as a warning", "switch"],
  sections: ["Sections", "items"],
  fields: ["Fields", "items"],
  steps: ["Steps", "items"],
  tables: ["Tables", "items"],
  columns: ["Columns", "items"],
  rows: ["Rows", "items"],
  help: ["Help, a paragraph to a line", "lines"],
  credit: ["Credit", "label"],
  line: ["Line in the library", "words"],
  turn: ["Heading in the log", "words"],
  asks: ["Questions", "items", true],
  main: ["The sheet’s main button", "switch", true],
  hint: ["Hint", "label", true],
  step: ["Goes up by", "number", true],
  counting: ["Count the dice that show at least", "amount", true],
  table: ["More options from a table", "reference", true],
  where: ["In rows where", "test", true],
  other: ["Anything else may be typed", "switch", true],
  most: ["Most rows", "number", true],
  lines: ["Rows on a printed blank", "number", true],
  when: ["Only when", "test", true],
  secret: ["Secret", "rule", true],
  fixed: ["Changes only under Edit", "rule", true],
  freezes: ["Can be frozen", "switch", true],
};

/** In the order of the buttons that add them. */
export const SORTS: Record<Sort, string> = {
  number: "Number",
  track: "Pips",
  formula: "Formula",
  button: "Button",
  text: "Text",
  choice: "Choice",
  switch: "Switch",
  list: "List",
  note: "Note",
  roll: "Roll",
  say: "Verdict",
  set: "Set a field",
  refuse: "Refuse",
  let: "Work out",
  log: "Log",
  add: "Add a row",
  remove: "Remove rows",
  reveal: "Reveal",
  conceal: "Conceal",
  freeze: "Freeze",
  sections: "Section",
  tables: "Table",
  columns: "Column",
  rows: "Row",
};
