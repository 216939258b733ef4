import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Derived, termAmount } from "../rules/derived";
import { capitalise, unsigned } from "../rules/text";
import { Dialog } from "./Dialog";

/** A derived number's working, as a sum. */
export function Terms({ derived, total }: { derived: Derived; total: string }) {
  return (
    <table class="terms">
      <tbody>
        {derived.terms.map((term, index) => (
          <tr key={term.label}>
            <th scope="row">{capitalise(term.label)}</th>
            <td>{termAmount(term, index)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{total}</th>
          <td>{unsigned(derived.value)}</td>
        </tr>
      </tfoot>
    </table>
  );
}

type Props = {
  label: string;
  /** A derived number explains itself. Anything else is explained by the children. */
  value: Derived | string;
  /** What the number is when whole, shown as in "2/9". */
  outOf?: number;
  children?: ComponentChildren;
};

/** A big number that shows its reasons on a tap. A row of them goes in `<div class="stats">`. */
export function Stat({ label, value, outOf, children }: Props) {
  const [open, setOpen] = useState(false);
  const shown = typeof value === "string" ? value : unsigned(value.value);
  return (
    <>
      <button type="button" class="stat" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <small>{label}</small>{" "}
        <b>
          {shown}
          {outOf !== undefined && <span>/{outOf}</span>}
        </b>
      </button>
      {open && (
        <Dialog title={`${label} ${shown}`} onClose={() => setOpen(false)}>
          {typeof value !== "string" && <Terms derived={value} total={label} />}
          {children}
        </Dialog>
      )}
    </>
  );
}
