import type { RecordRow } from "../store";
import { isBranch } from "../store";

type Versions = RecordRow["versions"];

export type Difference = { field: string; mine: string; theirs: string };

const MAX_DIFFERENCES = 30;
const MAX_SHOWN = 120;

/** Whether a copy has every change that the other has. */
export const includes = (one: Versions, other: Versions) =>
  Object.entries(other).every(([copy, count]) => (one[copy] ?? 0) >= count);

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
  if (!isBranch(mine) || !isBranch(theirs)) {
    const [ours, others] = fromParting(mine, theirs);
    return [{ field: path.map(words).join(" › "), mine: shown(ours), theirs: shown(others) }];
  }
  return [...new Set([...Object.keys(mine), ...Object.keys(theirs)])]
    .flatMap((key) => differencesOf(mine[key], theirs[key], [...path, key]))
    .slice(0, MAX_DIFFERENCES);
}

/** The id of a version kept beside the local one. It follows from the content, so it is kept only once. */
export function copyIdOf({ id, value }: { id: string; value: unknown }) {
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify(value)) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return `${id.slice(0, 50)}-${(hash >>> 0).toString(36)}`;
}

/** Two long texts from a little before the place where they part. */
function fromParting(mine: unknown, theirs: unknown) {
  if (typeof mine !== "string" || typeof theirs !== "string") return [mine, theirs];
  let at = 0;
  while (mine[at] === theirs[at]) at++;
  return [mine, theirs].map((text) => (at > MAX_SHOWN / 2 ? `…${text.slice(at - MAX_SHOWN / 4)}` : text));
}
