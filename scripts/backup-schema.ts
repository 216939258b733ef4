import * as z from "zod/mini";
import "../src/app/catalog";
import { sheetSchema } from "../src/rules/templates/sheet";
import { templateSchema } from "../src/rules/templates/template";
import { kinds } from "../src/sheet/catalog";
import { formatOf } from "../src/store/kinds";
import { keyringSchema } from "../src/store/vault/keyring";
import { APP, FORMAT } from "../src/transfer/backup-format";
import { hiddenSchema } from "../src/transfer/hidden";
import { portableSchema } from "../src/transfer/portable";

// Several kinds share these two. A schema with an id is written once, under `$defs`.
z.globalRegistry.add(templateSchema, { id: "template" }).add(sheetSchema, { id: "sheet" });

/** The JSON Schema of a backup whose records are all in their kind's current format. */
export async function backupSchema() {
  const records = [];
  for (const { id, load } of kinds()) {
    const { kind } = await load();
    if (kind.deviceOnly) continue;
    const own = { kind: z.literal(id), format: z.literal(formatOf(kind)), value: kind.schema };
    records.push(z.extend(portableSchema, own).check(z.meta({ title: id })));
  }
  const file = z.object({
    app: z.literal(APP),
    format: z.literal([1, FORMAT]),
    keyring: z.optional(keyringSchema),
    records: z.array(z.union(records)),
    hidden: z.optional(z.array(hiddenSchema)),
  });
  return { title: "Muster backup", ...z.toJSONSchema(file, { io: "input" }) };
}
