import { useState } from "preact/hooks";
import { changedAt, type Part, type Path } from "../../../rules/templates/editing/paths";
import { withoutIds } from "../../../rules/templates/editing/trial";
import { LIMITS } from "../../../rules/templates/limits";
import { readingOf } from "../../../rules/templates/reading";
import { own } from "../../../rules/templates/sheet";
import { type FieldOf, fieldsOf, isInput, keyOf, type Scalar } from "../../../rules/templates/template";
import { accept, plural, reject, tidy } from "../../../rules/text";
import { TYPING } from "../../../sheet/edit";
import { Select, Switch } from "../../../ui/choices";
import { ParsedField } from "../../../ui/ParsedField";
import { TextField } from "../../../ui/TextField";
import { useEditing } from "./editing";
import { FormulaBox } from "./FormulaBox";
import type { Control } from "./properties";

export const numberIn = (text: string) =>
  /^[-+]?(\d+\.?\d*|\.\d+)$/.test(tidy(text)) ? Number(tidy(text)) : undefined;

const linesIn = (text: string) => (text.trim() ? text.replace(/\n+$/, "").split("\n") : undefined);

function Lines({
  label,
  value = [],
  set,
}: {
  label: string;
  value?: string[];
  set: (lines?: string[]) => void;
}) {
  // The line that has just been started is not stored until it has words.
  const [typed, setTyped] = useState("");
  const text = value.join("\n");
  return (
    <TextField
      label={label}
      rows={4}
      max={LIMITS.size}
      value={linesIn(typed)?.join("\n") === text ? typed : text}
      onChange={(text) => {
        setTyped(text);
        set(linesIn(text));
      }}
    />
  );
}

const RULES = [undefined, true, false, ""];
const RULE_OPTIONS = ["Not set", "Yes", "No", "While…"].map((label, value) => ({ label, value }));
const STARTS: Record<string, Control> = {
  number: "number",
  text: "label",
  choice: "label",
  switch: "switch",
};

type Props = { part: Part; path: Path; name: string; label: string; control: Control; optional: boolean };

/** The control for one property of a part. */
export function Property({ part, path: holder, name, label, control, optional }: Props) {
  const { template, sheet, change } = useEditing();
  const path = [...holder, name];
  const value = part[name];
  const step = `Changed ${part.id ?? (part.do ? "a step" : holder.length ? "a section" : "the template")}: ${label}`;
  const put = (to: unknown, typing?: typeof TYPING) =>
    change(step, (latest) => changedAt(latest, path, () => to ?? (optional ? undefined : "")), typing);
  const type = (to: unknown) => put(to, TYPING);
  const fields = () => fieldsOf(template).map(({ field }) => field);
  const shown = (control === "start" && STARTS[String(part.type)]) || control;
  const number = (
    <ParsedField
      label={label}
      value={value}
      format={(held) => String(held ?? "")}
      parse={(text) =>
        !text.trim() || numberIn(text) !== undefined
          ? accept(numberIn(text))
          : reject("Type a number, such as 10 or 0.5.")
      }
      // On the way to 0.5, the 0 is no step.
      onChange={(to) => type(name === "step" ? to || undefined : to)}
    />
  );

  switch (shown) {
    case "label":
      return (
        <TextField
          label={label}
          value={String(value ?? "")}
          max={
            ["hint", "credit"].includes(name) || (name === "start" && part.type === "text")
              ? LIMITS.text
              : LIMITS.label
          }
          onChange={(text) => type(text || undefined)}
        />
      );
    case "number":
      return number;
    case "lines":
      return <Lines label={label} value={value as string[]} set={type} />;
    case "switch":
      return (
        <Switch
          label={name === "start" ? "Starts on" : label}
          checked={value === true}
          onChange={(on) => put(on || undefined)}
        />
      );
    case "start": {
      if (part.type === "track")
        return (
          <>
            <Switch
              label="Starts full"
              checked={value === "full"}
              onChange={(on) => put(on ? "full" : undefined)}
            />
            {value !== "full" && number}
          </>
        );
      const rows = readingOf(sheet).rows(part as FieldOf<"list">);
      const first = rows.filter(({ parent }) => parent === rows[0]?.parent);
      return (
        <button
          type="button"
          class="option"
          onClick={() => put(first.map(({ values }) => withoutIds(values)))}
        >
          Start with the live sheet’s rows
          <small>It starts with {plural((value as unknown[] | undefined)?.length ?? 0, "row")}.</small>
        </button>
      );
    }
    case "reference": {
      const fitting =
        name === "table"
          ? (template.tables ?? [])
          : fields().filter((field) =>
              name === "list" ? field.type === "list" : part.do !== "set" || isInput(field),
            );
      const held = String(value ?? "");
      const chosen = fitting.find(({ id }) => keyOf(id) === keyOf(held))?.id;
      const options = [
        { id: "", label: "None" },
        ...(held && !chosen ? [{ id: held, label: `${held} (missing)` }] : []),
        ...fitting,
      ].map(({ id, label }) => ({ value: id, label: label || id }));
      return (
        <Select
          label={label}
          value={chosen ?? held}
          options={options}
          onChange={(id) => put(id || undefined)}
        />
      );
    }
    case "values": {
      const values = (value ?? {}) as Record<string, Scalar>;
      const list = fields().find(({ id }) => keyOf(id) === keyOf(String(part.list)));
      const inputs = list?.type === "list" ? list.fields.filter(isInput) : [];
      const labels = new Map([
        ...Object.keys(values).map((id) => [id, id] as const),
        ...inputs.map(({ id, label }) => [id, label] as const),
      ]);
      const set = (id: string, to?: Scalar) =>
        change(
          `${step}, ${id}`,
          (latest) => changedAt(latest, path, (all = {}) => changedAt(all, [id], () => to)),
          TYPING,
        );
      return (
        <>
          {[...labels].map(([id, label]) => (
            <FormulaBox
              key={id}
              label={`Its ${label}`}
              path={path}
              as="formula"
              value={own(values, id)}
              onChange={(to) => set(id, to)}
            />
          ))}
        </>
      );
    }
    case "rule":
      return (
        <>
          <Select
            label={label}
            value={RULES.indexOf(typeof value === "boolean" || value === undefined ? value : "")}
            options={RULE_OPTIONS}
            onChange={(at) => put(RULES[at])}
          />
          {!["undefined", "boolean"].includes(typeof value) && (
            <FormulaBox
              label={`${label} while`}
              path={path}
              as="test"
              value={value as Scalar}
              eager
              onChange={(to) => type(to === undefined ? "" : String(to))}
            />
          )}
        </>
      );
    default:
      return (
        <FormulaBox
          label={label}
          path={path}
          as={shown as "formula"}
          value={value as Scalar}
          eager={["formula", "plus"].includes(name)}
          onChange={type}
        />
      );
  }
}
