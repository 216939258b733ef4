import type { ZodMiniType } from "zod/mini";
import type { Notable } from "./database/rows";
import { InvalidError, NewerError, StorageError } from "./errors";
import { validate } from "./validate";

export type Value = { name: string };

/** Gives the id that a link should now hold. */
export type IdFor = (id: string) => string;
/** What tells an item of a stored list from the others, or undefined if nothing does. */
export type ListKey = (item: Record<string, unknown>) => unknown;

/** All that the store knows of a kind of record. */
export type StoredKind = {
  migrations: ((stored: unknown) => unknown)[];
  schema: ZodMiniType<Value>;
  deviceOnly?: boolean;
  /** A value's fields in its sheet's own words, as far as the phone's holder may see them. */
  fieldsOf?: (value: Value) => { label: string; text: string }[];
  /** The kind with all of its fields, which some kinds load on demand. */
  withFields?: () => Promise<StoredKind>;
  /** Whether two copies of this value may be merged field by field. */
  merges?: (value: Value) => boolean;
  notable?: (before: Value, after: Value) => Notable[];
  members?: (value: Value) => string[];
  listKey?: ListKey;
  afterMerge?: (value: Value) => Value;
  honours?: (merged: Value, copy: Value) => boolean;
  relinked?: (value: Value, idFor: IdFor) => Value;
  summarize: (value: Value) => { name: string; line: string; links?: string[] };
};

export type Catalog = {
  entryOf: (
    kindId: string,
  ) =>
    | { hiddenOnly?: boolean; single?: boolean; gathers?: boolean; load: () => Promise<{ kind: StoredKind }> }
    | undefined;
  /** What a kind and its game are called. A search finds the kind's records by these words. */
  wordsOf?: (kindId: string) => string;
  /** For each kind that is no longer made, the kind that a value of it becomes. That kind migrates the value. */
  retired?: ReadonlyMap<string, (stored: unknown) => string>;
};

export const formatOf = (kind: StoredKind) => kind.migrations.length + 1;

/** The kind that a stored value has today. */
export async function loadKind(catalog: Catalog, storedAs: { kind: string; value?: unknown }) {
  const id = catalog.retired?.get(storedAs.kind)?.(storedAs.value) ?? storedAs.kind;
  const entry = catalog.entryOf(id);
  if (!entry) throw new NewerError();
  // Code that does not load says nothing about the record, which must not pass for damaged or missing.
  const { kind } = await entry.load().catch((cause: Error) => {
    throw new StorageError(cause, cause.message);
  });
  return { id, kind };
}

function migrated({ migrations }: StoredKind, format: number, value: unknown) {
  try {
    return migrations.slice(format - 1).reduce((earlier, migrate) => migrate(earlier), value);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : cause;
    throw new InvalidError(`The record could not be brought up to date from format ${format}: ${reason}`, {
      cause,
    });
  }
}

/** The way in for everything stored: migration, then validation. */
export function readValue(kind: StoredKind, { format, value }: { format: number; value?: unknown }): Value {
  if (format > formatOf(kind)) throw new NewerError();
  if (format < 1) throw new InvalidError(`There is no format ${format}.`);
  return validate(kind.schema, migrated(kind, format, value));
}
