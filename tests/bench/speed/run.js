// Measures the built app against its speed targets and prints a Markdown table. See docs/performance.md.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { main } from "../../../scripts/run.js";
import { makeCampaign, timeOpenings, timePartyAct } from "./campaign.js";
import { openDevice } from "./device.js";
import { liveTable } from "./live.js";
import { relayLoad } from "./relay.js";
import { makeExamples, seed } from "./seed.js";
import { sizes } from "./sizes.js";
import { buildFloor, compareStarts, libraryHeap } from "./start.js";
import { median, repeat } from "./support.js";
import { checkRow, figure, printHeading, row } from "./table.js";
import { TAPS, timeBareTaps, timeTaps } from "./taps.js";
import { timeExport, timeImport } from "./transfer.js";

const FULL = { counts: [100, 1000, 10_000], longLog: 5000, starts: 15, taps: 21, exports: 3 };
const QUICK = { counts: [3, 30, 300], longLog: 150, starts: 1, taps: 1, exports: 1 };
const OPTIONS = { quick: { type: "boolean" }, only: { type: "string", multiple: true } };

async function taps({ plan, app, bareTap }) {
  const bare = await bareTap();
  for (const tap of TAPS) {
    const time = async (logLength) => {
      const { device, examples } = await app();
      return timeTaps(device, examples, tap, logLength, plan.taps);
    };
    const base = await row(tap.name, { against: "bare tap", most: 3 }, async () => ({
      value: await time(20),
      base: bare,
    }));
    const name = `${tap.name}, ${figure(plan.longLog)} log entries`;
    await row(name, { against: "20 entries", most: 1.3 }, async () => ({
      value: await time(plan.longLog),
      base,
    }));
  }
}

async function campaigns({ plan, app, bareTap }) {
  const bare = await bareTap();
  const { device, examples } = await app();
  const campaign = await makeCampaign(device);
  const [small, large] = [50, 500].map((records) => ({ records, evenings: records * 0.4 }));
  const sized = ({ records, evenings }) => `${records} records and ${evenings} evenings`;
  for (const size of [small, large])
    await row(`A month for a party of 12, ${sized(size)}`, { against: "bare tap", most: 5 }, async () => ({
      value: await timePartyAct(device, examples.psion, campaign, size, plan.taps),
      base: bare,
    }));
  const opening = (size) => timeOpenings(device, examples.psion, campaign, size, plan.starts);
  const base = await row(`Open a campaign, ${sized(small)}`, {}, () => opening(small));
  await row(`Open a campaign, ${sized(large)}`, { against: "50 and 20", most: 2 }, async () => ({
    value: await opening(large),
    base,
  }));
}

/** Starts, exports and the library's heap share one growing library, since filling it is slow. */
async function libraries({ plan, app, floor, scratch }, wanted) {
  const [fewest, fewer, most] = plan.counts;
  const records = (count) => `${figure(count)} records`;
  const file = (count) => join(scratch, `backup-${count}.json`);
  const [exported, imported] = [{}, {}];
  const tenfold = { against: records(fewer), most: 12 };
  for (const count of plan.counts) {
    const filled = once(async () => {
      const { device, examples } = await app();
      const fresh = count === (wanted("start") ? fewest : fewer);
      await seed(device, Object.values(examples), { count, fresh });
      return device;
    });
    if (wanted("start")) {
      await row(`Offline start, ${records(count)}`, { against: "floor", most: 1.5 }, async () =>
        compareStarts(await filled(), await floor(), plan.starts),
      );
      if (count === most)
        await row("The same, until every control shows", { against: "floor" }, async () =>
          compareStarts(await filled(), await floor(), plan.starts, "controls"),
        );
      if (count === most)
        await row(`Heap in the library, ${records(count)}`, { unit: "MB", most: 15 }, async () =>
          libraryHeap(await filled()),
        );
    }
    if (!wanted("transfer") || count === fewest) continue;
    await row(`Export, ${records(count)}`, count === most ? tenfold : {}, async () => {
      const times = count === most ? 1 : plan.exports;
      const runs = await repeat(times, async () => timeExport(await filled(), count, file(count)));
      const value = median(runs.map(({ time }) => time));
      exported[count] = { ...runs[0], time: value };
      return count === most ? { value, base: exported[fewer]?.time } : value;
    });
  }
  if (!wanted("transfer")) return;
  for (const count of [fewer, most])
    await row(`Import, ${records(count)}`, { against: "export", most: 6 }, async () => {
      if (!exported[count]) throw new Error("There is no export to import.");
      imported[count] = await timeImport(scratch, count, file(count));
      return { value: imported[count].time, base: exported[count].time };
    });
  await row(`Import, growth to ${records(most)}`, tenfold, () => ({
    value: imported[most]?.time,
    base: imported[fewer]?.time,
  }));
  await row(`Heap during import, ${records(most)}`, { unit: "MB", most: 120 }, () => imported[most]?.peak);
  checkRow("Progress bar in export and import", exported[most]?.bar && imported[most]?.bar);
}

function once(make) {
  let made;
  return () => (made ??= make());
}

await main(async () => {
  const groups = ["sizes", "taps", "campaign", "start", "transfer", "table", "relay"];
  const { quick, only = groups } = parseArgs({ options: OPTIONS }).values;
  if (!only.every((name) => groups.includes(name))) throw new Error(`--only takes ${groups.join(", ")}.`);
  const wanted = (name) => only.includes(name);
  const scratch = await mkdtemp(join(tmpdir(), "muster-bench-"));
  const devices = [];
  const open = async (folder) => devices[devices.push(await openDevice(scratch, folder)) - 1];
  const bench = {
    scratch,
    plan: quick ? QUICK : FULL,
    floor: once(async () => open(await buildFloor(scratch))),
    bareTap: once(() =>
      row("A bare tap on the floor", {}, async () => timeBareTaps(await bench.floor(), bench.plan.taps)),
    ),
    app: once(async () => {
      const device = await open();
      return { device, examples: await makeExamples(device) };
    }),
  };
  try {
    printHeading();
    if (wanted("sizes")) await sizes();
    if (wanted("relay")) await relayLoad(quick ? { tables: 3, acts: 1 } : { tables: 250, acts: 12 });
    if (wanted("taps")) await taps(bench);
    if (wanted("campaign")) await campaigns(bench);
    await libraries(bench, wanted);
    if (wanted("table")) await liveTable(bench);
  } finally {
    await Promise.allSettled(devices.map((device) => device.close()));
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
  console.error(`Took ${figure(performance.now() / 1000)} s.`);
});
