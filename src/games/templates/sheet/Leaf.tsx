import type { ComponentChildren } from "preact";
import type { ShownField } from "../../../rules/templates/shown";
import { TYPING } from "../../../sheet/edit";
import { Pips } from "../../../ui/pictures";
import { settleFields } from "../../../ui/unsettled";
import { type Change, Control, isFew } from "./Control";
import { asksFirst, type FieldProps, hasStep, isSettled, TAPPED, wordsOf } from "./play";

/** What suits a stat's large type. */
const FIGURE = /^−?\d.{0,6}$/;

/** How a field sits among its neighbours. Typing never changes it. */
export function shapeOf(shown: ShownField, editing: boolean) {
  const { field } = shown;
  if (field.type === "button" || field.type === "track") return field.type;
  if (field.type === "list" || field.type === "note" || (field.type === "text" && field.long)) return "wide";
  if (field.type === "formula" || isSettled(shown, editing)) return "stat";
  // A row's texts are many and short.
  if (field.type === "text" && !shown.row) return "wide";
  return field.type === "switch" || isFew(shown) ? "wide" : "box";
}

/** `about` names the row whose line it is on. A button that rolls shows its odds first. */
export function PressButton({ shown, play, about }: Omit<FieldProps, "editing"> & { about?: string }) {
  const { field, row } = shown;
  const opens = asksFirst(field) || hasStep(field, "roll");
  const press = () =>
    opens ? play.open(shown) : play.act("press", { field: field.id, row, at: Date.now() }, TAPPED);
  return (
    <button
      type="button"
      aria-label={about && `${field.label}: ${about}`}
      aria-haspopup={opens ? "dialog" : undefined}
      onClick={() => settleFields() && press()}
    >
      {field.label}
    </button>
  );
}

/** Any field but a list. */
export function Leaf({ shown, play, editing, mark }: FieldProps & { mark?: ComponentChildren }) {
  const { field, row, value, max } = shown;
  if (field.type === "button") return <PressButton {...{ shown, play }} />;
  if (field.type === "note")
    return value ? <p class={field.warning ? "note tp-warning" : "soft"}>{value}</p> : null;
  const words = wordsOf(shown);
  const figure = (
    <>
      <small>
        {field.label} {shapeOf(shown, editing) === "stat" && mark}
      </small>{" "}
      <b class={FIGURE.test(words) ? undefined : "long"}>{words}</b>
    </>
  );
  if (field.type === "formula")
    return (
      <button type="button" class="stat" aria-haspopup="dialog" onClick={() => play.open(shown)}>
        {figure}
      </button>
    );
  const set = ({ to, by, typing }: Change) =>
    play.act(
      "set",
      { field: field.id, row, ...(by ? { by } : { to }) },
      typing ? TYPING : { ...TAPPED, quiet: true },
    );
  return (
    <>
      {isSettled(shown, editing) ? <p class="stat">{figure}</p> : <Control shown={shown} onChange={set} />}
      {field.type === "track" && max !== undefined && <Pips left={Number(value) || 0} total={max} />}
    </>
  );
}
