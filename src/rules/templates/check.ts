// What is wrong with a template, found without running any of it.
import { plural } from "../text";
import type { Name } from "./formula/evaluate";
import { parseFormula, partsOfWords } from "./formula/parse";
import { columnType, expectType, type Type, type TypeScope, typeOf } from "./formula/types";
import { circleOf, Fault } from "./formula/values";
import { LIMITS } from "./limits";
import {
  fieldNamed,
  holdsNoValue,
  inputNamed,
  listNamed,
  type Names,
  nameOf,
  namesOf,
  outsideItsList,
  tableNamed,
} from "./names";
import { TYPE_OF } from "./reading";
import {
  type Field,
  type FieldOf,
  type Formula,
  isInput,
  keyOf,
  RESERVED,
  type Step,
  type Table,
  type Template,
  type Values,
} from "./template";

type List = FieldOf<"list">;

/** What names can mean, nearest first: a row of a list, or the types of a button's or a table's own names. */
type Frames = readonly (List | Map<string, Type>)[];

function fail(message: string): never {
  throw new Fault(message);
}

class Check {
  readonly problems = new Map<string, string[]>();
  readonly #types = new Map<Field, Type>();
  /** The fields that each field's value is worked out from. */
  readonly #needs = new Map<Field, Set<Field>>();
  #depth = 0;

  constructor(readonly names: Names) {}

  /** Notes the fault of some work, under an id and with the part that it is in. */
  note(id: string, part: string, work: () => unknown) {
    try {
      work();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const problem = part ? `${part}: ${error.message}` : error.message;
      this.problems.set(id, [...new Set(this.problems.get(id)).add(problem)]);
    }
  }

  /** A row of this list, and of the list around it. */
  inside(list: List | undefined): Frames {
    return list ? [list, ...this.inside(this.names.fields.get(keyOf(list.id))?.list)] : [];
  }

