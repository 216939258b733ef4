import { readFileSync } from "node:fs";
import { prepare } from "../../src/rules/action";
import { scripted } from "../../src/rules/procedure";
import { OWNER, WATCHER } from "../../src/rules/seat";
import { actions } from "../../src/rules/templates/actions";
import { exampleSheet, newSheet, sheetSchema } from "../../src/rules/templates/sheet";
import { shownSections } from "../../src/rules/templates/shown";
import { templateSchema } from "../../src/rules/templates/template";
import { view } from "../../src/rules/templates/view";

export const shippedTemplate = (route) =>
  templateSchema.parse(JSON.parse(readFileSync(`src/games/templates/shipped/${route}.json`, "utf8")));

const withRowFields = (fields, below) =>
  fields.flatMap((field) => [
    field,
    ...(field.rows ?? []).flatMap((row) => withRowFields(below(row), below)),
  ]);

/** A shipped sheet in a player's hands: it changes only by the app's own actions. */
class Playing {
  constructor(sheet) {
    this.sheet = sheet;
  }

  *act(name, args) {
    const made = yield* prepare(actions, this.sheet, OWNER, name, args).start();
    this.sheet = made.after;
    return made;
  }

  set(values, row) {
    for (const [field, to] of Object.entries(values)) scripted(this.act("set", { field, row, to }), []);
    return this;
  }

  /** Gives the new row's id. */
  add(field, values = {}, row = undefined) {
    scripted(this.act("addRow", { field, row, at: 0 }), []);
    const { id } = this.field(field, row).rows.at(-1);
    this.set(values, id);
    return id;
  }

  pressing(field, { row, ...answers } = {}) {
    return this.act("press", { field, row, answers, at: 0 });
  }

  /** `given` holds the answers, and the button's `row`. */
  press(field, dice = [], given = {}) {
    return scripted(this.pressing(field, given), dice);
  }

  /** The verdict and the detail of a press. */
  says(...args) {
    const { verdict, detail } = this.press(...args);
    return `${verdict} | ${detail}`;
  }

  /** Every field that shows, those in rows too. */
  get fields() {
    return withRowFields(
      shownSections(this.sheet).flatMap(({ fields }) => fields),
      (row) => row.fields,
    );
  }

  field(id, row) {
    return this.fields.find((shown) => shown.field.id === id && (row === undefined || shown.row === row));
  }

  value(id, row) {
    return this.field(id, row)?.value;
  }

  values(...ids) {
    return ids.map((id) => this.value(id));
  }

  /** Every field that a watcher is sent. */
  get watched() {
    return withRowFields(
      view(this.sheet, WATCHER).sections.flatMap(({ fields }) => fields),
      (row) => row,
    );
  }

  /** The texts that a watcher reads for a field: one for each row, if it is in a list. */
  seen(id) {
    return this.watched.filter((field) => field.id === id).map(({ text }) => text);
  }
}

export const playNew = (route, values = {}) =>
  new Playing(sheetSchema.parse(newSheet(shippedTemplate(route)))).set(values);

export const playExample = (route) => new Playing(sheetSchema.parse(exampleSheet(shippedTemplate(route))));
