import { largeTemplate } from "./large-template.js";
import { button, importFile, readTables } from "./support.js";

const { games } = await importFile("src/games/index.ts");

const EXAMPLES = games
  .filter(({ id }) => id !== "templates")
  .flatMap(({ kinds }) => kinds.find(({ example }) => example) ?? []);

function rowsOf(tables, id) {
  const rowOf = (table) => tables[`muster/${table}`].rows.find((row) => row.id === id);
  return { record: rowOf("records"), summary: rowOf("summaries") };
}

/** The rows of the example at `route`, once these troops have brought each of its sides to 20. */
export async function makeFight({ page, load }, route, troops) {
  await load(`./#/example/${route}`);
  await page.waitForURL(/#\/record\//);
  await button(page, "Edit").click();
  for (const [side, text] of troops.entries()) {
    await page.getByLabel("Who joins").nth(side).fill(text);
    await page.keyboard.press("Enter");
    await page
      .getByRole("region")
      .nth(side)
      .getByText(/^20 (figures|fighters)$/)
      .waitFor();
  }
  await button(page, "Done").click();
  await page.getByText("Saved", { exact: true }).waitFor();
  return rowsOf(await readTables(page), page.url().split("/").at(-1));
}

/** The rows of a fight that has this value, made over from those of the example. */
export async function makeMap({ page, load }, value) {
  await load("./#/example/fight");
  await page.waitForURL(/#\/record\//);
  const { record, summary } = rowsOf(await readTables(page), page.url().split("/").at(-1));
  return { record: { ...record, value }, summary };
}

/** The rows of a sheet of the large template, made over from those of a shipped sheet's example. */
export async function makeLargeSheet({ page, load }) {
  const { newSheet } = await importFile("src/rules/templates/sheet.ts");
  await load("./#/example/officer");
  await page.waitForURL(/#\/record\//);
  const { record, summary } = rowsOf(await readTables(page), page.url().split("/").at(-1));
  return {
    record: { ...record, kind: "sheet", value: newSheet(largeTemplate) },
    summary: { ...summary, kind: "sheet" },
  };
}

/** The rows that the app itself stores for each game's first example, by kind, so seeds follow the current formats. */
export async function makeExamples({ page, load }) {
  const ids = {};
  for (const { id, route } of EXAMPLES) {
    await load(`./#/example/${route}`);
    await page.waitForURL(/#\/record\//);
    ids[id] = page.url().split("/").at(-1);
  }
  const tables = await readTables(page);
  return Object.fromEntries(Object.entries(ids).map(([kind, id]) => [kind, rowsOf(tables, id)]));
}

/** Runs in the page. Fills the library up to `count` records, taking the examples in turn. */
async function fill({ examples, count, logLength, fresh }) {
  const LOG_PAGE = 100;
  const answer = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await answer(indexedDB.open("muster"));
  const names = ["records", "summaries", "log", "states"];
  const transaction = database.transaction(names, "readwrite");
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const table = (name) => transaction.objectStore(name);
  if (fresh) for (const name of names) table(name).clear();
  for (let number = await answer(table("records").count()); number < count; number++) {
    const { record, summary } = examples[number % examples.length];
    const id = `seed-${number}`;
    const name = `${summary.name} ${number}`;
    const stamp = record.stamp - number;
    table("records").put({ ...record, id, stamp, logLength, value: { ...record.value, name } });
    table("summaries").put({ ...summary, id, name, order: -stamp });
    const log = Array.from({ length: logLength }, (_, at) => ({
      at: stamp - logLength + at,
      text: `${name} needs ${8 + (at % 6)} or less on three dice, and rolls ${3 + (at % 16)}.`,
    }));
    for (let page = 0; page * LOG_PAGE < logLength; page++)
      table("log").put({ id, page, entries: log.slice(page * LOG_PAGE, (page + 1) * LOG_PAGE) });
  }
  await done;
  database.close();
}

/** `fresh` empties the library first. The first record's id is `seed-0`. */
export async function seed({ page, load }, examples, { count, logLength = 20, fresh = false }) {
  await load("./#/about");
  await page.evaluate(fill, { examples, count, logLength, fresh });
}
