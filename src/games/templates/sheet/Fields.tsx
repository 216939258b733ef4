import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { readingOf } from "../../../rules/templates/reading";
import type { ShownField, ShownRow } from "../../../rules/templates/shown";
import type { FieldOf } from "../../../rules/templates/template";
import { Icon } from "../../../ui/Icon";
import { Problem } from "../../../ui/Note";
import { settleFields } from "../../../ui/unsettled";
import { Leaf, PressButton, shapeOf } from "./Leaf";
import { type FieldProps, isSettled, type Play, TAPPED } from "./play";
import { RowLine, titleOf } from "./RowLine";
import { useDrawn } from "./useDrawn";

type Props = {
  fields: ShownField[];
  play: Play;
  editing: boolean;
  /** The title above them, which a list need not repeat. */
  under?: string;
  /** What holds them is already marked as wholly secret. */
  marked?: boolean;
};

const dated = (time: number) =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** Fields side by side, as far as they fit and are of one shape. */
export function Fields({ fields, play, editing, under, marked }: Props) {
  const shapes = fields.map((shown) => shapeOf(shown, editing));
  const startsAt = (at: number) => at > 0 && shapes[at] !== shapes[at - 1];
  const drawn = useDrawn(
    fields,
    (shown, at) => [shown, editing, under, marked, startsAt(at)],
    (shown, at) => {
      const { field, fault, frozen } = shown;
      const freezes = "freezes" in field && field.freezes && (shown.rows || !isSettled(shown, editing));
      const mark = shown.secret && !marked && field.type !== "button" && (
        <span class="tp-secret" role="img" aria-label="Secret">
          <Icon name="lock" />
        </span>
      );
      return (
        <Fragment key={field.id}>
          {startsAt(at) && <div class="tp-break" />}
          <div class={`tp-${shapes[at]}`}>
            {field.type === "list" ? (
              <>
                {(field.label !== under || mark) && (
                  <h3>
                    {field.label} {mark}
                  </h3>
                )}
                <List {...{ shown, play, editing }} />
              </>
            ) : (
              <Leaf {...{ shown, play, editing, mark }} />
            )}
            {shapes[at] !== "stat" && field.type !== "list" && mark}
            {field.hint && <small>{field.hint}</small>}
            {fault && <Problem>{fault}</Problem>}
            {frozen !== undefined
              ? "freezes" in field && <small class="tag">Frozen {dated(frozen)}</small>
              : freezes && (
                  <button type="button" class="quiet" onClick={() => settleFields() && play.open(shown)}>
                    Freeze {field.label}
                  </button>
                )}
          </div>
        </Fragment>
      );
    },
  );
  return <div class="tp-fields">{drawn}</div>;
}

type RowProps = FieldProps & { row: ShownRow; name: string; open: boolean; toggle: () => void };

/** Buttons that fit on a row's line. The rest show when it opens. */
const LINE_BUTTONS = 2;

function Row({ shown: list, row, name, open, toggle, play, editing }: RowProps) {
  const title = titleOf(row) ?? name;
  const buttons = row.fields.filter(({ field }) => field.type === "button").slice(0, LINE_BUTTONS);
  const remove = () => play.act("removeRow", { field: list.field.id, row: row.id }, TAPPED);
  return (
    <li class={open ? "tp-row open" : "tp-row"}>
      <div class="tp-line">
        <RowLine {...{ row, title, open, toggle }} marked={list.secret} />
        {buttons.map((shown) => (
          <PressButton key={shown.field.id} {...{ shown, play }} about={title} />
        ))}
      </div>
      {open ? (
        <>
          <Fields
            fields={row.fields.filter((shown) => shown.fault || !buttons.includes(shown))}
            {...{ play, editing }}
            marked={list.secret}
          />
          {!isSettled(list, editing) && (
            <button type="button" class="quiet danger" aria-label={`Delete ${title}`} onClick={remove}>
              <Icon name="bin" /> Delete
            </button>
          )}
        </>
      ) : (
        row.fields.map((shown) => (
          <Fragment key={shown.field.id}>
            {shown.fault ? (
              <Problem>{`${shown.field.label}: ${shown.fault}`}</Problem>
            ) : shown.rows ? (
              <List {...{ shown, play, editing }} brief />
            ) : (
              shown.field.type === "note" && shown.field.warning && <Leaf {...{ shown, play, editing }} />
            )}
          </Fragment>
        ))
      )}
    </li>
  );
}

/** A list with more rows than this is long. */
const SHORT = 30;

/** One row at a time is open. A `brief` list, inside a row that is shut, shows its rows alone. */
function List({ shown, play, editing, brief }: FieldProps & { brief?: boolean }) {
  const { rows = [], ...list } = shown;
  const field = shown.field as FieldOf<"list">;
  const [opened, setOpened] = useState<string>();
  async function add() {
    if (!settleFields()) return;
    const outcome = await play.act("addRow", { field: field.id, row: shown.row, at: Date.now() }, TAPPED);
    if (!outcome.ok) return;
    const reading = readingOf(outcome.report.after);
    setOpened(reading.rowsAt(field, reading.place(shown.row) ?? reading.top).at(-1)?.row);
  }
  const settled = isSettled(shown, editing);
  const adds = !settled && rows.length !== field.most;
  const drawn = useDrawn(
    rows,
    (row) => [row, row.id === opened, field, list.secret, settled, editing],
    (row, at) => {
      const open = row.id === opened;
      const toggle = () => settleFields() && setOpened(open ? undefined : row.id);
      const name = `${field.row || "Row"} ${at + 1}`;
      return <Row key={row.id} shown={list} {...{ row, name, open, toggle, play, editing }} />;
    },
  );
  return (
    <>
      {rows.length > 0 && (
        <ul class={rows.length > SHORT ? "list tp-long" : "list"} aria-label={field.label}>
          {drawn}
        </ul>
      )}
      {!brief &&
        (adds ? (
          <button type="button" class="quiet" onClick={add}>
            <Icon name="plus" /> Add {field.row || `to ${field.label}`}
          </button>
        ) : (
          !rows.length && <small>None</small>
        ))}
    </>
  );
}
