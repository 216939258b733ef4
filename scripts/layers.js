// Checks the imports in src/ against the table in layers/table.ts. Part of `npm run lint`.
import { runnerImport } from "vite";
import { main, root } from "./run.js";

await main(async () => {
  const { module } = await runnerImport(`${root}scripts/layers/check.ts`);
  const faults = await module.checkLayers(process.cwd());
  if (faults.length) throw new Error(faults.join("\n"));
});
