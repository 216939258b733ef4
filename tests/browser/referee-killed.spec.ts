import { setUpReferee, unlockReferee } from "./flows/referee";
import { killAt } from "./support/faults";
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

test("a browser killed while it hides a record leaves that record exactly once", async ({ profile }) => {
  test.slow();
  let page = await profile.launch();
  await setUpReferee(page, PASSPHRASE);
  for (const moment of MOMENTS) {
    const name = `Spy ${moment.after}`;
    await startRecord(page, "melee", name);
    const id = page.url().split("/").pop();
    await button(page, "More").click();
    await killAt(page, moment, button(page, "Hide"));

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
