import type { Page } from "@playwright/test";

/** The keys and rows of every table of every database, by the table's name. */
export const readTables = (page: Page) =>
  page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const tables = {};
    for (const { name } of await indexedDB.databases()) {
      const database = await answer(indexedDB.open(name));
      for (const table of database.objectStoreNames) {
        const store = database.transaction(table).objectStore(table);
        const [keys, rows] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
        tables[`${name}/${table}`] = { keys, rows };
      }
      database.close();
    }
    return tables;
  });

const readPage = (page: Page) =>
  page.evaluate(async () => {
    const cached = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys())
        cached.push(name, request.url, await (await cache.match(request)).text());
    }
    const boxes = [...document.querySelectorAll("input, textarea")].map((box) => box.value);
    return {
      caches: cached,
      "web storage": [{ ...localStorage }, { ...sessionStorage }, document.cookie],
      page: [document.body.outerHTML, boxes],
      title: document.title,
      address: [location.href, history.state],
    };
  });

// Encoding is not encryption, so whatever looks like base64 is searched decoded too.
const withDecoded = (text: string) =>
  [text, ...(text.match(/[A-Za-z0-9+/]{16,}/g) ?? []).map((run) => Buffer.from(run, "base64"))].join();

/** The names of the places in the browser where the pattern can be read. */
export async function placesHolding(page: Page, pattern: RegExp) {
  const devtools = await page.context().newCDPSession(page);
  const back = await devtools.send("Page.getNavigationHistory");
  await devtools.detach();
  return Object.entries({ ...(await readTables(page)), ...(await readPage(page)), back })
    .filter(([, held]) => pattern.test(withDecoded(JSON.stringify(held))))
    .map(([place]) => place);
}
