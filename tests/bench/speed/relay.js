// One `muster` process under a load of simulated tables. See "The relay" in docs/performance.md.
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runnerImport } from "vite";
import { root } from "../../../scripts/run.js";
import { enter, startMuster } from "../../support/relay.js";
import { median } from "./support.js";
import { countRow, figure, row } from "./table.js";

const SEATS = 4;
const ACT_MS = 5000;
const REPORTER = `data:text/javascript,process.on("message", () => process.send(process.memoryUsage.rss()))`;

/** An act is one seat's request, which the owner answers with a view for every seat. */
async function seatTable(port, table, letters) {
  // Each table has an address of its own, as a proxy would report it.
  const options = { headers: { "X-Forwarded-For": `table-${table}` } };
  const rooms = [];
  for (let seat = 0; seat < SEATS; seat++)
    rooms.push(await Promise.all([0, 1].map((end) => enter(port, table * SEATS + seat, end, options))));
  const owed = new Map(rooms.flat().map((member) => [member, []]));

  function send(room, from, sample, act) {
    const letter = Buffer.from(sample);
    letter.writeUInt32BE(table * 1000 + act);
    owed.get(room[1 - from]).push(letter);
    room[from].socket.send(letter);
  }

  for (const [owner] of rooms)
    owner.socket.on("message", (data, binary) => {
      if (binary) for (const room of rooms) send(room, 0, letters.view, data.readUInt32BE() % 1000);
    });

  return {
    act: (act) => send(rooms[act % SEATS], 1, letters.request, act),
    /** Letters that came whole and in their place. */
    arrived: () =>
      [...owed].flatMap(([member, sent]) => member.letters.filter((each, at) => sent[at]?.equals(each)))
        .length,
  };
}

export async function relayLoad({ tables: count, acts }) {
  const letters = await (
    await runnerImport(join(root, "tests/bench/relay-letters.ts"))
  ).module.sampleLetters();
  const args = ["--import", REPORTER, join(root, "bin/muster.js"), "--port", "0"];
  const { child, port } = await startMuster(args, { stdio: ["ignore", "pipe", "pipe", "ipc"] });
  try {
    const tables = [];
    while (tables.length < count) tables.push(await seatTable(port, tables.length, letters));
    const playing = tables.map(async (table, at) => {
      await sleep((at / count) * ACT_MS);
      for (let act = 0; act < acts; act++) await sleep(ACT_MS, table.act(act));
    });
    const samples = [];
    while (samples.length < (acts * ACT_MS) / 1000) {
      await sleep(1000);
      child.send("?");
      samples.push((await once(child, "message", { signal: AbortSignal.timeout(10_000) }))[0] / 1e6);
    }
    await Promise.all(playing);

    const third = Math.floor(samples.length / 3);
    await row(`Relay's memory at its highest, ${count} tables`, { unit: "MB", most: 300 }, () =>
      Math.max(...samples),
    );
    await row(
      "Relay's memory, last third of the run",
      { unit: "MB", against: "first third", most: 1.1 },
      () => ({
        value: median(samples.slice(-third)),
        base: median(samples.slice(0, third)),
      }),
    );
    const sizes = `${figure(letters.request.length)} and ${figure(letters.view.length)} bytes`;
    const arrived = tables.reduce((sum, table) => sum + table.arrived(), 0);
    countRow(`Letters relayed, of ${sizes}`, arrived, count * acts * (1 + SEATS));
  } finally {
    child.kill();
  }
}
