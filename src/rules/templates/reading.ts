import { clamp } from "../numbers";
import { evaluate, type Name, type Scope } from "./formula/evaluate";
import { parseFormula, partsOfWords } from "./formula/parse";
import {
  asNumber,
  asSwitch,
  bounded,
  circleOf,
  describeValue,
  Fault,
  formatValue,
  TooLong,
  workOf,
} from "./formula/values";
import { LIMITS } from "./limits";
import {
  fieldNamed,
  holdsNoValue,
  listNamed,
  type Names,
  nameOf,
  namesOf,
  outsideItsList,
  tableNamed,
} from "./names";
import { type Frames, isPlace, type Place, placeAmong, placeOf } from "./places";
import { own, rowsOf, type Sheet, startOf } from "./sheet";
import { type Field, type FieldOf, type Formula, type Input, isInput, keyOf, type Scalar } from "./template";

export { type Frames, type Locals, type Place, placeOf } from "./places";

/** A value, or why there is none. */
export type Result<T = Scalar> = { value: T; fault?: undefined } | { value?: undefined; fault: string };

/** One field in one place. `chain` counts the formulas that it waited for, one after another. */
type Cell = { field: Field; result?: Result; rows?: Place[]; chain: number };

const CHAIN = `More than ${LIMITS.chain} formulas wait for each other.`;

export const TYPE_OF = {
  number: "number",
  track: "number",
  text: "string",
  choice: "string",
  switch: "boolean",
};

export const suits = (field: Input, value: unknown): value is Scalar => typeof value === TYPE_OF[field.type];

/** One state of a sheet, worked out as far as it is asked about, and each value once. */
export class Reading {
  readonly names: Names;
  readonly #cells = new Map<Place, Map<string, Cell>>();
  /** The values that are being worked out, outermost first. */
  readonly #open: { cell?: Cell; work: number; chain: number }[] = [];

  constructor(
    readonly sheet: Sheet,
    /** Readings that share it share one limit on their work. */
    readonly effort = { work: 0 },
    readonly top: Place = { values: sheet.values },
  ) {
    this.names = namesOf(sheet.template);
  }

