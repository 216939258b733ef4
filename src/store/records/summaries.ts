import type { Database } from "../database/connect";
import { type Summary, summaryRow } from "../database/rows";

export type Query = {
  /** The library includes the archive, which comes after the rest. `everyday` leaves it out. */
  shelf: Summary["shelf"] | "everyday";
  /** With none, every match is listed. */
  limit?: number;
  /** One kind, found by its index however many other records there are. An entry too damaged to tell is left out. */
  kind?: string;
  /** These records alone, found by their keys. */
  ids?: readonly string[];
  kinds?: readonly string[];
  text?: string;
  link?: string;
  wordsOf?: (kindId: string) => string;
};
export type Listing = { found: Summary[]; more: boolean };

const SCAN_PAGE = 500;

/** Search ignores case, accents and the style of apostrophes and dashes. */
const fold = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}'’‘]/gu, "")
    .replace(/[\p{Pd}−]/gu, " ")
    .toLowerCase();

const wordsIn = (text: string) => fold(text).split(/\s+/).filter(Boolean);

/** A short word must be whole, or the start of a name, such as "Mel", would find every record of a game. */
const stands = (typed: string, word: string) =>
  typed.length < 5 ? typed === word : `${word}s`.startsWith(typed);

const shelvesOf = (shelf: Query["shelf"]): Summary["shelf"][] =>
  shelf === "library" ? [shelf, "archive"] : [shelf === "everyday" ? "library" : shelf];

export function matcher({ shelf, kind, ids, kinds, link, text = "", wordsOf }: Query) {
  const shelves = shelvesOf(shelf);
  const wanted = ids && new Set(ids);
  const words = wordsIn(text);
  const unmet = new Map<string, string[]>();
  /** The words that a record must hold itself, since they do not name its kind. */
  function wordsFor(kind: string) {
    const own = (typed: string) => !wordsIn(wordsOf?.(kind) ?? "").some((word) => stands(typed, word));
    const left = unmet.get(kind) ?? words.filter(own);
    unmet.set(kind, left);
    return left;
  }
  return (summary: Summary) => {
    if (!shelves.includes(summary.shelf) || wanted?.has(summary.id) === false) return false;
    if (kind && summary.kind !== kind) return false;
    if (link && !summary.links?.includes(link)) return false;
    // A damaged entry has no kind, and must not drop out of sight for that.
    if (kinds && summary.kind && !kinds.includes(summary.kind)) return false;
    const searched = words.length ? fold(`${summary.name} ${summary.line}`) : "";
    return wordsFor(summary.kind).every((word) => searched.includes(word));
  };
}

export const damagedSummary = (id: string): Summary => ({
  id,
  kind: "",
  shelf: "library",
  order: 0,
  name: "Damaged record",
  line: "",
});

/** Puts records as they stand on screen in place of what storage holds of them. */
export function withUnsaved({ found, more }: Listing, unsaved: Summary[], query: Query): Listing {
  const stored = found.filter(({ id }) => !unsaved.some((each) => each.id === id));
  const wanted = unsaved.filter(matcher(query));
  return { found: [...wanted, ...stored], more };
}

const within = (prefix: string[], after: IDBValidKey[] = []) =>
  IDBKeyRange.bound([...prefix, ...after], [...prefix, []], true);

const limited = (found: Summary[], { limit = Infinity }: Query): Listing => ({
  found: found.slice(0, limit),
  more: found.length > limit,
});

/** The newest matches among summaries that are all in hand. */
export function listingOf(summaries: Summary[], query: Query): Listing {
  const found = summaries
    .filter(matcher(query))
    .sort((one, other) => other.shelf.localeCompare(one.shelf) || one.order - other.order);
  return limited(found, query);
}

/** The newest matches. It reads a page at a time and stops when it has enough. */
export async function listSummaries(database: Database, query: Query): Promise<Listing> {
  const { kind, ids, limit = Infinity } = query;
  if (ids) {
    const rows: (Summary | undefined)[] = await database((connection) => {
      const { store } = connection.transaction("summaries");
      return Promise.all([...new Set(ids)].map((id) => store.get(id)));
    });
    return listingOf(
      rows.flatMap((row) => (row ? readable(row) : [])),
      query,
    );
  }
  const matches = matcher(query);
  const size = query.kinds || query.text || query.link ? SCAN_PAGE : Math.min(limit + 1, SCAN_PAGE);
  const found: Summary[] = [];
  for (const shelf of shelvesOf(query.shelf)) {
    const prefix = kind ? [kind, shelf] : [shelf];
    let range: IDBKeyRange | undefined = within(prefix);
    while (range && found.length <= limit) {
      const from: IDBKeyRange = range;
      const rows: Summary[] = await database((connection) =>
        connection.getAllFromIndex("summaries", kind ? "kind" : "shelf", from, size),
      );
      found.push(...rows.map(readable).filter(matches));
      const last = rows[size - 1];
      range = last && within(prefix, [last.order, last.id]);
    }
  }
  return limited(found, query);
}

/** The index vouches for the id, shelf and order, so a row with other damage still leads to its record. */
const readable = (row: Summary): Summary =>
  summaryRow.safeParse(row).data ?? { ...row, kind: "", name: "Damaged entry", line: "" };

export const countSummaries = (database: Database, shelf: Summary["shelf"]) =>
  database((connection) => connection.countFromIndex("summaries", "shelf", within([shelf])));

export async function glanceAtSummaries(database: Database, limit: number): Promise<Listing> {
  const rows: Summary[] = await database((connection) =>
    connection.getAllFromIndex("summaries", "shelf", within(["library"]), limit),
  );
  const legible = rows.every(({ name, line }) => typeof name === "string" && typeof line === "string");
  return { found: legible ? rows : [], more: false };
}
