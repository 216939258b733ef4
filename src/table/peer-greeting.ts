import { gunzip, gzip } from "../transfer/gzip";
import { bare, spell, unspell } from "../transfer/spelling";
import { OTHER_VERSION, PROTOCOL } from "./envelope";

// A greeting is the little that differs between one WebRTC offer or answer and the next: the certificate's
// fingerprint, the ICE name and password, and each address with its port. The rest is written anew on arrival.

const MAX_ADDRESSES = 8;
export const GREETING =
  /^[a-z\d+/]{43} [a-z\d+/]{4,256} [a-z\d+/]{22,256}( ([\da-f.:]{2,45}|[\da-f-]{36}\.local),\d{1,5}){1,8}$/i;

export function packGreeting(sdp: string) {
  const field = (name: string) => new RegExp(`^a=${name}(\\S+)`, "m").exec(sdp)?.[1] ?? "";
  const print = field("fingerprint:sha-256 ")
    .split(":")
    .map((hex) => Number.parseInt(hex, 16));
  const places = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)]
    .slice(0, MAX_ADDRESSES)
    .map(([, address, port]) => `${address},${port}`);
  const greeting = [
    btoa(String.fromCharCode(...print)).slice(0, 43),
    field("ice-ufrag:"),
    field("ice-pwd:"),
    ...places,
  ].join(" ");
  if (GREETING.test(greeting)) return greeting;
  throw new Error("This browser gave no network address. Join the Wi-Fi, allow the camera, and try again.");
}

export function unpackGreeting(type: "offer" | "answer", greeting: string) {
  if (!GREETING.test(greeting)) throw new Error(`This ${type} is damaged. Ask for it again.`);
  const [print = "", name, password, ...places] = greeting.split(" ");
  const hex = [...atob(print)].map((byte) => byte.charCodeAt(0).toString(16).padStart(2, "0"));
  const sdp = `v=0
o=- 1 1 IN IP4 0.0.0.0
s=-
t=0 0
a=group:BUNDLE 0
m=application 9 UDP/DTLS/SCTP webrtc-datachannel
c=IN IP4 0.0.0.0
a=mid:0
a=sctp-port:5000
a=setup:${type === "offer" ? "actpass" : "active"}
a=ice-ufrag:${name}
a=ice-pwd:${password}
a=fingerprint:sha-256 ${hex.join(":").toUpperCase()}
${places.map((place, at) => `a=candidate:${at} 1 udp ${2e9 - at} ${place.replace(",", " ")} typ host\n`).join("")}`;
  return { type, sdp: sdp.replaceAll("\n", "\r\n") };
}

/** Each offer has a certificate of its own, so the start of its fingerprint names it. */
export const tagOf = (offer: string) => offer.slice(0, 8);

const HEAD = /answer(\d{1,3})x(\d{1,4})x/i;
const MAX_TEXT = 20_000;

/** Like an invitation, it is letters and digits alone, and ends in gzip's checksum. */
export async function writeAnswer(offer: string, greeting: string) {
  const body = spell(await gzip(tagOf(offer) + greeting));
  return `Answer${PROTOCOL}x${body.length}x${body}`;
}

export const findsAnswer = (text: string) => HEAD.test(bare(text.slice(0, MAX_TEXT)));

export async function readAnswer(text: string) {
  const letters = bare(text.slice(0, MAX_TEXT));
  const head = HEAD.exec(letters);
  if (!head) throw new Error("There is no answer here. The player’s phone shows one once she has joined.");
  if (Number(head[1]) !== PROTOCOL) throw new Error(OTHER_VERSION);
  const start = head.index + head[0].length;
  try {
    const packed = await gunzip(unspell(letters.slice(start, start + Number(head[2]))), { left: MAX_TEXT });
    const tag = tagOf(packed);
    return { tag, description: unpackGreeting("answer", packed.slice(tag.length)) };
  } catch {
    throw new Error("This answer is damaged or cut short. Scan it, or copy all of it again.");
  }
}
