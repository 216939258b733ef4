import { signal } from "@preact/signals";
import type { End, LinkPlace, LinkState } from "./link";
import { packGreeting, readAnswer, tagOf, unpackGreeting, writeAnswer } from "./peer-greeting";
import { joinPieces, piecesOf } from "./peer-pieces";

const GATHER_MS = 3000;
const CONNECT_MS = 10_000;

const ADVICE =
  "No link yet. If the answer has been read, put both phones on one Wi-Fi, with no VPN. Hotspots and guest networks often keep phones apart: try another, or a relay.";
const RESCAN: Record<End, string> = {
  owner: "The link to this phone has dropped. If it does not come back, tap Reconnect, under Invite.",
  seat: "Ask whoever invited you to tap Reconnect for your seat, and scan the new code. Nothing is lost.",
};

/** One offer and its answer. `code` is what this end shows the other. */
type Call = {
  connection: RTCPeerConnection;
  channel: RTCDataChannel;
  offer?: string;
  code?: Promise<string>;
  /** The answer that the owner took. */
  answered?: string;
  opened?: boolean;
  late?: boolean;
};

/** This tab's phone-to-phone links, by end and room. */
const peers = signal<Readonly<Record<string, Peer | undefined>>>({});
export const peerAt = (end: End, room: string) => peers.value[end + room];

/** The offer that each seat last scanned. It is of no use after a reload, and so is never stored. */
export const openings = signal<Readonly<Record<string, string | undefined>>>({});

async function greet(connection: RTCPeerConnection) {
  // Safari gives local addresses only to a page with the camera open.
  const camera =
    navigator.vendor?.startsWith("Apple") &&
    (await navigator.mediaDevices?.getUserMedia({ video: true }).catch(() => undefined));
  try {
    await connection.setLocalDescription();
    await new Promise((gathered) => {
      connection.onicecandidate = ({ candidate }) => candidate || gathered(0);
      setTimeout(gathered, GATHER_MS);
    });
    return packGreeting(connection.localDescription?.sdp ?? "");
  } finally {
    if (camera) for (const track of camera.getTracks()) track.stop();
  }
}

/** A WebRTC data channel, which asks no server for anything: people carry the offer and the answer. */
export function peerLink({ room, end, onLetter }: LinkPlace) {
  const state = signal<LinkState>("cut off");
  const problem = signal<string | undefined>(undefined);
  /** The newest is last. One that reports `failed` can come back, so it stays until a newer one opens. */
  let calls: Call[] = [];
  let latest: Uint8Array | undefined;
  let sent: Uint8Array | undefined;

  const live = () =>
    calls.find(
      ({ channel, connection }) =>
        channel.readyState === "open" && connection.connectionState === "connected",
    );

  /** A slow link is given only the latest letter, once it has room. */
  function flush() {
    const channel = live()?.channel;
    if (!channel || !latest || latest === sent || channel.bufferedAmount) return;
    for (const piece of piecesOf(latest)) channel.send(piece);
    sent = latest;
  }

  function review() {
    const [joined, newest] = [live(), calls.at(-1)];
    const meeting = newest && !newest.opened;
    const stuck = newest?.late || newest?.connection.connectionState === "failed";
    state.value = joined ? "joined" : meeting ? "waiting" : "cut off";
    problem.value = joined ? undefined : meeting ? (stuck ? ADVICE : undefined) : RESCAN[end];
    flush();
  }

  function hangUp(ends: (call: Call) => unknown) {
    for (const { connection } of calls.filter(ends)) connection.close();
    calls = calls.filter((call) => !ends(call));
  }

  function begin(prepare: (call: Call) => Promise<string>) {
    if (!globalThis.RTCPeerConnection) throw new Error("This browser has WebRTC turned off. Use a relay.");
    hangUp(({ opened }) => !opened);
    const connection = new RTCPeerConnection({ iceServers: [] });
    const channel = connection.createDataChannel("", { negotiated: true, id: 0 });
    const call: Call = { connection, channel };
    const take = joinPieces(onLetter);
    channel.binaryType = "arraybuffer";
    channel.onmessage = ({ data }) => data instanceof ArrayBuffer && take(new Uint8Array(data));
    channel.onbufferedamountlow = flush;
    channel.onclose = connection.onconnectionstatechange = review;
    channel.onopen = () => {
      hangUp((other) => other.opened && other !== call);
      call.opened = true;
      sent = undefined;
      review();
    };
    calls.push(call);
    call.code = prepare(call).catch((error) => {
      hangUp((other) => other === call);
      review();
      throw error;
    });
    review();
    return call.code;
  }

  const peer = {
    state,
    problem,
    send(letter: Uint8Array) {
      latest = letter;
      flush();
    },
    close() {
      hangUp(() => true);
      if (peers.peek()[end + room] === peer) peers.value = { ...peers.peek(), [end + room]: undefined };
    },
    /** The owner's offer. It stays the same until it has been answered. */
    async offer() {
      const newest = calls.at(-1);
      if (newest?.code && !newest.answered) return newest.code;
      return begin(async (call) => {
        call.offer = await greet(call.connection);
        return call.offer;
      });
    },
    /** The seat's answer to an offer, or nothing if that offer has been used. */
    async answer(offer: string) {
      const known = calls.find((call) => call.offer === offer);
      if (known) return known.opened ? undefined : known.code;
      return begin(async (call) => {
        call.offer = offer;
        await call.connection.setRemoteDescription(unpackGreeting("offer", offer));
        return writeAnswer(offer, await greet(call.connection));
      });
    },
    /** Gives the owner's end the seat's answer. */
    async accept(text: string) {
      const { tag, description } = await readAnswer(text);
      const call = calls.find(({ offer = "" }) => tagOf(offer) === tag);
      if (call?.answered === description.sdp) return;
      if (!call || call.answered)
        throw new Error("This answers another seat’s code, or an older one. Have the player scan this one.");
      call.answered = description.sdp;
      await call.connection.setRemoteDescription(description).catch(() => {
        call.answered = undefined;
        throw new Error("This browser cannot use that answer. Have the player scan the code again.");
      });
      setTimeout(() => {
        call.late = true;
        review();
      }, CONNECT_MS);
    },
  };
  peers.value = { ...peers.peek(), [end + room]: peer };
  review();
  return peer;
}

export type Peer = ReturnType<typeof peerLink>;
