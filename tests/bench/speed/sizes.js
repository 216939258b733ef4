import { dist, importFile } from "./support.js";
import { row } from "./table.js";

const { BUDGETS, firstVisitSize, librarySize } = await importFile("scripts/build/sizes.ts");

const sizeRow = (name, budget, measure) =>
  row(name, { unit: "kB", most: budget / 1000 }, () => measure(dist) / 1000);

export async function sizes() {
  await sizeRow("Script for the library, gzipped", BUDGETS.library, librarySize);
  await sizeRow("All that a first visit fetches, gzipped", BUDGETS.firstVisit, firstVisitSize);
}
