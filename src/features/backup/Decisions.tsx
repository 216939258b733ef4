import type { Choice as Kept } from "../../transfer/apply";
import type { Item } from "../../transfer/plan";
import { Choice } from "../../ui/choices";
import { Paged } from "./Outline";

type ByStatus<T> = Partial<Record<Item["status"], T>>;

export const DEFAULT_CHOICE: ByStatus<Kept> = { update: "theirs", older: "mine" };
const WHY: ByStatus<string> = {
  update: "Theirs is newer",
  older: "Mine is newer",
  conflict: "Both have changed",
};
const OPTIONS = [
  { value: "mine", label: "Keep mine" },
  { value: "theirs", label: "Take theirs" },
  { value: "both", label: "Keep both" },
] as const;

export const differs = ({ status }: Item) => status in WHY;

type Props = {
  items: Item[];
  choiceOf: (item: Item) => Kept | undefined;
  onChoose: (items: Item[], choice: Kept) => void;
};

export function Decisions({ items, choiceOf, onChoose }: Props) {
  const ask = (label: string, about: Item[]) => {
    const chosen = new Set(about.map(choiceOf));
    return (
      <Choice<Kept | "">
        label={label}
        options={OPTIONS}
        value={(chosen.size === 1 && [...chosen][0]) || ""}
        onChange={(choice) => choice && onChoose(about, choice)}
      />
    );
  };
  const row = (item: Item) => (
    <>
      <div class="row">
        <h3>{item.name}</h3>
        <span class="tag">{WHY[item.status]}</span>
      </div>
      <Differences item={item} />
      {ask(`Which copy of ${item.name}?`, [item])}
    </>
  );
  if (!items.length) return null;
  // Those that wait for an answer come first.
  const ordered = [...items].sort(
    (one, other) => Number(one.status in DEFAULT_CHOICE) - Number(other.status in DEFAULT_CHOICE),
  );
  return (
    <>
      {items.length > 1 && ask("For all of them", items)}
      <Paged items={ordered} row={row} />
    </>
  );
}

function Differences({ item: { differences } }: { item: Item }) {
  if (!differences.length) return <small>They differ only in what the game keeps secret.</small>;
  return (
    <table class="table">
      <thead>
        <tr>
          <th>Field</th>
          <th>Mine</th>
          <th>Theirs</th>
        </tr>
      </thead>
      <tbody>
        {differences.map(({ field, mine, theirs }) => (
          <tr key={field}>
            <th scope="row">{field}</th>
            <td>{mine}</td>
            <td>{theirs}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
