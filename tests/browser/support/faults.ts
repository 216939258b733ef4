import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button } from "./sheet";
import { readTables } from "./traces";

export const rowsOf = async (page: Page, table: string) => (await readTables(page))[`muster/${table}`].rows;

export const logOf = async (page: Page) =>
  (await rowsOf(page, "log")).flatMap(({ entries }) => entries.map(({ text }) => text));

/** Writes rows behind the app's back, in the shape that `readTables` gives. The database must exist. */
export const writeTables = (page: Page, tables) =>
  page.evaluate(async (tables) => {
    const opening = indexedDB.open("muster");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const transaction = opening.result.transaction(opening.result.objectStoreNames, "readwrite");
    for (const [name, { keys, rows }] of Object.entries(tables)) {
      const table = transaction.objectStore(name.replace("muster/", ""));
      for (const [at, row] of rows.entries()) table.put(row, table.keyPath ? undefined : keys[at]);
    }
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    opening.result.close();
  }, tables);

/** Refuses the last table of a commit, so that the rows before it have to be taken back. `makeRoom()` ends it. */
export const fillStorage = (page: Page, table = "log") =>
  page.evaluate((table) => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name.endsWith(table)) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, values);
    };
  }, table);

export async function downloadFrom(page: Page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFile(await file.path(), "utf8");
}

/** Taps Export in `scope`, and again in the dialog that opens. Returns the file's text. */
export async function exportFrom(page: Page, scope = page) {
  await button(scope, "Export").click();
  return downloadFrom(page, button(page.getByRole("dialog", { name: /^Export/ }), "Export"));
}

/** Returns a function that ends this page's browser as a flat battery would. */
export async function killerOf(page: Page) {
  const devtools = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return async () => {
    const closed = page.context().waitForEvent("close");
    process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    await closed;
  };
}

/** Runs in the page. Holds it still after a write to a table, once `skip` writes there have gone by. */
function stopAt({ after, table, skip = 0 }) {
  const stop = (milliseconds) => {
    console.log("kill now");
    for (const end = Date.now() + milliseconds; Date.now() < end; );
  };
  for (const method of ["put", "delete"]) {
    const real = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (...values) {
      const request = real.apply(this, values);
      if (this.name !== table || skip-- > 0) return request;
      if (after === method) stop(5000);
      if (after === "success") request.addEventListener("success", () => stop(0));
      if (after === "complete") this.transaction.addEventListener("complete", () => stop(5000));
      return request;
    };
  }
}

/** Taps a control, and kills the browser at that moment of the write that follows. */
export async function killAt(page: Page, moment, control) {
  const kill = await killerOf(page);
  await page.evaluate(stopAt, moment);
  const reached = page.waitForEvent("console", (message) => message.text() === "kill now");
  await control.evaluate((element) => void setTimeout(() => element.click(), 50));
  await reached;
  await kill();
}