  #cell(field: Field, place: Place): Cell {
    const cells = this.#cells.get(place) ?? new Map<string, Cell>();
    this.#cells.set(place, cells);
    const cell = cells.get(field.id) ?? { field, chain: 0 };
    cells.set(field.id, cell);
    return cell;
  }

  /** A list's rows. For a list inside a list, they are those of the row around `frames`, or else of every row. */
  rows(list: FieldOf<"list">, frames: Frames = [this.top]): Place[] {
    const outer = this.names.fields.get(keyOf(list.id))?.list;
    const around = placeAmong(outer, frames);
    return (around ? [around] : outer ? this.rows(outer, frames) : [this.top]).flatMap((parent) =>
      this.rowsAt(list, parent),
    );
  }

  /** A list's rows in one place. */
  rowsAt(list: FieldOf<"list">, parent: Place): Place[] {
    const cell = this.#cell(list, parent);
    cell.rows ??= rowsOf(parent.values, list.id).map((values) => ({
      values,
      row: String(values.id),
      list,
      parent,
    }));
    return cell.rows;
  }

  /** The value of a field in a place. */
  value(field: Field, place: Place): Result {
    const cell = this.#cell(field, place);
    const waiting = this.#open.findIndex((open) => open.cell === cell);
    if (waiting >= 0) {
      const circle = [
        ...this.#open.slice(waiting).flatMap((open) => open.cell?.field.label ?? []),
        field.label,
      ];
      throw circleOf(circle);
    }
    cell.result ??= this.attempt(() => this.#workOut(field, place), cell);
    return cell.result;
  }

  /** Runs some work with formulas, and catches its fault. */
  attempt<T>(work: () => T, cell?: Cell): Result<T> {
    const open = { cell, work: 0, chain: 0 };
    this.#open.push(open);
    try {
      if (this.#open.length > 2 * LIMITS.chain) throw new TooLong(CHAIN);
      return { value: work() };
    } catch (error) {
      // How deep a formula lies is no fault of its own, so only the outermost keeps that one.
      if (!(error instanceof Fault) || (error instanceof TooLong && this.#open.length > 1)) throw error;
      return { fault: error.message };
    } finally {
      this.#open.pop();
      if (cell) cell.chain = open.chain;
    }
  }

  /** A formula's value. Like the next three, it throws a `Fault`; `attempt` catches one. */
  formula(formula: Formula, frames: Frames, outer = frames) {
    return evaluate(parseFormula(formula), this.scope(frames, outer));
  }

  number(formula: Formula, frames: Frames) {
    return asNumber(this.formula(formula, frames));
  }

  holds(formula: Formula | undefined, frames: Frames, otherwise = true, outer = frames) {
    return formula === undefined ? otherwise : asSwitch(this.formula(formula, frames, outer));
  }

  words(words: string, frames: Frames) {
    const parts = partsOfWords(words);
    this.spend(workOf(words));
    return bounded(
      parts.map((part, at) => (at % 2 ? formatValue(this.formula(part, frames)) : part)).join(""),
    );
  }

  /** How many pips a track has. */
  pips({ max }: FieldOf<"track">, frames: Frames) {
    const pips = Math.max(0, Math.floor(this.number(max, frames)));
    if (pips > LIMITS.pips) throw new Fault(`A track has at most ${LIMITS.pips} pips, not ${pips}.`);
    return pips;
  }

  /** `outer` is where `this.name` looks. */
  scope(frames: Frames, outer = frames): Scope {
    return {
      value: (name) => this.#named(name, name.outer ? outer : frames),
      rows: (name) => this.framesIn(name, frames).map((row) => this.scope([row, ...frames], outer)),
      table: (name) => tableNamed(this.names, name),
      spend: (work) => this.spend(work),
    };
  }

  /** The rows of the list or table with this name. */
  framesIn(name: Name, frames: Frames): Frames {
    const table = this.names.tables.get(name.key);
    const keys = table?.columns.map(keyOf) ?? [];
    const rows =
      table?.rows.map((row) => new Map(keys.map((key, at) => [key, row[at] ?? ""]))) ??
      this.rows(listNamed(this.names, name).field, frames);
    this.spend(rows.length * (keys.length || 1));
    return rows;
  }

  /** The sheet, or the row with this id. */
  place(row?: string): Place | undefined {
    if (row === undefined) return this.top;
    for (const { field } of this.names.fields.values()) {
      const found = field.type === "list" && this.rows(field).find((place) => place.row === row);
      if (found) return found;
    }
  }

  /** Counts work done, and throws a `Fault` past a limit. */
  spend(work: number) {
    const open = this.#open.at(-1) ?? { work: 0 };
    open.work += work;
    this.effort.work += work;
    if (open.work > LIMITS.valueWork) throw new Fault("The formula goes through too many rows.");
    if (this.effort.work > LIMITS.sheetWork)
      throw new Fault("The sheet's formulas go through too many rows.");
  }

  #named(name: Name, frames: Frames): Scalar {
    const list = this.names.fields.get(name.key)?.list;
    for (const frame of frames) {
      if (!isPlace(frame)) {
        const value = frame.get(name.key);
        if (value !== undefined) return value;
      } else if (list && placeOf(list, frame)) break;
    }
    const placed = fieldNamed(this.names, name);
    const place = placeAmong(placed.list, frames);
    if (!place) throw outsideItsList(placed);
    const { value, fault } = this.value(placed.field, place);
    const open = this.#open.at(-1);
    if (open) {
      open.chain = Math.max(open.chain, this.#cell(placed.field, place).chain + 1);
      if (open.chain > LIMITS.chain) throw new Fault(CHAIN);
    }
    if (fault === undefined) return value;
    throw new Fault(
      /^It (needs|goes round)/.test(fault) ? fault : `It needs ${placed.field.label}. ${fault}`,
    );
  }

  #workOut(field: Field, place: Place): Scalar {
    if (field.type === "formula") return this.formula(field.formula, [place]);
    if (field.type === "note") return this.words(field.text, [place]);
    if (!isInput(field)) throw holdsNoValue(fieldNamed(this.names, nameOf(field.id)));
    const held = own(place.values, field.id) ?? startOf(field) ?? Infinity;
    if (!suits(field, held))
      throw new Fault(
        `It holds ${Array.isArray(held) ? "rows" : describeValue(held)}, which a ${field.type} cannot.`,
      );
    return field.type === "track" ? clamp(asNumber(held), 0, this.pips(field, [place])) : held;
  }
}

const readings = new WeakMap<Sheet, Reading>();

/** The one reading of this state of a sheet, for all who show it. */
export function readingOf(sheet: Sheet) {
  const reading = readings.get(sheet) ?? new Reading(sheet);
  readings.set(sheet, reading);
  // Each caller has the whole allowance, or a sheet that was only drawn often would run out.
  reading.effort.work = 0;
  return reading;
}
