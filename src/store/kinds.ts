import type { ZodMiniType } from "zod/mini";
import { InvalidError, NewerError } from "./errors";
import { validate } from "./validate";

export type Value = { name: string };

/** All that the store knows of a kind of record. */
export type StoredKind = {
  migrations: ((stored: unknown) => unknown)[];
  schema: ZodMiniType<Value>;
  /** What the device's holder may see of a value, if not all of it. */
  inView?: (value: Value) => unknown;
  summarize: (value: Value) => { name: string; line: string; links?: string[] };
};

export type KindList = readonly {
  id: string;
  hiddenOnly?: boolean;
  load: () => Promise<{ kind: StoredKind }>;
}[];

export const formatOf = (kind: StoredKind) => kind.migrations.length + 1;

export async function loadKind(kinds: KindList, id: string): Promise<StoredKind> {
  const entry = kinds.find((each) => each.id === id);
  if (!entry) throw new NewerError();
  return (await entry.load()).kind;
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
