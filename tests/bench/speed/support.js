import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

/** Imports a file by its path in the project. Node cannot load TypeScript by itself. */
export const importFile = async (file) =>
  (await runnerImport(fileURLToPath(new URL(`../../../${file}`, import.meta.url)))).module;

export const { dist, serveWorker, startServer } = await importFile("tests/browser/support/server.ts");
export const { readTables } = await importFile("tests/browser/support/traces.ts");

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The results of doing the work several times, one after another. */
export async function repeat(times, work) {
  const results = [];
  while (results.length < times) results.push(await work());
  return results;
}
