// Makes the JSON Schemas in docs from the zod schemas: npm run schema
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "vite";
import { main, root, run } from "./run.js";

const BACKUP = "docs/backup.schema.json";
const TEMPLATE = "docs/template.schema.json";

await main(async () => {
  // The kinds load on demand and import CSS, so they need a module loader that stays open.
  const loader = await createServer({
    root,
    configFile: false,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  });
  try {
    const { backupSchema } = await loader.ssrLoadModule("/scripts/backup-schema.ts");
    writeFileSync(join(root, BACKUP), JSON.stringify(await backupSchema()));
    const { templateJsonSchema } = await loader.ssrLoadModule("/scripts/template-schema.ts");
    writeFileSync(join(root, TEMPLATE), JSON.stringify(templateJsonSchema()));
    // The app's own kinds start its store, whose channel to other tabs would keep Node running.
    (await loader.ssrLoadModule("/src/features/storage/store.ts")).store.close();
  } finally {
    await loader.close();
  }
  run("npx", ["biome", "format", "--write", BACKUP, TEMPLATE]);
});
