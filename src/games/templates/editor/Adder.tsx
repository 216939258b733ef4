import { useRef, useState } from "preact/hooks";
import type { Sort } from "../../../rules/templates/editing/parts";
import { LIMITS } from "../../../rules/templates/limits";
import { Icon } from "../../../ui/Icon";
import { TextField } from "../../../ui/TextField";
import { settleFields } from "../../../ui/unsettled";
import { SORTS } from "./properties";

type Props = {
  /** What is added, such as "field". */
  noun: string;
  sorts: Sort[];
  /** The box is out from the start. */
  ready: boolean;
  /** Says whether it was added. */
  add: (sort: Sort, label: string) => boolean;
};

/** These need no more than a label, so the box waits for the next one. */
export const READY_MADE = ["number", "text", "switch", "columns", "sections"];

/** Asks for the label first, since the id is made from it. Enter adds the first sort. */
export function Adder({ noun, sorts, ready, add }: Props) {
  const [label, setLabel] = useState(ready ? "" : undefined);
  const form = useRef<HTMLFormElement>(null);
  const box = () => form.current?.querySelector("input");
  const [first] = sorts as [Sort];
  function take(sort: Sort) {
    if (!settleFields()) return;
    const isAdded = add(sort, label?.trim() ?? "");
    if (isAdded) setLabel(sort === "rows" ? undefined : "");
    if (!isAdded || READY_MADE.includes(sort)) box()?.focus();
    else box()?.blur();
  }
  function start() {
    if (first === "rows") return take(first);
    setLabel("");
    // After the box is drawn, and within the tap, or a phone would keep its keyboard down.
    queueMicrotask(() => box()?.focus());
  }
  if (label === undefined)
    return (
      <button type="button" class="quiet" onClick={start}>
        <Icon name="plus" />
        Add a {noun}
      </button>
    );
  return (
    <form
      ref={form}
      class="adder"
      onSubmit={(event) => {
        event.preventDefault();
        take(first);
      }}
    >
      <TextField
        label={`New ${noun}`}
        placeholder={`Its label${sorts[1] ? ", then what it is" : ""}`}
        value={label}
        max={LIMITS.label}
        onChange={setLabel}
      />
      <div class="chips">
        {sorts.map((sort) => (
          <button key={sort} type="button" aria-label={`Add: ${SORTS[sort]}`} onClick={() => take(sort)}>
            {sorts[1] ? SORTS[sort] : "Add"}
          </button>
        ))}
      </div>
    </form>
  );
}
