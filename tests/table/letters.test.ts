import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { hexToBytes, managedNonce, utf8ToBytes } from "@noble/ciphers/utils.js";
import { describe, expect, test } from "vitest";
import { carry } from "../../src/store/history/carry";
import { MAX_OPENED, PROTOCOL, seal, unseal } from "../../src/table/envelope";
import { readInvitation, writeInvitation } from "../../src/table/invitation";
import { gzip } from "../../src/transfer/gzip";

const KEY = "ab".repeat(32);

describe("an envelope", () => {
  test("opens only with its key, at the other end, and unchanged", async () => {
    const sealed = await seal(KEY, "owner", { word: "Quokka" });
    expect(await unseal(KEY, "owner", sealed)).toEqual({ word: "Quokka" });
    await expect(unseal(KEY, "seat", sealed)).rejects.toThrow("damaged");
    await expect(unseal("cd".repeat(32), "owner", sealed)).rejects.toThrow("damaged");
    for (const broken of [sealed.slice(0, -1), sealed.with(30, sealed[30] ^ 1), new Uint8Array()])
      await expect(unseal(KEY, "owner", broken)).rejects.toThrow("damaged");
    await expect(unseal(KEY, "owner", sealed.with(0, PROTOCOL + 1))).rejects.toThrow("different version");
  });

  test("is gzipped if it is long or must be compact", async () => {
    for (const [length, compact, gzipped] of [
      [2000, false, false],
      [2000, true, true],
      [50_000, false, true],
    ]) {
      const text = "é→".repeat(length);
      const sealed = await seal(KEY, "seat", text, compact);
      expect([sealed.length < length, await unseal(KEY, "seat", sealed)]).toEqual([gzipped, text]);
    }
  });

  test("is refused if it unpacks past the limit", async () => {
    const cipher = managedNonce(xchacha20poly1305)(hexToBytes(KEY), utf8ToBytes("seat"));
    const packed = await gzip(JSON.stringify("0".repeat(10 * MAX_OPENED)));
    await expect(unseal(KEY, "seat", Uint8Array.of(PROTOCOL, ...cipher.encrypt(packed)))).rejects.toThrow(
      "too large",
    );
  });
});

describe("an invitation", () => {
  const invitation = {
    room: "12".repeat(16),
    key: KEY,
    via: { type: "relay", url: "ws://127.0.0.1:1978/relay" },
  };

  test("is read from a link that a chat app has wrapped", async () => {
    const link = `http://127.0.0.1:1978/#/join/${await writeInvitation(invitation)}`;
    expect(await readInvitation(`Join us: <${link.replace(/.{40}/g, "$&\r\n> ")}> at 8`)).toEqual(invitation);
  });

  test("says when it is cut short, from another version, or not there", async () => {
    const code = await writeInvitation(invitation);
    await expect(readInvitation(code.slice(0, -9))).rejects.toThrow("damaged or cut short");
    await expect(readInvitation(code.replace(`Seat${PROTOCOL}`, "Seat99"))).rejects.toThrow(
      "different version",
    );
    await expect(readInvitation("hello")).rejects.toThrow("no invitation");
  });
});

test("a delivery is made on a sheet that has moved on", () => {
  const rifle = { name: "Rifle", kg: 4 };
  const before = { credits: 10, gear: [rifle] };
  const after = { credits: 15, gear: [{ ...rifle, fired: 3 }] };
  const latest = { name: "Mara", credits: 4, gear: [{ name: "Rope" }, { ...rifle, kg: 5 }] };
  expect(carry(latest, before, after)).toEqual({
    name: "Mara",
    credits: 9,
    gear: [{ name: "Rope" }, { name: "Rifle", kg: 5, fired: 3 }],
  });
  expect(() => carry({ gear: [] }, { gear: [rifle] }, { gear: [{ name: "Rope" }] })).toThrow(
    "Rifle is no longer",
  );
});
