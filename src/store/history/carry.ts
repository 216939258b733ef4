import { dequal } from "dequal";

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The fields in which two values differ, as each has them. */
export function fieldsChanged(before: object, after: object) {
  const [was, now] = [before as Fields, after as Fields];
  const differing = (from: Fields) =>
    Object.fromEntries(Object.entries(from).filter(([key]) => !dequal(was[key], now[key])));
  return { before: differing(was), after: differing(now) };
}

function without(list: readonly unknown[], items: readonly unknown[]) {
  const left = [...list];
  for (const item of items) {
    const at = left.findIndex((each) => dequal(each, item));
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

const nameOf = (item: unknown) => (isFields(item) ? item.name : undefined);

/** An item that the change altered is found again by its name, wherever it now stands. */
function carryList(latest: readonly unknown[], before: readonly unknown[], after: readonly unknown[]) {
  const list = [...latest];
  const added = without(after, before);
  for (const gone of without(before, after)) {
    const name = nameOf(gone);
    const alike = (item: unknown) => name !== undefined && nameOf(item) === name;
    const exact = list.findIndex((item) => dequal(item, gone));
    const at = exact >= 0 ? exact : list.findIndex(alike);
    const successor = added.findIndex(alike);
    if (at < 0 || (exact < 0 && successor < 0))
      throw new Error(
        `${typeof name === "string" ? name : "Something that it changes"} is no longer as it was.`,
      );
    list.splice(
      at,
      1,
      ...added.splice(successor, successor < 0 ? 0 : 1).map((item) => carry(list[at], gone, item)),
    );
  }
  return [...list, ...added];
}

/** Makes a change again on a value that has moved on. A number moves by as much as it did, so two payments both count. */
export function carry(latest: unknown, before: unknown, after: unknown): unknown {
  if (dequal(before, after)) return latest;
  if (dequal(latest, before)) return after;
  if (typeof latest === "number" && typeof before === "number" && typeof after === "number")
    return latest + after - before;
  if (Array.isArray(latest) && Array.isArray(after) && Array.isArray(before ?? []))
    return carryList(latest, (before ?? []) as unknown[], after);
  if (!isFields(latest) || !isFields(before) || !isFields(after)) return after;
  const keys = [...new Set([...Object.keys(latest), ...Object.keys(after)])];
  const carried = keys.map((key) => [key, carry(latest[key], before[key], after[key])] as const);
  return Object.fromEntries(carried.filter(([, value]) => value !== undefined));
}
