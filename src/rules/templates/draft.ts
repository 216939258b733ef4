// A sheet while a button's steps change it.
import { rowTitle, withFrozen, withoutRow, withRevealed, withRow, withValue } from "./changes";
import { Fault } from "./formula/values";
import { fieldNamed, inputNamed, listNamed, nameOf, outsideItsList } from "./names";
import { type Frames, type Place, placeOf } from "./places";
import { Reading } from "./reading";
import { isMarkedSecret } from "./secrets";
import { rowsIn, type Sheet } from "./sheet";
import type { Field, FieldOf, Formula, Input, Scalar, StepOf } from "./template";

/** The work of changing one value, in parts of formulas. */
const CHANGE = 10;

export class Draft {
  /** What the button has asked for, rolled and worked out, by key. */
  readonly locals = new Map<string, Scalar>();
  readonly log: string[] = [];
  /** A secret has been changed or used, so the dice and their working could give it away. */
  secret = false;
  final = false;

  constructor(
    public reading: Reading,
    /** Where the button is. */
    public place: Place,
    readonly at: number,
  ) {}

  get frames(): Frames {
    return [this.locals, this.place];
  }

  get sheet() {
    return this.reading.sheet;
  }

  set sheet(sheet: Sheet) {
    this.reading = new Reading(sheet, this.reading.effort);
    this.place = this.#now(this.place);
  }

  /** A place as it now stands. A row that a step has removed can still be read by later ones. */
  #now(place: Place): Place {
    if (!place.list || !place.parent) return this.reading.top;
    const parent = this.#now(place.parent);
    const rows = this.reading.rowsAt(place.list, parent);
    this.reading.spend(rows.length);
    return rows.find(({ row }) => row === place.row) ?? { ...place, parent };
  }

  #changing(field: Field, place: Place) {
    this.reading.spend(CHANGE);
    this.secret ||= isMarkedSecret(this.reading, field, place);
  }

  /** The button's own row, or the rows of this list that fit, each with the frames in which to work it out. */
  #reached(list: FieldOf<"list"> | undefined, where: Formula | undefined) {
    const around = placeOf(list, this.place);
    if (around && where === undefined) return [{ place: around, frames: this.frames }];
    if (!list) throw new Fault("Only a list's field is set “where” a test holds.");
    return this.reading
      .rows(list, this.frames)
      .map((place) => ({ place, frames: [place, ...this.frames] }))
      .filter(({ frames }) => this.reading.holds(where, frames, true, this.frames));
  }

  /** Gives the lines for the log. */
  #set(field: Input, targets: { place: Place; value: Scalar }[]) {
    let { sheet } = this;
    const lines = targets.flatMap(({ place, value }) => {
      this.#changing(field, place);
      const { after, line } = withValue(sheet, this.reading, field, place, value, true);
      sheet = after;
      return line || [];
    });
    this.sheet = sheet;
    return lines;
  }

  set(step: StepOf<"set">) {
    const { field, list } = inputNamed(this.reading.names, nameOf(step.field));
    const targets = this.#reached(list, step.where).map(({ place, frames }) => ({
      place,
      value: this.reading.formula(step.to, frames, this.frames),
    }));
    this.log.push(...this.#set(field, targets));
  }

  add(step: StepOf<"add">) {
    const { names } = this.reading;
    const placed = listNamed(names, nameOf(step.list));
    const list = placed.field;
    const parent = placeOf(placed.list, this.place);
    if (!parent) throw outsideItsList(placed);
    const given = Object.entries(step.values ?? {}).map(([id, to]) => {
      const { field, list: holder } = inputNamed(names, nameOf(id));
      if (holder !== list) throw new Fault(`${field.label} is not a field of ${list.label}.`);
      return { field, value: this.reading.formula(to, this.frames) };
    });
    this.#changing(list, parent);
    this.reading.spend(rowsIn(this.sheet.values).length);
    const { after, row } = withRow(this.sheet, list, parent, this.at);
    const added = () => this.#now({ values: {}, row, list, parent });
    this.sheet = after;
    for (const { field, value } of given) this.#set(field, [{ place: added(), value }]);
    this.log.push(`Added to ${list.label}: ${rowTitle(added())}`);
  }

  remove({ list, where }: StepOf<"remove">) {
    const { field } = listNamed(this.reading.names, nameOf(list));
    let { sheet } = this;
    for (const { place } of this.#reached(field, where)) {
      this.#changing(field, place.parent as Place);
      this.log.push(`Taken from ${field.label}: ${rowTitle(place)}`);
      sheet = withoutRow(sheet, place);
    }
    this.sheet = sheet;
  }

  mark(step: StepOf<"reveal" | "conceal" | "freeze">) {
    const { field } = fieldNamed(this.reading.names, nameOf(step.field));
    const freezes = step.do === "freeze";
    this.sheet = freezes
      ? withFrozen(this.sheet, field, this.at)
      : withRevealed(this.sheet, field, step.do === "reveal");
    this.final ||= freezes;
    this.log.push(
      `${field.label}: ${{ reveal: "revealed", conceal: "secret again", freeze: "frozen" }[step.do]}`,
    );
  }
}
