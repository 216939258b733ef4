import { changedAt, type Path, padded } from "../../../rules/templates/editing/paths";
import { LIMITS } from "../../../rules/templates/limits";
import { ID, keyOf, type Scalar, type Table } from "../../../rules/templates/template";
import { accept, reject } from "../../../rules/text";
import { TYPING } from "../../../sheet/edit";
import { ParsedField } from "../../../ui/ParsedField";
import { useEditing } from "./editing";
import { numberIn } from "./Property";

/** Quotes keep text such as "12" from being a number. */
const cellOf = (text: string): Scalar =>
  text.match(/^["“](.*)["”]$/)?.[1] ??
  numberIn(text) ??
  [true, false].find((each) => `${each}` === text) ??
  text;

const textOf = (cell: Scalar) =>
  typeof cell === "string" && cellOf(cell) !== cell ? `"${cell}"` : String(cell);

/** The boxes for one row of a table, or for one column's name. */
export function Cells({ table: { id, columns, rows }, path }: { table: Table; path: Path }) {
  const { change } = useEditing();
  const at = Number(path.at(-1));
  const set = (what: string, to: (held: never) => unknown) =>
    change(`Changed ${id}: ${what} ${at + 1}`, (latest) => changedAt(latest, path, to), TYPING);
  const isFree = (name: string) =>
    columns.every((other, place) => place === at || keyOf(other) !== keyOf(name));
  if (path.at(-2) === "columns")
    return (
      <ParsedField
        label="Column’s name"
        value={columns[at] ?? ""}
        format={String}
        parse={(text) =>
          ID.test(text) && text.length <= LIMITS.id && isFree(text)
            ? accept(text)
            : reject("Use one short word that no other column has.")
        }
        onChange={(name) => set("column", () => name)}
      />
    );
  return (
    <div class="fields">
      {columns.map((column, place) => (
        <ParsedField
          key={column}
          label={column}
          value={rows[at]?.[place] ?? ""}
          format={textOf}
          parse={(text) => accept(cellOf(text))}
          onChange={(cell) =>
            set(`${column} in row`, (row) => Object.assign(padded(row, columns.length), { [place]: cell }))
          }
        />
      ))}
    </div>
  );
}
