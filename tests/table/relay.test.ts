import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { addressOf, LIMITS, REFUSALS } from "../../bin/limits.js";
import { createRelay } from "../../bin/relay.js";
import { MAX_SEALED } from "../../src/table/envelope";
import { MAX_SEATS } from "../../src/table/letters";
import { enter, roomName } from "../support/relay";
import { serveCommand } from "../tooling/command";

async function start(limits = {}) {
  const relay = createRelay({ limits: { ...LIMITS, ...limits } });
  const server = createServer().on("upgrade", relay.upgrade);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    relay.close();
    server.close();
  });
  return { ...relay, port: server.address().port };
}

const pair = async (port, room = 1) => [await enter(port, room, 0), await enter(port, room, 1)];
const refusal = (name) => ({ code: REFUSALS[name][0], reason: REFUSALS[name][1] });
const EMPTY = { rooms: 0, connections: 0, addresses: 0 };

test("a letter of the largest size reaches the other end alone, and an empty room is forgotten", async () => {
  const { port, load } = await start();
  const [[owner, seat], stranger] = [await pair(port), await enter(port, 2, 1)];
  owner.socket.send(Buffer.alloc(MAX_SEALED));
  await expect.poll(() => seat.letters.map(({ length }) => length)).toEqual([MAX_SEALED]);
  expect([owner.state, seat.state, stranger.state]).toEqual(["joined", "joined", "waiting"]);
  seat.socket.close();
  await expect.poll(() => owner.state).toBe("waiting");
  expect([owner.letters, stranger.letters]).toEqual([[], []]);
  for (const { socket } of [owner, stranger]) socket.close();
  await expect.poll(load).toEqual(EMPTY);
});

test("every reason is a sentence that fits a close frame", () => {
  for (const [, reason] of Object.values(REFUSALS)) expect(reason).toMatch(/^[A-Z][ -~]{1,121}\.$/);
});

test("two full tables fit behind one address, with a stale socket for each live one", async () => {
  const { port } = await start();
  const members = [];
  for (let room = 0; room < 2 * MAX_SEATS; room++)
    members.push(...(await pair(port, room)), ...(await pair(port, room)));
  await expect.poll(() => members.filter(({ state }) => state === "joined").length).toBe(8 * MAX_SEATS);
});

test.each([
  ["rooms", "full", [2, 0]],
  ["connections", "full", [1, 1]],
  ["perAddress", "address", [1, 1]],
  ["perEnd", "end", [1, 0]],
])("the limit on %s refuses a newcomer until someone leaves", async (limit, why, place) => {
  const { port, load } = await start({ [limit]: 1 });
  const first = await enter(port, 1, 0);
  expect(await (await enter(port, ...place)).closed).toEqual(refusal(why));
  expect(load()).toEqual({ rooms: 1, connections: 1, addresses: 1 });
  first.socket.close();
  await expect.poll(load).toEqual(EMPTY);
  expect((await enter(port, ...place)).state).toBe("waiting");
});

test("only a proxy on the same computer can name a phone's address", () => {
  const headers = { "x-forwarded-for": "claimed, added" };
  expect(addressOf({ socket: { remoteAddress: "::ffff:127.0.0.1" }, headers })).toBe("added");
  expect(addressOf({ socket: { remoteAddress: "192.0.2.1" }, headers })).toBe("192.0.2.1");
});

const times = (count, act) => (socket) => Array.from({ length: count }, () => act(socket));

test.each([
  ["a letter too large", "size", (socket) => socket.send(Buffer.alloc(MAX_SEALED + 1))],
  ["too many letters", "rate", times(1000, (socket) => socket.send(Buffer.of(1)))],
  ["too many pongs", "rate", times(1000, (socket) => socket.pong())],
  ["too many bytes", "rate", times(40, (socket) => socket.send(Buffer.alloc(MAX_SEALED)))],
  ["unknown text", "malformed", (socket) => socket.send("hello")],
  ["an unmasked frame", "malformed", (socket) => socket.send("?", { mask: false })],
])("%s closes the sender with a reason", async (_, why, act) => {
  const { port } = await start();
  const { socket, closed } = await enter(port, 1, 0);
  act(socket);
  expect(await closed).toEqual(refusal(why));
});

test("a slow reader is closed, and the sender is not", async () => {
  const [owner, seat] = await pair((await start({ bytesPerSecond: 1e9 })).port);
  seat.socket.pause();
  times(150, (socket) => socket.send(Buffer.alloc(MAX_SEALED)))(owner.socket);
  owner.socket.ping();
  await once(owner.socket, "pong");
  seat.socket.resume();
  expect(await seat.closed).toEqual(refusal("backlog"));
  await expect.poll(() => owner.state).toBe("waiting");
});

test("slow readers are dropped once too much waits for them all, and a quick one loses nothing", async () => {
  const { port, load } = await start({ bytesPerSecond: 1e9, backlogBytes: 1e9, totalBacklogBytes: 2e6 });
  const slow = [await pair(port, 1), await pair(port, 2)];
  const [owner, seat] = await pair(port, 3);
  for (const [from, to] of slow) {
    to.socket.pause();
    times(100, (socket) => socket.send(Buffer.alloc(MAX_SEALED)))(from.socket);
  }
  times(20, (socket) => socket.send(Buffer.alloc(1000)))(owner.socket);
  await expect
    .poll(() => slow.map(([from]) => from.state), { timeout: 10_000 })
    .toEqual(["waiting", "waiting"]);
  await expect.poll(() => seat.letters.length).toBe(20);
  expect(load().connections).toBe(4);
});

test("a socket that answers no ping is dropped, and one that answers stays", async () => {
  const { port } = await start({ pingMs: 400 });
  const [live, dead] = [await enter(port, 1, 0), await enter(port, 1, 1, { autoPong: false })];
  await dead.closed;
  await once(live.socket, "ping");
  await expect.poll(() => live.state).toBe("waiting");
});

test("the command outlives malformed requests and frames", async () => {
  const muster = await serveCommand();
  const [owner, seat] = await pair(muster.port);
  const upgrade = (path, key = `${"A".repeat(22)}==`) =>
    `GET ${path} HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${key}\r\n\r\n`;
  const place = `/relay?room=${roomName(2)}&end=0`;
  const frames = [
    "ff".repeat(20),
    "838000000000",
    "818100000000ff",
    "82ff7fffffffffffffff",
    "88810000000001",
    "82",
  ];
  const inputs = [
    "\0\0\0\r\n\r\n",
    "GET //[ HTTP/1.1\r\nHost: x\r\n\r\n",
    ...["/", "/relay", "/relay?room=%&end=2"].map((path) => upgrade(path)),
    upgrade(place, "short"),
    ...frames.map((frame) => Buffer.concat([Buffer.from(upgrade(place)), Buffer.from(frame, "hex")])),
  ];
  for (const input of inputs)
    for (const ending of ["end", "resetAndDestroy"]) {
      const socket = connect(muster.port, "127.0.0.1").on("error", () => {});
      socket.resume().write(input, () => socket[ending]());
      await new Promise((resolve) => socket.on("close", resolve));
    }
  owner.socket.send(Buffer.from("still here"));
  await expect.poll(() => seat.letters.map(String)).toEqual(["still here"]);
  expect(muster.errors).toBe("");
});
