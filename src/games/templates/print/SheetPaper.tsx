import "./print.css";
import { clamp } from "../../../rules/numbers";
import { formatValue } from "../../../rules/templates/formula/values";
import { LIMITS } from "../../../rules/templates/limits";
import type { Field, FieldOf, Table, Template } from "../../../rules/templates/template";
import { Box, Paper } from "../../../ui/paper";
import { Heading, PaperNotes, Ruled, Track } from "../../../ui/ruled";
import { frozenWords } from "../sheet/facts";
import type { Printed, PrintedSection } from "./printed";

const BLANK_ROWS = 5;
const MOST_ROWS = 60;
/** Rows in one piece of a look-up table. */
const PIECE = 9;
/** Characters of options that a blank's box has room for. */
const FEW_OPTIONS = 48;
/** As many columns as have room for options in their headings. */
const WIDE_COLUMNS = 6;

const isWritten = ({ type }: Field) => type !== "button" && type !== "note";

function marked(label: string, { secret, frozen }: Partial<Printed>) {
  const marks = [secret && "secret", frozen !== undefined && frozenWords(frozen)].filter(Boolean);
  return marks.length ? `${label} (${marks.join(", ")})` : label;
}

/** A list with its section's title goes by that heading, which then bears its marks. */
function titleOf({ title, secret, fields }: PrintedSection) {
  const list = fields.find(({ field, rows }) => rows && field.label === title);
  return marked(title, { ...list, secret: secret || list?.secret });
}

function heading(field: Field, blank: boolean) {
  const options = blank && field.type === "choice" && !field.table && field.options?.join(", ");
  return options && options.length <= FEW_OPTIONS ? `${field.label}: ${options}` : field.label;
}

const cellText = ({ text, pips }: Printed) => (pips && text ? `${text} of ${pips}` : text);

const columnsOf = (fields: readonly Field[]): Field[] =>
  fields.filter(isWritten).flatMap((field) => (field.type === "list" ? columnsOf(field.fields) : field));

/** A row takes a line for each row of a list inside it, and its own cells go on the first. */
function linesOf(row: Printed[]): Printed[][] {
  const inner = row.flatMap(({ rows = [] }) => rows);
  return [[...row, ...(inner[0] ?? [])], ...inner.slice(1)];
}

const roomIn = ({ lines, most = BLANK_ROWS, fields }: FieldOf<"list">): number =>
  (lines ?? Math.min(BLANK_ROWS, most)) *
  Math.max(1, ...fields.map((field) => (field.type === "list" ? roomIn(field) : 1)));

type EntryProps = { printed: Printed; blank: boolean; title: string };

function List({ list, printed, blank, title }: EntryProps & { list: FieldOf<"list"> }) {
  const lines = printed.rows?.flatMap(linesOf) ?? [];
  const all = columnsOf(list.fields);
  // Narrow columns have their options in a key beneath.
  const keyed = blank && all.length > WIDE_COLUMNS;
  const columns = all.flatMap((field) => {
    const cells = lines.map((line) => line.find((cell) => cell.field.id === field.id));
    if (!blank && lines.length && !cells.some(Boolean)) return [];
    const label = marked(heading(field, blank && !keyed), {
      secret: !printed.secret && (blank ? Boolean(field.secret) : cells.some((cell) => cell?.secret)),
      frozen: cells[0]?.frozen,
    });
    return { label: keyed && field.type === "text" ? <span class="roomy">{label}</span> : label, cells };
  });
  return (
    <div class={columns.length > 2 ? "whole" : "half"}>
      {list.label !== title && <b>{marked(list.label, printed)}</b>}
      <Ruled
        class={blank && !keyed ? "" : "fitted"}
        head={columns.map(({ label }) => label)}
        rows={lines.map((_, at) => columns.map(({ cells }) => cells[at] && cellText(cells[at])))}
        least={blank ? Math.min(roomIn(list), MOST_ROWS) : 1}
      />
      {keyed && (
        <small>
          {all
            .map((field) => heading(field, true))
            .filter((words, at) => words !== all[at]?.label)
            .join(" · ")}
        </small>
      )}
    </div>
  );
}

function Entry(props: EntryProps) {
  const { printed, blank } = props;
  const { field, text, pips, rows } = printed;
  if (field.type === "button") return null;
  if (field.type === "note") return text ? <small class="whole">{text}</small> : null;
  if (field.type === "list" && rows) return <List list={field} {...props} />;
  const label = marked(heading(field, blank), printed);
  const track = pips && <Track count={clamp(pips, 0, LIMITS.pips)} crossed={printed.marked} />;
  const long = field.type === "text" && field.long;
  return (
    <div class={long ? "whole" : track ? "half" : undefined}>
      <Box label={track && text ? `${label}: ${cellText(printed)}` : label} value={track || text} />
    </div>
  );
}

/** A long, narrow table is cut into pieces that stand side by side. */
function LookUp({ label, columns, rows }: Table) {
  const size = columns.length > 3 ? LIMITS.tableRows : PIECE;
  return (
    <div>
      <b>{label}</b>
      <div class="look-ups">
        {Array.from({ length: Math.ceil(rows.length / size) }, (_, at) => (
          <Ruled
            key={at}
            head={columns.map((column) => column.replaceAll("_", " "))}
            rows={rows.slice(at * size, (at + 1) * size).map((row) => row.map(formatValue))}
          />
        ))}
      </div>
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
      (section, at) =>
        section.fields.some(({ field }) => field.type !== "button") && (
          <section key={at}>
            <h3 class="whole">{titleOf(section)}</h3>
            {section.fields.map((printed) => (
              <Entry
                key={printed.field.id}
                printed={printed}
                title={section.title}
                blank={name === undefined}
              />
            ))}
          </section>
        ),
    )}
    <div class="look-ups">
      {template.tables?.map((table) => (
        <LookUp key={table.id} {...table} />
      ))}
    </div>
    <PaperNotes text={notes} />
    <small>{template.credit}</small>
  </Paper>
);
