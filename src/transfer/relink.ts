import type { IdFor, LogEntry } from "../store";
import type { Answer } from "./clashes";
import type { Item } from "./plan";

/** Which copy to keep, or the answer to each of a merge's clashes. */
export type Choice = "mine" | "theirs" | "both" | readonly Answer[];

type Choose = (item: Item) => Choice | undefined;

const askedOf = (item: Item, choose: Choose) =>
  item.status === "new" ? "both" : item.status === "same" ? "mine" : choose(item);

/** Whether a record is about one that will be kept beside the copy here. That one gets a copy of its own of it. */
export const followsCopy = ({ subject }: Item, choose: Choose) =>
  Boolean(subject?.mine && askedOf(subject, choose) === "both");

export const choiceFor = (item: Item, choose: Choose) =>
  followsCopy(item, choose) ? "both" : (askedOf(item, choose) ?? "mine");

/** The id that each arriving record has on this device once the import is done. */
export function idsHere(items: readonly Item[], choose: Choose): IdFor {
  const idOf = (item: Item) => (choiceFor(item, choose) === "both" ? item.freeId : item.mine?.row.id);
  const ids = new Map(items.map((item) => [item.theirs.id, idOf(item)]));
  return (id) => ids.get(id) ?? id;
}

export const relinkedLog = (log: readonly LogEntry[], idFor: IdFor) =>
  log.map((entry) => ({
    ...entry,
    ...(entry.from && { from: idFor(entry.from) }),
    ...(entry.about && { about: entry.about.map(idFor) }),
  }));
