import type { Choice as Kept } from "../../transfer/apply";
import type { Item } from "../../transfer/plan";
import { Choice } from "../../ui/choices";
import { Differences } from "./Differences";
import { MergeQuestions } from "./MergeQuestions";
import { Paged } from "./Outline";

type Status = Item["status"];

const DEFAULTS: Partial<Record<Status, Kept>> = { update: "theirs", older: "mine", merge: [] };
const WHY: Partial<Record<Status, string>> = {
  update: "Theirs is newer",
  older: "Mine is newer",
  merge: "Both have changed",
  conflict: "Both have changed",
};
const OPTIONS = [
  { value: "mine", label: "Keep mine" },
  { value: "theirs", label: "Take theirs" },
  { value: "both", label: "Keep both" },
] as const;

export const differs = ({ status }: Item) => status in WHY;

export const defaultChoice = ({ status }: Item) => DEFAULTS[status];

export const isAnswered = ({ merge }: Item, choice?: Kept) =>
  typeof choice === "object" ? Boolean(merge?.clashes.every((_, at) => choice[at])) : choice !== undefined;

/** The record's name and, in a merge, the clashes that still wait for an answer. */
export function openQuestion({ name, merge }: Item, choice?: Kept) {
  const open = typeof choice === "object" && merge?.clashes.filter((_, at) => !choice[at]);
  return open ? `${name}: ${open.map(({ field }) => field).join(", ")}` : name;
}

type Props = {
  items: Item[];
  choiceOf: (item: Item) => Kept | undefined;
  onChoose: (items: Item[], choice: Kept) => void;
};

export function Decisions({ items, choiceOf, onChoose }: Props) {
  const ask = (label: string, about: Item[]) => {
    const chosen = new Set(
      about.map(choiceOf).map((choice) => (typeof choice === "object" ? "merge" : choice)),
    );
    return (
      <Choice<Extract<Kept, string> | "merge" | "">
        label={label}
        options={
          about.every(({ merge }) => merge) ? [{ value: "merge", label: "Merge" }, ...OPTIONS] : OPTIONS
        }
        value={(chosen.size === 1 && [...chosen][0]) || ""}
        onChange={(choice) => choice && onChoose(about, choice === "merge" ? [] : choice)}
      />
    );
  };
  const details = (item: Item, choice?: Kept) =>
    item.merge && typeof choice === "object" ? (
      <MergeQuestions merge={item.merge} answers={choice} onChange={(answers) => onChoose([item], answers)} />
    ) : (
      <Differences differences={item.differences} />
    );
  const row = (item: Item) => (
    <>
      <div class="row">
        <h3>{item.name}</h3>
        <span class="tag">{WHY[item.status]}</span>
      </div>
      {details(item, choiceOf(item))}
      {ask(item.merge ? `What to keep of ${item.name}?` : `Which copy of ${item.name}?`, [item])}
    </>
  );
  if (!items.length) return null;
  // Those that wait for an answer come first.
  const ordered = [...items].sort(
    (one, other) =>
      Number(isAnswered(one, defaultChoice(one))) - Number(isAnswered(other, defaultChoice(other))),
  );
  return (
    <>
      {items.length > 1 && ask("For all of them", items)}
      <Paged items={ordered} row={row} />
    </>
  );
}
