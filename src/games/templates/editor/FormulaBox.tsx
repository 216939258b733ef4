import { signal } from "@preact/signals";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Path } from "../../../rules/templates/editing/paths";
import { partsBefore, tried } from "../../../rules/templates/editing/trial";
import { PLAIN_FUNCTIONS, ROW_FUNCTIONS } from "../../../rules/templates/formula/functions";
import { LIMITS } from "../../../rules/templates/limits";
import { fieldsOf, type Scalar } from "../../../rules/templates/template";
import { Problem } from "../../../ui/Note";
import { TextField } from "../../../ui/TextField";
import { useEditing } from "./editing";

const ERASE = "⌫";
const KEYS = [..."123+−456×÷789()0.,", ERASE];
const FUNCTIONS = [...new Set(["floor", ...PLAIN_FUNCTIONS.keys(), "lookup", ...ROW_FUNCTIONS.keys()])];
const SIGNS = [..."=≠<>≤≥", "and", "or", "not"];
const LAST_WORD = /(\{\S+\}|\p{L}[\p{L}\p{M}\p{N}_]*\(?|.)?\s*$/u;

/** The one box whose keys are out. */
const picking = signal("");

type Props = {
  label: string;
  path: Path;
  as: Parameters<typeof tried>[3];
  value?: Scalar;
  /** While it is empty, it opens with its keys out. */
  eager?: boolean;
  onChange: (value?: Scalar) => void;
};

/** A plain number, or yes or no, is stored as one. */
function formulaOf(text: string) {
  const plain = [true, false, Number(text)].find(
    (value) => String(value) === text && Math.abs(+value) <= LIMITS.number,
  );
  return plain ?? text;
}

/** A formula, or words with formulas in them: typed or tapped in, with what it comes to on the live sheet. */
export function FormulaBox({ label, path, as, value = "", eager, onChange }: Props) {
  const { template, sheet } = useEditing();
  const id = useId();
  const holder = useRef<HTMLDivElement>(null);
  // Settled once, so that the box does not move while it is typed in.
  const [short] = useState(as === "amount" && !eager && String(value).length < 10);
  const words = as === "words";
  const pick = () => {
    picking.value = id;
  };
  useLayoutEffect(() => {
    if (eager && value === "") pick();
  }, []);
  const open = picking.value === id;
  // Keys that come out by themselves are brought into view: all of them for a formula, and else the names.
  const toShow = useRef(eager && value === "");
  useLayoutEffect(() => {
    if (!open || !toShow.current) return;
    toShow.current = false;
    for (const part of [as === "formula" ? ".sliding" : ".names", ".field"])
      holder.current?.querySelector(part)?.scrollIntoView?.({ block: "nearest" });
  }, [open]);
  const isWorkedOut = typeof value === "string" && (words ? value.includes("{") : value);
  const result = isWorkedOut ? tried(sheet, path, value, as) : undefined;

  function press(text: string) {
    const box = holder.current?.querySelector<HTMLInputElement>("input, textarea");
    if (!box) return;
    const from = box.selectionStart ?? 0;
    const to = box.selectionEnd ?? 0;
    if (text === ERASE)
      box.setRangeText("", from < to ? from : box.value.slice(0, to).search(LAST_WORD), to, "end");
    // Two names side by side must not run into one.
    else
      box.setRangeText(
        /[\p{L}\p{N}]$/u.test(box.value.slice(0, from)) && /^\p{L}/u.test(text) ? ` ${text}` : text,
        from,
        to,
        "end",
      );
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const key = (shown: string, text = shown) => (
    <button type="button" aria-label={text === ERASE ? "Erase" : undefined} onClick={() => press(text)}>
      {shown}
    </button>
  );
  const sign = (text: string) => key(text, /[\d.()⌫]/.test(text) ? text : text === "," ? ", " : ` ${text} `);
  const names = () => [
    ...partsBefore(template, path),
    ...fieldsOf(template).flatMap(({ field }) =>
      field.type === "button" || field.id === path.at(-2) ? [] : field,
    ),
    ...(template.tables ?? []).flatMap((table) => [table, ...table.columns.map((id) => ({ id, label: id }))]),
  ];

  return (
    <div ref={holder} class={short ? "short" : undefined} spellcheck={words} onFocusIn={pick}>
      <TextField
        label={label}
        value={String(value)}
        rows={words || as === "formula" ? 2 : 1}
        max={words ? LIMITS.text : LIMITS.formula}
        onChange={(text) => onChange(text ? (words ? text : formulaOf(text)) : undefined)}
      />
      <div class={open ? "worked-out roomy" : "worked-out"}>
        {result?.fault ? <Problem>{result.fault}</Problem> : result && <small>Now: {result.value}</small>}
      </div>
      {open && (
        // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the caret in the box.
        <div class="keys" data-repeats onMouseDown={(event) => event.preventDefault()}>
          <fieldset aria-label="Names" class="chips names">
            {names().map(({ id, label }) => key(label || id, words ? `{${id}}` : id))}
          </fieldset>
          {!words && (
            <>
              <fieldset aria-label="Numbers and signs" class="digits">
                {KEYS.map(sign)}
              </fieldset>
              <fieldset aria-label="Functions and tests" class="chips sliding">
                {as === "test" && SIGNS.map(sign)}
                {FUNCTIONS.map((name) =>
                  key(name === "floor" ? "round down" : name === "ceil" ? "round up" : name, `${name}(`),
                )}
                {as !== "test" && SIGNS.map(sign)}
              </fieldset>
            </>
          )}
        </div>
      )}
    </div>
  );
}
