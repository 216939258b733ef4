import type { RecordRow } from "../store/rows";

type Versions = RecordRow["versions"];

export type Difference = { field: string; mine: string; theirs: string };

const MAX_DIFFERENCES = 30;
const MAX_SHOWN = 120;

/** Whether a copy has every change that the other has. */
export const includes = (one: Versions, other: Versions) =>
  Object.entries(other).every(([copy, count]) => (one[copy] ?? 0) >= count);

const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

const words = (key: string) =>
  /^\d+$/.test(key) ? `${Number(key) + 1}` : key.replace(/([a-z])([A-Z][a-z])/g, "$1 $2");

function shown(value: unknown): string {
  if (value === undefined || value === null || value === "") return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  const text = isBranch(value) ? Object.values(value).filter(Boolean).map(shown).join(", ") : String(value);
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

/** Where two values differ, whatever the order of their keys. */
export function differencesOf(mine: unknown, theirs: unknown, path: string[] = []): Difference[] {
  if (mine === theirs) return [];
  if (!isBranch(mine) || !isBranch(theirs))
    return [{ field: path.map(words).join(" › "), mine: shown(mine), theirs: shown(theirs) }];
  return [...new Set([...Object.keys(mine), ...Object.keys(theirs)])]
    .flatMap((key) => differencesOf(mine[key], theirs[key], [...path, key]))
    .slice(0, MAX_DIFFERENCES);
}
