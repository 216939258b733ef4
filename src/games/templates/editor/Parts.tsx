import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isOptional, newPart, type Shape, type Sort, sortsIn } from "../../../rules/templates/editing/parts";
import {
  added,
  homesFor,
  type Part,
  type Path,
  partAt,
  rehomed,
  shifted,
} from "../../../rules/templates/editing/paths";
import type { Table } from "../../../rules/templates/template";
import { Fold } from "../../../ui/Card";
import { Select } from "../../../ui/choices";
import { IconButton } from "../../../ui/Icon";
import { Problem } from "../../../ui/Note";
import { settleFields } from "../../../ui/unsettled";
import { Adder, READY_MADE } from "./Adder";
import { Cells } from "./Cells";
import { useEditing } from "./editing";
import { Property } from "./Property";
import { PROPERTIES, SORTS } from "./properties";

type Props = { part: Part; path: Path; shape: Shape };

/** The controls for a part's properties, but for those that are drawn elsewhere. */
export function Form({ without = [], ...props }: Props & { without?: string[] }) {
  const { part, shape } = props;
  const controls = (folded: boolean) =>
    Object.entries(PROPERTIES).flatMap(([name, [label, control, rare = false]]) => {
      // Most steps hang on a test.
      if (!shape[name] || without.includes(name) || folded !== (rare && !(part.do && part.do !== "roll")))
        return [];
      return control === "items" ? (
        <fieldset key={name} class="field">
          <legend>{label}</legend>
          <Items {...props} name={name} />
        </fieldset>
      ) : (
        <Property key={name} {...props} {...{ name, label, control }} optional={isOptional(shape[name])} />
      );
    });
  const rarer = controls(true);
  return (
    <>
      {controls(false)}
      {rarer.length > 0 && (
        <Fold
          title="Options"
          hint={Object.entries(PROPERTIES)
            .flatMap(([name, [label, , rare]]) => (rare && part[name] ? label : []))
            .join(", ")}
        >
          {rarer}
        </Fold>
      )}
    </>
  );
}

function Home({ path }: { path: Path }) {
  const { template, change } = useEditing();
  const homes = homesFor(template, path.at(-1));
  const move = (to: string) =>
    change(`Moved ${path.at(-1)}`, (latest) =>
      rehomed(latest, path, homes.find((home) => `${home.path}` === to)?.path ?? []),
    );
  return homes[1] ? (
    <Select
      label="Move to"
      value={`${path.slice(0, -2)}`}
      options={homes.map((home) => ({ label: home.label, value: `${home.path}` }))}
      onChange={move}
    />
  ) : null;
}

const NAMING = ["title", "label", "verdict", "reason", "text", "field", "list"];

const titleOf = (item: Part | string) =>
  String(
    (typeof item === "string" || Array.isArray(item)
      ? [item].flat().join(" · ")
      : NAMING.map((key) => item[key]).find(Boolean)) || "…",
  );

/** The list under one property of a part. One item at a time opens into its form. */
export function Items({ part, path, shape, name }: Props & { name: string }) {
  const { problems, change } = useEditing();
  const items = (part[name] ?? []) as Part[];
  const list = [...path, name];
  const sorts = sortsIn(shape, name);
  const byId = name === "fields" || name === "tables";
  const keyOf = (item: Part, at: number) => (byId ? String(item.id) : at);
  const [open, setOpen] = useState<string | number | undefined>(
    name === "steps" && items.length === 1 ? 0 : undefined,
  );
  const holder = useRef<HTMLDivElement>(null);
  const focused = useRef(open);
  const sections = name === "sections";
  const noun = name === "asks" ? "question" : name.slice(0, -1);

  // The form that shut may have been above this one.
  useLayoutEffect(() => {
    if (focused.current !== open && open !== undefined) {
      const head = holder.current?.querySelector<HTMLElement>(
        ":scope > * > .part-head > [aria-expanded=true]",
      );
      head?.focus({ preventScroll: true });
      head?.scrollIntoView?.({ block: "start" });
    }
    focused.current = open;
  }, [open]);

  function add(sort: Sort, label: string) {
    const outcome = change(`Added ${label || `a ${noun}`}`, (latest, design) =>
      added(latest, list, newPart(design, sort, sorts.get(sort) ?? {}, label)),
    );
    if (!outcome.ok) return false;
    const all = partAt(outcome.report.after.template, list) as Part[];
    setOpen(READY_MADE.includes(sort) ? undefined : keyOf(all.at(-1) as Part, all.length - 1));
    return true;
  }

  return (
    <div ref={holder} class={sections ? "stack" : "parts"}>
      {items.map((item, at) => {
        const key = keyOf(item, at);
        const sort = (item.type ?? item.do ?? name) as Sort;
        const own = { part: item, path: [...list, key], shape: sorts.get(sort) ?? {} };
        const title = titleOf(item);
        const shift = (to?: number) => () => {
          if (to !== undefined && !settleFields()) return;
          const { ok } = change(`${to === undefined ? "Deleted" : "Moved"} ${title}`, (latest) =>
            shifted(latest, list, item, at, to),
          );
          if (ok && (!byId || to === undefined)) setOpen(undefined);
        };
        return (
          <div key={key} class={sections ? "card" : undefined}>
            <div class="part-head">
              <button
                type="button"
                class="option"
                aria-expanded={open === key}
                onClick={() => settleFields() && setOpen(open === key ? undefined : key)}
              >
                <b>{title}</b>{" "}
                <small>
                  {[
                    SORTS[sort],
                    ...(open === key ? [] : [item.formula, item.do && item.when && `when ${item.when}`]),
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </small>
              </button>
              <IconButton icon="up" label={`Move ${title} up`} disabled={!at} onClick={shift(at - 1)} />
              <IconButton
                icon="up"
                label={`Move ${title} down`}
                disabled={at === items.length - 1}
                onClick={shift(at + 1)}
              />
            </div>
            {open === key && (
              <div class="stack part-form">
                {name === "rows" || name === "columns" ? (
                  <Cells table={part as Table} path={own.path} />
                ) : (
                  <Form {...own} without={sections ? ["fields"] : []} />
                )}
                {name === "fields" && <Home path={own.path} />}
                <div class="row">
                  <small>{Boolean(item.id) && `In formulas: ${item.id}`}</small>
                  <button type="button" class="quiet danger" aria-label={`Delete ${title}`} onClick={shift()}>
                    Delete
                  </button>
                </div>
              </div>
            )}
            {byId &&
              !(open === key && sort === "formula") &&
              problems.get(String(key))?.map((problem) => <Problem key={problem}>{problem}</Problem>)}
            {sections && <Items {...own} name="fields" />}
          </div>
        );
      })}
      <Adder
        noun={noun}
        sorts={(Object.keys(SORTS) as Sort[]).filter((sort) => sorts.has(sort))}
        ready={name === "fields" && !items.length}
        add={add}
      />
    </div>
  );
}
