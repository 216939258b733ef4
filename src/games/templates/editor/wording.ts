// A template's record in words, for cards, imports and merges.
import type { Design } from "../../../rules/templates/design";
import type { Part } from "../../../rules/templates/editing/paths";
import { formatValue } from "../../../rules/templates/formula/values";
import { fieldsOf, type Scalar } from "../../../rules/templates/template";
import { PROPERTIES, SORTS } from "./properties";

const LABELS: Record<string, string | undefined> = Object.fromEntries(
  Object.entries(PROPERTIES).map(([name, [label]]) => [name, label.split(",")[0]]),
);

function inWords(held: unknown): string {
  if (Array.isArray(held)) return held.map(inWords).join(typeof held[0] === "object" ? "; " : ", ");
  if (typeof held !== "object") return formatValue(held as Scalar);
  const { type, do: does, id: _id, ...rest } = held as Part;
  const sort = SORTS[(type ?? does) as keyof typeof SORTS];
  const said = Object.entries(rest).map(
    ([name, value]) => `${Object.hasOwn(LABELS, name) ? LABELS[name] : name}: ${inWords(value)}`,
  );
  return [sort ?? [], said].flat().join(", ");
}

/** Fields have lines of their own, so what holds them only names them. */
const shallow = (part: Part) =>
  inWords(Array.isArray(part.fields) ? { ...part, fields: part.fields.map(({ label }) => label) } : part);

export function linesOf({ name, notes, template }: Design) {
  const { sections, tables = [], help, credit, line, turn, example } = template;
  const named = [...fieldsOf(template).map(({ field }) => field), ...tables];
  const titles = sections.map(({ title }) => title);
  return [
    ...Object.entries({
      Name: name,
      Notes: notes,
      Help: help,
      Credit: credit,
      Line: line,
      Heading: turn,
      Example: example,
      Sections: titles,
    }).map(([label, held]) => ({ label, text: inWords(held ?? "") })),
    ...sections.map((section, at) => ({
      label: `Section ${section.title}${titles.indexOf(section.title) < at ? ` (${at + 1})` : ""}`,
      text: shallow(section),
    })),
    ...named.map((part) => ({
      label: `${"rows" in part ? "Table" : "Field"} ${part.id}`,
      text: shallow(part),
    })),
  ];
}
