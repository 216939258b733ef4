import type { ZodMiniType } from "zod/mini";
import { defineKind, type Named } from "../../sheet/kind";

/** A kind that holds a table's keys. It is on no list, in no backup, and has no sheet. */
export const defineDeviceKind = <T extends Named>(
  schema: ZodMiniType<T>,
  create: () => T,
  linkOf: (value: T) => string | undefined,
) =>
  defineKind({
    migrations: [],
    deviceOnly: true,
    schema,
    create,
    summarize: (value) => ({ name: value.name || "A table", line: "", links: [linkOf(value) ?? []].flat() }),
    view: () => ({}),
    Sheet: () => null,
  });
