import { cellsOf, openCells, pathOf } from "../../../rules/templates/cells";
import { formatValue } from "../../../rules/templates/formula/values";
import { readingOf } from "../../../rules/templates/reading";
import { own, type Sheet } from "../../../rules/templates/sheet";
import { fieldsOf, isInput } from "../../../rules/templates/template";
import type { SeenField, SheetView } from "../../../rules/templates/view";
import { listOf } from "../../../rules/text";
import { fact, OPEN } from "../../../sheet/facts";
import { versionOf } from "./version";

export const frozenWords = (at: number) =>
  `frozen ${new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}`;

function textOf({ text = "", rows, frozen }: SeenField, between: string): string {
  const said = rows?.map(rowText).filter(Boolean).join(between) ?? text;
  return frozen === undefined ? said : `${said || "Nothing"} (${frozenWords(frozen)})`;
}

/** As on the row's own line, what is empty or off goes unsaid. */
const rowText = (row: SeenField[]) =>
  row
    .flatMap((field) => {
      if (field.on !== undefined && field.frozen === undefined) return field.on ? field.label : [];
      const text = textOf(field, "; ");
      return text ? `${field.label}: ${text}` : [];
    })
    .join(", ");

/** A reader's view holds no secret until it is revealed, so all of it starts ticked. */
export const facts = ({ name, title, sections }: SheetView) => [
  ...fact("name", "Name", name.trim() || title, OPEN),
  ...sections.flatMap(({ fields }) =>
    fields.flatMap((field) => fact(`field ${field.id}`, field.label, textOf(field, "\n"), OPEN)),
  ),
];

export function fields({ record: sheet }: SheetView) {
  if (!sheet) return [];
  const { template, revealed } = sheet;
  const reading = readingOf(sheet);
  const stored = cellsOf(reading).flatMap(({ field, place }) => {
    const label = [...pathOf(place), field.label].join(", ");
    if (field.type === "list") return { label, text: `Rows: ${reading.rowsAt(field, place).length}` };
    return isInput(field) ? { label, text: formatValue(reading.value(field, place).value ?? "") } : [];
  });
  const marks = fieldsOf(template).map(({ field: { id, label } }) => {
    const at = own(sheet.frozen, id);
    const states = [revealed.includes(id) && "revealed", at !== undefined && frozenWords(at)];
    return { label: `${label} is`, text: states.filter(Boolean).join(", ") };
  });
  return [
    { label: "Name", text: sheet.name },
    { label: "Template", text: `${template.name}, version ${versionOf(template)}` },
    ...stored,
    ...marks.filter(({ text }) => text),
    { label: "Notes", text: sheet.notes },
  ];
}

/** The labels of the fields that hold something which players cannot see. A secret list stands for its columns. */
export function secretsOf(sheet: Sheet) {
  const open = new Set(openCells(sheet).map(({ key }) => key));
  const secret = cellsOf(readingOf(sheet)).filter(({ field, place, key }) => {
    const held = own(place.values, field.id);
    return !open.has(key) && held !== undefined && String(held) !== "";
  });
  const fields = new Set(secret.map(({ field }) => field));
  return [
    ...new Set(
      secret.flatMap(({ field, place }) => (place.list && fields.has(place.list) ? [] : field.label)),
    ),
  ];
}

export function exposes(sheet: Sheet) {
  const secrets = secretsOf(sheet);
  if (secrets.length)
    return `This copy holds what is secret: ${listOf(secrets)}. Whoever has it can read that.`;
}
