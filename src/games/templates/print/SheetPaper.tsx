import "./print.css";
import { formatValue } from "../../../rules/templates/formula/values";
import { LIMITS } from "../../../rules/templates/limits";
import type { Field, FieldOf, Template } from "../../../rules/templates/template";
import { Box, Paper } from "../../../ui/paper";
import { Heading, PaperNotes, Ruled, Track } from "../../../ui/ruled";
import { frozenWords } from "../sheet/facts";
import type { Printed, PrintedSection } from "./printed";

const BLANK_ROWS = 5;
/** Characters of options that a blank's box has room for. */
const FEW_OPTIONS = 48;

const isWritten = ({ type }: Field) => type !== "button" && type !== "note";

function labelOf({ field, secret, frozen }: Printed) {
  const marks = [secret && "secret", frozen !== undefined && frozenWords(frozen)].filter(Boolean);
  return marks.length ? `${field.label} (${marks.join(", ")})` : field.label;
}

/** A list inside a list is a line for each of its rows. */
const cellText = ({ text, pips, rows }: Printed): string | undefined =>
  rows
    ?.map((row) => row.flatMap((each) => (isWritten(each.field) && cellText(each)) || []).join(" · "))
    .join("\n") ?? (pips && text ? `${text} of ${pips}` : text);

function heading(field: Field, blank: boolean) {
  const options = blank && field.type === "choice" && !field.table ? (field.options?.join(", ") ?? "") : "";
  const inner = field.type === "list" && field.fields.filter(isWritten).map(({ label }) => label);
  const hint = inner ? inner.join(" · ") : options.length <= FEW_OPTIONS && options;
  return hint ? `${field.label}: ${hint}` : field.label;
}

function List({ list, printed, blank }: { list: FieldOf<"list">; printed: Printed; blank: boolean }) {
  const { rows = [] } = printed;
  const cellIn = (row: Printed[], { id }: Field) => row.find(({ field }) => field.id === id);
  const columns = list.fields.filter(
    (field) => isWritten(field) && (blank || !rows.length || rows.some((row) => cellIn(row, field))),
  );
  return (
    <div class={columns.length > 3 || columns.some(({ type }) => type === "list") ? "whole" : "half"}>
      <b>{labelOf(printed)}</b>
      <Ruled
        head={columns.map((field) => {
          const frozen = rows[0] && cellIn(rows[0], field)?.frozen;
          return frozen === undefined ? heading(field, blank) : labelOf({ field, frozen });
        })}
        rows={rows.map((row) => columns.map((field) => cellText(cellIn(row, field) ?? { field })))}
        least={blank ? (list.lines ?? Math.min(BLANK_ROWS, list.most ?? BLANK_ROWS)) : 1}
      />
    </div>
  );
}

function Entry({ printed, blank }: { printed: Printed; blank: boolean }) {
  const { field, text, pips, marked, rows } = printed;
  if (field.type === "button") return null;
  if (field.type === "note") return text ? <small class="whole">{text}</small> : null;
  if (field.type === "list" && rows) return <List list={field} printed={printed} blank={blank} />;
  const label = labelOf({ ...printed, field: { ...field, label: heading(field, blank) } });
  const track = pips && <Track count={Math.min(Math.max(pips, 0), LIMITS.pips)} crossed={marked} />;
  const long = field.type === "text" && field.long;
  return (
    <div class={long ? "whole" : track ? "half" : undefined}>
      <Box label={track && text ? `${label}: ${text} of ${pips}` : label} value={track || text} />
    </div>
  );
}

type Props = {
  template: Template;
  sections: PrintedSection[];
  aside?: string;
  /** Left out, the paper is a blank. */
  name?: string;
  notes?: string;
};

export const SheetPaper = ({ template, sections, aside = "", name, notes }: Props) => (
  <Paper class="ruled-sheet template-paper">
    <Heading title={template.name || "Sheet"} aside={aside} />
    <Box label="Name" value={name} />
    {sections.map(
      ({ title, fields }, at) =>
        fields.some(({ field }) => field.type !== "button") && (
          <section key={at}>
            <h3 class="whole">{title}</h3>
            {fields.map((printed) => (
              <Entry key={printed.field.id} printed={printed} blank={name === undefined} />
            ))}
          </section>
        ),
    )}
    <div class="look-ups">
      {template.tables?.map(({ id, label, columns, rows }) => (
        <div key={id}>
          <b>{label}</b>
          <Ruled head={columns} rows={rows.map((row) => row.map(formatValue))} />
        </div>
      ))}
    </div>
    <PaperNotes text={notes} />
    <small>{template.credit}</small>
  </Paper>
);
