import { expect, test } from "vitest";
import { MAX_SEALED, unseal } from "../../src/table/envelope";
import { readInvitation, writeInvitation } from "../../src/table/invitation";
import { packGreeting, readAnswer, tagOf, unpackGreeting, writeAnswer } from "../../src/table/peer-greeting";
import { joinPieces, PIECE, piecesOf } from "../../src/table/peer-pieces";

const PRINT = Array.from({ length: 32 }, (_, at) => (at * 8).toString(16).padStart(2, "0").toUpperCase());
const NAMED = "0c4a5f1e-77b2-4d0a-9c11-3f6e8a2b9d40.local";
const KEPT = [
  "a=ice-ufrag:a+B/",
  "a=ice-pwd:0123456789abcdefghij+/AB",
  `a=fingerprint:sha-256 ${PRINT.join(":")}`,
];
const SDP = [
  "a=candidate:7 1 udp 2113937151 192.168.1.20 50001 typ host generation 0",
  `a=candidate:8 1 UDP 2113937150 ${NAMED} 50002 typ host`,
  "a=candidate:9 1 udp 2113937149 fd00::20 50003 typ host",
  "a=candidate:6 1 tcp 1518280447 192.168.1.20 9 typ host tcptype active",
  ...KEPT,
].join("\r\n");
const greeting = packGreeting(SDP);

test("an offer keeps its name, password, fingerprint and UDP addresses", () => {
  const { sdp } = unpackGreeting("offer", greeting);
  expect(sdp.split("\r\n")).toEqual(expect.arrayContaining(KEPT));
  expect(sdp.match(/\S+ \d+(?= typ host)/g)).toEqual([
    "192.168.1.20 50001",
    `${NAMED} 50002`,
    "fd00::20 50003",
  ]);
  expect(packGreeting(sdp)).toBe(greeting);
});

test("a browser with no address is told what to try", () => {
  expect(() => packGreeting(KEPT.join("\r\n"))).toThrow(/Join the Wi-Fi/);
});

test.each([greeting.slice(1), `${greeting}\r\na=ice-lite`, `${greeting} example.com,80`, ""])(
  "an invitation with an unsound offer is refused: %#",
  async (opening) => {
    const text = await writeInvitation({
      room: "0".repeat(32),
      key: "0".repeat(64),
      via: { type: "peer" },
      opening,
    });
    await expect(readInvitation(text)).rejects.toThrow(/damaged/);
    expect(() => unpackGreeting("offer", opening)).toThrow(/damaged/);
  },
);

test("an answer is read from a message, and a cut, altered or foreign one is refused", async () => {
  const answer = await writeAnswer(greeting, greeting);
  expect(await readAnswer(`Here: ${answer.slice(0, 50)}\n${answer.slice(50)} thanks`)).toEqual({
    tag: tagOf(greeting),
    description: unpackGreeting("answer", greeting),
  });
  const altered = answer.slice(0, 60) + (answer[60] === "a" ? "b" : "a") + answer.slice(61);
  for (const bad of [answer.slice(0, -9), altered]) await expect(readAnswer(bad)).rejects.toThrow(/damaged/);
  await expect(readAnswer(answer.replace(/\d+/, "99"))).rejects.toThrow(/different version/);
  await expect(readAnswer("hello")).rejects.toThrow(/no answer here/);
});

test("letters cross in pieces, and one that is too large is refused without spoiling the next", async () => {
  const sizes = [1, PIECE, PIECE + 1, MAX_SEALED, 3 * MAX_SEALED, 5];
  const letters = sizes.map((length) => Uint8Array.from({ length }, (_, at) => at % 251));
  const arrived: Uint8Array[] = [];
  const pieces = letters.flatMap(piecesOf);
  pieces.forEach(joinPieces((letter) => arrived.push(letter)));
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThanOrEqual(16_384);
  expect(arrived.map((letter, at) => Buffer.compare(letter, letters[at]))).toEqual([0, 0, 0, 0, -1, 0]);
  expect(arrived[4]).toHaveLength(MAX_SEALED + 1);
  await expect(unseal("0".repeat(64), "seat", arrived[4])).rejects.toThrow(/too large/);
});
