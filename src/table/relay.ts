import { signal } from "@preact/signals";
import type { End, Link, LinkPlace, LinkState } from "./link";

// A socket is one end of one room. A binary frame is a letter. The relay's text frames are "joined" and "waiting", and
// it answers this end's "?" with one of them. It keeps nothing, so each end sends its letter again at each "joined".

const ENDS: Record<End, string> = { owner: "0", seat: "1" };
const RETRY_MS = [100, 500, 1000, 2000, 4000];
const ASK_MS = 10_000;
const ANSWER_MS = 4000;

export function relayLink(url: string, { room, end, onLetter }: LinkPlace): Link {
  const state = signal<LinkState>("cut off");
  const problem = signal<string | undefined>(undefined);
  let socket: WebSocket | undefined;
  let latest: Uint8Array<ArrayBuffer> | undefined;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function after(ms: number, work: () => void) {
    clearTimeout(timer);
    timer = setTimeout(work, ms);
  }

  function drop() {
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
    clearTimeout(timer);
    state.value = "cut off";
  }

  function fail(reason = "") {
    drop();
    // A refusal can follow a welcome, which starts the count again, and it must not be retried at once.
    if (reason) failures = RETRY_MS.length;
    problem.value = reason || `The relay at ${new URL(url).host} cannot be reached. Muster keeps trying.`;
    after(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)] ?? 0, connect);
  }

  /** A dead socket can go unnoticed for most of a minute, unless it is asked. */
  function ask() {
    if (socket?.readyState !== WebSocket.OPEN) return connect();
    socket.send("?");
    after(ANSWER_MS, fail);
  }

  function hear({ data }: MessageEvent<ArrayBuffer | string>) {
    after(ASK_MS, ask);
    if (typeof data !== "string") return onLetter(new Uint8Array(data));
    failures = 0;
    problem.value = undefined;
    state.value = data === "joined" ? data : "waiting";
    if (data === "joined" && latest) socket?.send(latest);
  }

  function connect() {
    drop();
    // Whoever watches the state may close the link just as it fails.
    if (listening.signal.aborted) return;
    try {
      socket = new WebSocket(`${url}?room=${room}&end=${ENDS[end]}`);
    } catch {
      problem.value = "A page on HTTPS cannot reach this relay. Open the invitation’s own link instead.";
      return;
    }
    socket.binaryType = "arraybuffer";
    socket.onmessage = hear;
    socket.onclose = ({ reason }) => fail(reason);
    after(2 * ANSWER_MS, fail);
  }

  // A new socket takes a moment, and one that slept with the phone is most likely dead.
  const wake = () => document.hidden || connect();
  const listening = new AbortController();
  for (const event of ["visibilitychange", "pageshow", "online", "offline"])
    addEventListener(event, wake, listening);
  connect();

  return {
    state,
    problem,
    send(letter) {
      latest = letter as Uint8Array<ArrayBuffer>;
      if (state.peek() === "joined") socket?.send(latest);
    },
    close() {
      listening.abort();
      drop();
    },
  };
}
