import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { relayLink } from "../../src/table/relay";

let sockets = [];
let page: EventTarget;
let link: ReturnType<typeof relayLink>;

class Socket {
  static OPEN = 1;
  readyState = 1;
  sent = [];
  constructor() {
    sockets.push(this);
  }
  send = (data) => this.sent.push(data);
  close() {
    this.readyState = 3;
  }
}

const hear = (data) => sockets.at(-1).onmessage({ data });
const lose = (reason = "") => sockets.at(-1).onclose({ reason });

function timeToRetry() {
  const [start, count] = [Date.now(), sockets.length];
  while (sockets.length === count) vi.advanceTimersByTime(100);
  return Date.now() - start;
}

beforeEach(() => {
  [sockets, page] = [[], new EventTarget()];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  link = relayLink("ws://127.0.0.1:9/relay", { room: "a", end: "seat", onLetter() {} });
});

afterEach(() => {
  link.close();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a close before any message names the relay, and retries slow down until one is welcomed", () => {
  const waits = Array.from({ length: 6 }, () => lose() ?? timeToRetry());
  expect(waits).toEqual([100, 500, 1000, 2000, 4000, 4000]);
  expect([link.state.value, link.problem.value]).toEqual(["cut off", expect.stringContaining("127.0.0.1:9")]);
  hear("waiting");
  expect([link.state.value, link.problem.value]).toEqual(["waiting", undefined]);
  expect(lose() ?? timeToRetry()).toBe(100);
});

test("a refusal is shown as it came, and is not retried at once", () => {
  hear("joined");
  lose("The relay is full.");
  expect([link.problem.value, timeToRetry()]).toEqual(["The relay is full.", 4000]);
});

test("only the latest letter waits for the other end", () => {
  hear("waiting");
  for (const byte of [1, 2]) link.send(Uint8Array.of(byte));
  hear("joined");
  expect(sockets[0].sent).toEqual([Uint8Array.of(2)]);
});

test("a silent socket is asked, then replaced", () => {
  hear("joined");
  expect([timeToRetry(), sockets[0].sent, sockets[0].readyState]).toEqual([14_100, ["?"], 3]);
});

test.each(["visibilitychange", "pageshow", "online"])(
  "%s replaces the socket of a shown, open link",
  (name) => {
    const wake = () => page.dispatchEvent(new Event(name));
    wake();
    document.hidden = true;
    wake();
    expect(sockets.map(({ readyState }) => readyState)).toEqual([3, 1]);
    document.hidden = false;
    link.close();
    wake();
    expect([sockets.length, vi.getTimerCount()]).toEqual([2, 0]);
  },
);

test("a link that is closed as it fails stays closed", () => {
  hear("joined");
  const stop = link.state.subscribe((state) => state === "cut off" && link.close());
  lose();
  stop();
  vi.advanceTimersByTime(60_000);
  expect(sockets).toHaveLength(1);
});
