import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { backupSchema } from "../../scripts/backup-schema";

test("the published JSON Schema is current (npm run schema makes it again)", async () => {
  const published = readFileSync(new URL("../../docs/backup.schema.json", import.meta.url), "utf8");
  expect(JSON.parse(published)).toEqual(await backupSchema());
});
