import * as z from "zod/mini";
import type { DataKey } from "../store";
import { damagedPage, decryptRow, encryptedSchema } from "../store";
import { type Portable, portableOf } from "./portable";

const id = z.string();
const count = z.int().check(z.gte(0));

/** A hidden record's rows exactly as they are stored, so that it can be exported while locked. */
export const hiddenSchema = z
  .strictObject({
    id,
    record: z.extend(encryptedSchema, { id, revision: count, arrived: z.optional(z.boolean()) }),
    summary: z.optional(z.extend(encryptedSchema, { id })),
    log: z.array(z.extend(encryptedSchema, { id, page: count })),
  })
  .check(
    z.refine(
      ({ id, record, summary, log }) => [record, summary, ...log].every((row) => !row || row.id === id),
      "mixes the rows of two records",
    ),
  );

export type HiddenLine = z.infer<typeof hiddenSchema>;

export async function openHiddenLine(key: DataKey, line: HiddenLine): Promise<Portable> {
  const row = await decryptRow(key, "records", line.record);
  const pages = await Promise.all(
    line.log
      .toSorted((one, other) => one.page - other.page)
      .map((page) => decryptRow(key, "log", page).then(({ entries }) => entries, damagedPage)),
  );
  return portableOf(row, pages.flat().slice(0, row.logLength));
}
