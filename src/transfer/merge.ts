import { dequal } from "dequal";
import { isBranch, type ListKey } from "../store";

/** One part of a value as it was at the last exchange, and as each copy has it now. Undefined is absent. */
export type Sides = { base: unknown; mine: unknown; theirs: unknown };

/** Gives what to keep of a part that both copies changed. The clashes come in the same order at every merge. */
type OnClash = (clash: Sides) => unknown;

const isObject = (value: unknown): value is Record<string, unknown> =>
  isBranch(value) && !Array.isArray(value);

const byIdOrName: ListKey = ({ id, name }) => id ?? name;

/** Namesakes are one part, since only their places tell them apart. */
function itemsByKey(list: readonly unknown[], keyOf: (item: unknown) => unknown) {
  const groups = new Map<unknown, unknown[]>();
  for (const item of list) {
    const key = keyOf(item);
    if (key === undefined) return undefined;
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return groups;
}

/** Items keep the order of mine, and those that only theirs has come last. */
function mergeLists(
  lists: [base: unknown[], mine: unknown[], theirs: unknown[]],
  onClash: OnClash,
  listKey: ListKey,
) {
  const keyOf = (item: unknown) => (isObject(item) ? listKey(item) : undefined);
  const [base, mine, theirs] = lists.map((list) => itemsByKey(list, keyOf));
  if (!base || !mine || !theirs) return undefined;
  const merged = new Map(
    [...new Set([...mine.keys(), ...theirs.keys(), ...base.keys()])].map((key) => {
      const groups = [base, mine, theirs].map((items) => items.get(key));
      const single = groups.every((group) => !group || group.length === 1);
      const [was, ours, others] = single ? groups.map((group) => group?.[0]) : groups;
      const sides = { base: was, mine: ours, theirs: others };
      const kept = single ? merge(sides, onClash, listKey) : mergeWhole(sides, onClash);
      return [key, [kept ?? []].flat()];
    }),
  );
  const inPlace = lists[1].flatMap((item) => merged.get(keyOf(item))?.splice(0, 1) ?? []);
  return [...inPlace, ...[...merged.values()].flat()];
}

function mergeWhole(sides: Sides, onClash: OnClash) {
  const { base, mine, theirs } = sides;
  if (dequal(mine, base)) return theirs;
  if (dequal(theirs, base)) return mine;
  // Two players who each took 3 hits may mean the same 3, or 6.
  return dequal(mine, theirs) && typeof mine !== "number" ? mine : onClash(sides);
}

/** Keeps what each copy changed since the base. Objects merge by field, and lists by item, never by position. */
export function merge(sides: Sides, onClash: OnClash, listKey = byIdOrName): unknown {
  const { base, mine, theirs } = sides;
  if (dequal(mine, base) || dequal(theirs, base)) return mergeWhole(sides, onClash);
  // An optional list that both copies have started was empty.
  const was = base ?? [];
  if (Array.isArray(was) && Array.isArray(mine) && Array.isArray(theirs))
    return mergeLists([was, mine, theirs], onClash, listKey) ?? mergeWhole(sides, onClash);
  if (!isObject(base) || !isObject(mine) || !isObject(theirs)) return mergeWhole(sides, onClash);
  const fields = Object.keys({ ...mine, ...theirs, ...base }).map((key) => [
    key,
    merge({ base: base[key], mine: mine[key], theirs: theirs[key] }, onClash, listKey),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
