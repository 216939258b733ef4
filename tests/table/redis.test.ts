import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import * as z from "zod/mini";
import { ensureRedis } from "../../scripts/redis.js";
import { giveParts } from "../../src/features/table/host/seats";
import { actionOn } from "../../src/rules/action";
import { report } from "../../src/rules/report";
import { plays } from "../../src/rules/seat";
import { registerKinds } from "../../src/sheet/catalog";
import { defineKind } from "../../src/sheet/kind";
import { relayLink } from "../../src/table/relay";
import { enter } from "../support/relay";
import { hostFor, join } from "../support/table";
import { serveCommand } from "../tooling/command";
import { scratch } from "../tooling/scratch";

const PARTS = ["a", "b", "c"];
const note = actionOn()({
  args: z.object({ part: z.string(), number: z.int() }),
  may: (_, seat, { part }) => plays(seat, part),
  label: () => "Note",
  // biome-ignore lint/correctness/useYield: a note needs no dice
  *run(list, { part, number }) {
    return report({ ...list, notes: [...list.notes, part + number] });
  },
});
const kind = defineKind({
  migrations: [],
  schema: z.looseObject({ name: z.string() }),
  create: () => ({ name: "List", notes: [] }),
  summarize: ({ name }) => ({ name, line: "" }),
  actions: { note },
});
const scene = {
  view: ({ notes }) => notes,
  viewSchema: z.array(z.string()),
  parts: () => PARTS.map((id) => ({ id, name: id })),
  moment: () => "",
  tell: (_, text) => text,
};
registerKinds([
  {
    id: "list",
    title: "List",
    glyph: "",
    load: async () => ({ kind }),
    table: async () => ({ table: { scene } }),
  },
]);

let program: string;
beforeAll(() => {
  program = ensureRedis();
  // Unlike a browser's, this socket throws an error that nobody listens for.
  class Socket extends WebSocket {
    onerror = this.on("error", () => {});
  }
  vi.stubGlobal("WebSocket", Socket);
  vi.stubGlobal("addEventListener", () => {});
}, 600_000);

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

async function kill({ child }) {
  child.kill("SIGKILL");
  await once(child, "exit");
}

async function startRedis(port = undefined) {
  if (!port) {
    const probe = createServer();
    port = await listen(probe);
    await once(probe.close(), "close");
  }
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--requirepass", "quokka"];
  const child = spawn(program, args, { cwd: scratch({}) });
  onTestFinished(() => void child.kill("SIGKILL"));
  let log = "";
  child.stdout.on("data", (text) => {
    log += text;
  });
  await expect.poll(() => log).toContain("Ready to accept");
  return { child, port, url: `redis://:quokka@127.0.0.1:${port}` };
}

const twoRelays = ({ url }) => Promise.all([0, 1].map(() => serveCommand("--redis", url)));

/** Links through a proxy, which sends each connection to the first of these relays that is alive. */
async function linksThrough(...relays) {
  const proxy = createServer((near) => {
    const far = connect((relays.find(({ child }) => !child.killed) ?? relays[0]).port, "127.0.0.1");
    near.pipe(far).pipe(near);
    near.on("error", () => far.destroy());
    far.on("error", () => near.destroy());
  });
  const port = await listen(proxy);
  onTestFinished(() => void proxy.close());
  return (place) => relayLink(`ws://127.0.0.1:${port}/relay`, place);
}

/** The referee is on one relay and three players are on the other. `mishap` comes as their requests are in flight. */
async function playThrough(mishap) {
  const redis = await startRedis();
  const relays = await twoRelays(redis);
  const links = { owner: await linksThrough(...relays), seat: await linksThrough(...relays.toReversed()) };
  const host = await hostFor("list", kind.create(), { openLink: (_via, place) => links[place.end](place) });
  const guests = [];
  for (const part of PARTS) {
    const guest = await join(host, part);
    await giveParts(host.running.record, guest.place, host.id, [part]);
    await expect.poll(() => guest.value.letter.scene?.plays).toEqual([part]);
    guests.push(guest);
  }
  const numbers = [...Array(10).keys()];
  let trouble: { mend: () => unknown } | undefined;
  for (const number of numbers) {
    await Promise.all(guests.map((guest, at) => guest.ask("note", { part: PARTS[at], number })));
    if (number === 2) for (const guest of guests) await guest.answered();
    if (number === 5) trouble = await mishap(relays, redis);
  }
  await trouble?.mend();
  for (const guest of guests) await guest.answered();
  const { notes } = await host.read(host.id);
  for (const part of PARTS)
    expect(notes.filter((text) => text[0] === part)).toEqual(numbers.map((number) => part + number));
  for (const guest of guests) await expect.poll(() => guest.value.letter.scene.view).toEqual(notes);
}

test.each([
  ["the referee's relay is killed", (relays) => kill(relays[0])],
  ["the players' relay is killed", (relays) => kill(relays[1])],
  ["Redis restarts", (_, redis) => kill(redis).then(() => ({ mend: () => startRedis(redis.port) }))],
])("every request is applied once and in order when %s", (_, mishap) => playThrough(mishap));

test("an end on another relay is missed when it leaves, and when its relay is killed", async () => {
  const [near, far] = await twoRelays(await startRedis());
  const owner = await enter(near.port, 1, 0);
  for (const leave of [(seat) => seat.socket.close(), () => kill(far)]) {
    const seat = await enter(far.port, 1, 1);
    await expect.poll(() => [owner.state, seat.state]).toEqual(["joined", "joined"]);
    await leave(seat);
    await expect.poll(() => owner.state, { timeout: 20_000 }).toBe("waiting");
  }
});

test("a wrong password and an absent server are named, and the password is not", async () => {
  const redis = await startRedis();
  const failure = (url) => serveCommand("--redis", url).catch(({ message }) => message);
  const denied = await failure(redis.url.replace("quokka", "wombat"));
  await kill(redis);
  const absent = await failure(redis.url);
  expect(denied).toContain(`Cannot use Redis at 127.0.0.1:${redis.port} (WRONGPASS`);
  expect(absent).toContain("ECONNREFUSED");
  expect(denied + absent).not.toMatch(/wombat|quokka/);
});
