import type { actions } from "../../../rules/templates/actions";
import { formatValue } from "../../../rules/templates/formula/values";
import type { Sheet } from "../../../rules/templates/sheet";
import type { ShownField } from "../../../rules/templates/shown";
import type { Field } from "../../../rules/templates/template";
import type { Act } from "../../../sheet/act";

/** What a field can ask of its sheet. Neither goes stale, so a field that has not changed need not be drawn again. */
export type Play = {
  act: Act<Sheet, typeof actions>;
  /** Opens the field's dialog: a formula's working, a button's questions, or the warning before a freeze. */
  open: (shown: ShownField) => void;
};

export type FieldProps = { shown: ShownField; play: Play; editing: boolean };

/** The sheet's schema reads the whole template, so for a tap it waits until the result shows. */
export const TAPPED = { checkedLater: true };

export const hasStep = (field: Field, name: "roll" | "freeze") =>
  field.type === "button" && field.steps.some((step) => step.do === name);

/** Whether a button must be looked at before it acts. */
export const asksFirst = (field: Field) =>
  field.type === "button" && (Boolean(field.asks?.length) || hasStep(field, "freeze"));

export const isSettled = ({ fixed, frozen }: ShownField, editing: boolean) =>
  frozen !== undefined || (fixed && !editing);

export const wordsOf = ({ value = "" }: ShownField) => formatValue(value) || "—";

/** These fields, and those of their rows. */
export const allFields = (fields: ShownField[]): ShownField[] =>
  fields.flatMap((shown) =>
    shown.rows ? [shown, ...shown.rows.flatMap((row) => allFields(row.fields))] : shown,
  );