  #scope(frames: Frames, outer: Frames, needs?: Set<Field>): TypeScope {
    return {
      value: (name) => this.#named(name, name.outer ? outer : frames, needs),
      table: (name) => tableNamed(this.names, name),
      row: (name, tested) => {
        const row = this.#row(name);
        // A row may need the same field of other rows, as a running total does.
        const others = tested && outer.includes(row[0] as List);
        return this.#scope([...row, ...frames], outer, others ? undefined : needs);
      },
    };
  }

  #row(name: Name): Frames {
    const table = this.names.tables.get(name.key);
    if (!table) return this.inside(listNamed(this.names, name).field);
    return [new Map(table.columns.map((column, at) => [keyOf(column), columnType(table, at)]))];
  }

  #named(name: Name, frames: Frames, needs?: Set<Field>): Type {
    const list = this.names.fields.get(name.key)?.list;
    const frame = frames.find((each) => (each instanceof Map ? each.has(name.key) : each === list));
    if (frame instanceof Map) return frame.get(name.key);
    const placed = fieldNamed(this.names, name);
    const { field } = placed;
    if (list && !frame) throw outsideItsList(placed);
    if (field.type === "list" || field.type === "button") throw holdsNoValue(placed);
    needs?.add(field);
    if (field.type !== "formula") return field.type === "note" ? "string" : TYPE_OF[field.type];
    if (this.#depth < LIMITS.chain) this.value(field, this.inside(list));
    return this.#types.get(field);
  }

  formula(formula: Formula | undefined, frames: Frames, wanted?: Type, outer = frames, needs?: Set<Field>) {
    if (formula !== undefined)
      return typeOf(parseFormula(formula), this.#scope(frames, outer, needs), wanted);
  }

  words(words = "", frames: Frames = [], needs?: Set<Field>) {
    for (const [at, part] of partsOfWords(words).entries())
      if (at % 2) this.formula(part, frames, undefined, frames, needs);
  }

  /** What a field's value is worked out from, once. */
  value(field: Field, frames: Frames) {
    if (this.#needs.has(field)) return;
    const needs = new Set<Field>();
    this.#needs.set(field, needs);
    this.#depth++;
    this.note(field.id, "", () => {
      if (field.type === "formula")
        this.#types.set(field, this.formula(field.formula, frames, undefined, frames, needs));
      if (field.type === "note") this.words(field.text, frames, needs);
      if (field.type === "track") this.formula(field.max, frames, "number", frames, needs);
    });
    this.#depth--;
  }

  circle(field: Field) {
    const ways = new Map([[field, [field.label]]]);
    for (const [from, way] of ways)
      for (const next of this.#needs.get(from) ?? []) {
        if (next === field) throw circleOf([...way, field.label]);
        if (!ways.has(next)) ways.set(next, [...way, next.label]);
      }
  }

  /** The values that a sheet or a row starts with. */
  given(values: Values, list?: List) {
    for (const [id, held] of Object.entries(values)) {
      const placed = fieldNamed(this.names, nameOf(id));
      if (placed.field.id !== id) fail(`Write “${id}” as “${placed.field.id}”.`);
      if (placed.list !== list)
        fail(`${placed.field.label} is not a field of ${list?.label ?? "the sheet"}.`);
      if (Array.isArray(held)) this.rows(listNamed(this.names, nameOf(id)).field, held);
      else expectType(typeof held, TYPE_OF[inputNamed(this.names, nameOf(id)).field.type]);
    }
  }

  rows(list: List, rows: Values[] = []) {
    if (rows.length > (list.most ?? Infinity)) fail(`${list.label} holds at most ${list.most}.`);
    for (const row of rows) this.given(row, list);
  }

  /** A field, or what the button with this id asks. */
  field(field: Field, frames: Frames, id = field.id, prefix = "") {
    const note = (part: string, work: () => unknown) => this.note(id, prefix + part, work);
    const part = (name: string, formula: Formula | undefined, wanted: Type) =>
      note(name, () => this.formula(formula, frames, wanted));
    part("When", field.when, "boolean");
    part("Secret", field.secret, "boolean");
    if (isInput(field) || field.type === "list") part("Fixed", field.fixed, "boolean");
    if (field.type === "list") note("Start", () => this.rows(field, field.start));
    if (field.type === "number") {
      const { min, max } = field;
      part("Least", min, "number");
      note("Most", () => {
        this.formula(max, frames, "number");
        if (Number(min) > Number(max)) fail("It is below the least.");
      });
    }
    if (field.type === "choice")
      note("Options", () => {
        if (field.table === undefined) return;
        const table = nameOf(field.table);
        tableNamed(this.names, table);
        this.formula(field.where, [...this.#row(table), ...frames], "boolean", frames);
      });
    if (field.type !== "button") return;
    const locals = new Map<string, Type>();
    const inner = [locals, ...frames];
    const name = (local: string, type: Type) => {
      const key = keyOf(local);
      locals.set(key, locals.has(key) && locals.get(key) !== type ? undefined : type);
      if (RESERVED.includes(key)) note("", () => fail(`“${local}” is a word of Muster's own.`));
    };
    for (const ask of field.asks ?? []) {
      this.field(ask, inner, id, `${ask.label}, `);
      name(ask.id, TYPE_OF[ask.type]);
    }
    for (const [at, step] of field.steps.entries()) {
      let type: Type = step.do === "roll" ? "number" : undefined;
      note(`Step ${at + 1}`, () => {
        this.formula(step.when, inner, "boolean");
        if (step.do === "let") type = this.formula(step.formula, inner);
        else this.step(step, inner);
      });
      if ("id" in step) name(step.id, type);
    }
  }

  step(step: Step, frames: Frames) {
    const { names } = this;
    const inRows = (list: List | undefined, where: Formula | undefined) => {
      const own = !list || (where === undefined && frames.includes(list));
      const inner = own ? frames : [...this.inside(list), ...frames];
      if (!list && where !== undefined) fail("Only a list's field is set “where” a test holds.");
      this.formula(where, inner, "boolean", frames);
      return inner;
    };
    switch (step.do) {
      case "roll":
        for (const each of [step.dice, step.sides, step.plus, step.counting])
          this.formula(each, frames, "number");
        return;
      case "set": {
        const { field, list } = inputNamed(names, nameOf(step.field));
        return this.formula(step.to, inRows(list, step.where), TYPE_OF[field.type], frames);
      }
      case "add": {
        const placed = listNamed(names, nameOf(step.list));
        if (placed.list && !frames.includes(placed.list)) throw outsideItsList(placed);
        for (const [id, to] of Object.entries(step.values ?? {})) {
          const { field, list } = inputNamed(names, nameOf(id));
          if (list !== placed.field) fail(`${field.label} is not a field of ${placed.field.label}.`);
          this.formula(to, frames, TYPE_OF[field.type]);
        }
        return;
      }
      case "remove":
        return inRows(listNamed(names, nameOf(step.list)).field, step.where);
      case "say":
        this.words(step.verdict, frames);
        return this.words(step.detail, frames);
      case "log":
        return this.words(step.text, frames);
      case "refuse":
        return this.words(step.reason, frames);
      case "reveal":
      case "conceal":
      case "freeze": {
        const { field } = fieldNamed(names, nameOf(step.field));
        if (step.do === "freeze" && !("freezes" in field && field.freezes))
          fail(`${field.label} is not a field that freezes.`);
      }
    }
  }
}

function checkTable({ columns, rows }: Table) {
  if (new Set(columns.map(keyOf)).size < columns.length) fail("Two columns have the same name.");
  for (const [at, { length }] of rows.entries())
    if (length !== columns.length)
      fail(`Row ${at + 1} has ${plural(length, "value")} for ${plural(columns.length, "column")}.`);
}

/** Problems in words, by the id of their field or table. Those of sections, lines and the example are under "". */
export function problemsOf(template: Template): Map<string, string[]> {
  const check = new Check(namesOf(template));
  const { fields, tables } = check.names;
  for (const { field, list } of fields.values()) {
    check.value(field, check.inside(list));
    check.field(field, check.inside(list));
  }
  for (const { field } of fields.values()) check.note(field.id, "", () => check.circle(field));
  for (const table of tables.values()) check.note(table.id, "", () => checkTable(table));
  for (const { title, when, secret } of template.sections)
    for (const test of [when, secret]) check.note("", title, () => check.formula(test, [], "boolean"));
  check.note("", "Line", () => check.words(template.line));
  check.note("", "Turn", () => check.words(template.turn));
  check.note("", "Example", () => check.given(template.example?.values ?? {}));
  return check.problems;
}
