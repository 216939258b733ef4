import { seed } from "./seed.js";
import { button, median, readTables, repeat } from "./support.js";
import { centreOf, timeAndUndo } from "./taps.js";

const PARTY = 12;
const DAY_MS = 24 * 60 * 60 * 1000;
const ID = "campaign";

/** The rows that the app stores for the example campaign. */
export async function makeCampaign({ page, load }) {
  await load("./#/example/campaign");
  await page.waitForURL(/#\/record\//);
  const tables = await readTables(page);
  const rowOf = (table) => tables[`muster/${table}`].rows.find(({ id }) => page.url().endsWith(id));
  return { record: rowOf("records"), summary: rowOf("summaries") };
}

/** Runs in the page. */
function putRows(rows) {
  return new Promise((resolve, reject) => {
    indexedDB.open("muster").onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction(Object.keys(rows), "readwrite");
      for (const [table, row] of Object.entries(rows)) transaction.objectStore(table).put(row);
      transaction.oncomplete = () => resolve(database.close());
      transaction.onabort = () => reject(transaction.error);
    };
  });
}

/** A campaign of trained psions, the first twelve of them its party, with a page of text for each evening. */
async function seedCampaign(device, psion, { record, summary }, { records, evenings }) {
  await seed(device, [psion], { count: records, fresh: true });
  const began = Date.now() - evenings * 7 * DAY_MS;
  const members = Array.from({ length: records }, (_, at) => ({
    id: `seed-${at}`,
    kind: psion.record.kind,
    role: at < PARTY ? "party" : "other",
    joined: began + at,
  }));
  const weeks = Array.from({ length: evenings }, (_, at) => ({
    at: began + at * 7 * DAY_MS,
    clock: at * 168,
  }));
  const value = {
    ...record.value,
    clock: evenings * 168,
    members,
    evenings: weeks.map((week, at) => ({
      ...week,
      title: `Port ${at}`,
      text: "They sold the cargo. ".repeat(100),
    })),
    ledger: weeks.map((week) => ({ ...week, reason: "Cargo", amount: 1000, shares: [] })),
  };
  await device.page.evaluate(putRows, {
    records: { ...record, id: ID, value, logLength: 0, undo: [], redo: [] },
    summaries: { ...summary, id: ID, links: members.map(({ id }) => id) },
  });
}

/** A month passes for the party, so each of the twelve makes her monthly throws. */
export async function timePartyAct(device, psion, campaign, size, times) {
  await seedCampaign(device, psion, campaign, size);
  await device.load(`./#/record/${ID}`);
  async function aim(page) {
    await button(page.getByRole("contentinfo"), /^(Pass t|T)ime$/).click();
    await page.getByRole("radio", { name: "Months" }).check();
    return centreOf(button(page.getByRole("dialog"), "1"));
  }
  return timeAndUndo(device, { aim, shows: ".strip .said" }, times);
}

/** Runs in the page. From the library, until every row of the party is painted. */
function timeOpening({ id, party }) {
  const start = performance.now();
  const painted = paintedWhen(() => document.querySelectorAll(".campaign-party a.who").length === party);
  location.hash = `#/record/${id}`;
  return painted.then((end) => end - start);
}

export async function timeOpenings(device, psion, campaign, size, times) {
  const { page, load, slowed } = device;
  await seedCampaign(device, psion, campaign, size);
  const [, ...results] = await repeat(times + 1, async () => {
    await load("./");
    await button(page, "New").waitFor();
    return slowed(() => page.evaluate(timeOpening, { id: ID, party: PARTY }));
  });
  return median(results);
}
