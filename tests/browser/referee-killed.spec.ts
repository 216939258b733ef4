import { setUpReferee, unlockReferee } from "./flows/referee";
import { killerOf } from "./support/faults";
import { expect, test } from "./support/fixtures";
import { button, nameBox, startRecord } from "./support/sheet";
import { readTables } from "./support/traces";

const PASSPHRASE = "owls over the ford";

/** Where the page is held still for the kill, and where the record must be afterwards. */
const MOMENTS = [
  { after: "put", table: "sealed-records", hidden: false },
  { after: "delete", table: "records", hidden: false },
  // Nothing is held here, so the kill races the commit and either outcome is right.
  { after: "success", table: "states" },
  { after: "complete", table: "states", hidden: true },
];

function stopAt({ after, table }) {
  const stop = (milliseconds) => {
    console.log("kill now");
    for (const end = Date.now() + milliseconds; Date.now() < end; );
  };
  for (const method of ["put", "delete"]) {
    const real = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (...values) {
      const request = real.apply(this, values);
      if (this.name !== table) return request;
      if (after === method) stop(5000);
      if (after === "success") request.addEventListener("success", () => stop(0));
      if (after === "complete") this.transaction.addEventListener("complete", () => stop(5000));
      return request;
    };
  }
}

test("a browser killed while it hides a record leaves that record exactly once", async ({ profile }) => {
  test.slow();
  let page = await profile.launch();
  await setUpReferee(page, PASSPHRASE);
  for (const moment of MOMENTS) {
    const name = `Spy ${moment.after}`;
    await startRecord(page, "melee", name);
    const id = page.url().split("/").pop();
    await button(page, "More").click();
    const kill = await killerOf(page);
    await page.evaluate(stopAt, moment);
    const reached = page.waitForEvent("console", (message) => message.text() === "kill now");
    await button(page, "Hide").evaluate((hide) => void setTimeout(() => hide.click(), 50));
    await reached;
    await kill();

    page = await profile.launch();
    await unlockReferee(page, PASSPHRASE);
    const holders = Object.entries(await readTables(page))
      .filter(([, { rows }]) => rows.some((row) => row.id === id))
      .map(([table]) => table);
    const hidden = moment.hidden ?? holders.includes("muster/sealed-records");
    expect(holders, `killed after ${moment.after}`).toEqual(
      ["log", "records", "states", "summaries"].map((table) => `muster/${hidden ? "sealed-" : ""}${table}`),
    );
    if (!hidden) await page.getByRole("link", { name: "Library" }).click();
    await page.getByRole("link", { name }).click();
    await expect(nameBox(page)).toHaveValue(name);
  }
});
