import { dequal } from "dequal";
import type { Collection, Loaded, Value } from "../store";
import { unlessUnreadable, valueAt } from "../store";
import { type Merge, planMerge } from "./clashes";
import { type Difference, differencesOf } from "./differences";
import type { Portable } from "./portable";
import { includes, sharedBy } from "./versions";

export type Arrived = Portable & { value: Value };

export type Comparison = {
  status: "new" | "same" | "update" | "older" | "merge" | "conflict";
  differences: Difference[];
  merge?: Merge;
  /** The copy here that the arriving one was compared with. A damaged one is never compared or replaced. */
  mine?: Loaded;
};

async function compare(mine: Loaded, theirs: Arrived): Promise<Comparison> {
  const { row, value } = mine;
  const kind = (await mine.kind.withFields?.()) ?? mine.kind;
  const [mineKnows, theirsKnows] = [
    includes(row.versions, theirs.versions),
    includes(theirs.versions, row.versions),
  ];
  const diverged = !mineKnows && !theirsKnows;
  const base =
    diverged && kind.merges?.(value) && (await valueAt(mine, sharedBy(row.versions, theirs.versions)));
  const merge = base ? planMerge(kind, { base, mine: value, theirs: theirs.value }) : undefined;
  if (dequal(value, theirs.value) && !merge?.clashes.length) {
    const restores = row.binned && !theirs.binned;
    const differences = restores ? [{ field: "Kept in", mine: "the bin", theirs: "the library" }] : [];
    return { mine, status: restores ? "conflict" : "same", differences };
  }
  const differences = differencesOf(kind, value, theirs.value);
  if (merge && dequal(base, value)) return { mine, status: "update", differences };
  if (merge) return { mine, status: "merge", differences, merge };
  return {
    mine,
    status: mineKnows === theirsKnows ? "conflict" : theirsKnows ? "update" : "older",
    differences,
  };
}

/** The id of the nth copy kept beside a record. Later arrivals find their own copy by it. */
const besideId = (id: string, nth: number) => `${id.slice(0, 56)}-b${nth}`;

/**
 * Compares an arriving record with the one here, or with the copy that "Keep both" made of an earlier arrival from
 * the same source. `freeId` is where it would be added. A copy that `fits` refuses is not compared.
 */
export async function compareWithMine(
  theirs: Arrived,
  holderOf: (id: string) => Collection | "locked" | undefined,
  fits: (mine: Loaded) => boolean = () => true,
) {
  async function read(id: string) {
    const holder = holderOf(id);
    const loaded = typeof holder === "object" && (await holder.read(id).catch(unlessUnreadable));
    return loaded && loaded.row.kind === theirs.kind && fits(loaded) ? loaded : undefined;
  }
  const mine = await read(theirs.id);
  let comparison: Comparison = mine ? await compare(mine, theirs) : { status: "new", differences: [] };
  if (!holderOf(theirs.id)) return { ...comparison, freeId: theirs.id };
  const apart = !mine || (!includes(mine.row.versions, theirs.versions) && comparison.status !== "update");
  let nth = 1;
  for (; holderOf(besideId(theirs.id, nth)); nth++) {
    const beside = apart && (await read(besideId(theirs.id, nth)));
    if (!beside || beside.row.binned || !beside.row.keptFrom) continue;
    if (includes(beside.row.versions, theirs.versions))
      comparison = { mine: beside, status: "same", differences: [] };
    else if (includes(theirs.versions, beside.row.keptFrom)) comparison = await compare(beside, theirs);
  }
  return { ...comparison, freeId: besideId(theirs.id, nth) };
}
