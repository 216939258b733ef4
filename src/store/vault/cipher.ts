import * as z from "zod/mini";
import { InvalidError } from "../errors";

export const encryptedSchema = z.strictObject({ nonce: z.string(), data: z.string() });
export type Encrypted = z.infer<typeof encryptedSchema>;

const NONCE_BYTES = 12;
const CHUNK = 0x8000;

export const randomBytes = (count: number) => crypto.getRandomValues(new Uint8Array(count));
export const utf8 = (text: string) => new TextEncoder().encode(text);

export function toBase64(bytes: Uint8Array) {
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK)
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(binary);
}

export const fromBase64 = (text: string) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** AES-GCM under a fresh nonce. `place` is bound as associated data, so the result opens nowhere else. */
export async function encryptBytes(key: CryptoKey, place: string, bytes: BufferSource): Promise<Encrypted> {
  const iv = randomBytes(NONCE_BYTES);
  const data = await crypto.subtle.encrypt({ name: "AES-GCM", iv, additionalData: utf8(place) }, key, bytes);
  return { nonce: toBase64(iv), data: toBase64(new Uint8Array(data)) };
}

export async function decryptBytes(key: CryptoKey, place: string, { nonce, data }: Encrypted) {
  try {
    const cipher = { name: "AES-GCM", iv: fromBase64(nonce), additionalData: utf8(place) };
    return await crypto.subtle.decrypt(cipher, key, fromBase64(data));
  } catch {
    throw new InvalidError("Its encrypted data is damaged.");
  }
}

export const encrypt = (key: CryptoKey, place: string, value: unknown) =>
  encryptBytes(key, place, utf8(JSON.stringify(value)));

export const decrypt = async (key: CryptoKey, place: string, encrypted: Encrypted): Promise<unknown> =>
  JSON.parse(new TextDecoder().decode(await decryptBytes(key, place, encrypted)));
