import * as z from "zod/mini";
import { newId } from "../ids";
import {
  decryptBytes,
  encryptBytes,
  encryptedSchema,
  fromBase64,
  randomBytes,
  toBase64,
  utf8,
} from "./cipher";

const ROUNDS = 600_000;
const MAX_ROUNDS = 10_000_000;
const KEY_BYTES = 32;
const SALT_BYTES = 16;
/** No I, L, O or U, which are misread. */
const CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH = 25;

const wrapSchema = z.extend(encryptedSchema, {
  salt: z.string(),
  rounds: z.int().check(z.gte(1), z.lte(MAX_ROUNDS)),
});

/** The data key, wrapped once under each secret. `id` names the key, and outlasts a change of passphrase. */
export const keyringSchema = z.strictObject({ id: z.string(), passphrase: wrapSchema, code: wrapSchema });

export type Keyring = z.infer<typeof keyringSchema>;
export type Secret = { passphrase: string } | { code: string };
export type DataKey = { id: string; key: CryptoKey };

function textOf(secret: Secret) {
  if ("passphrase" in secret) return secret.passphrase.normalize("NFKC").trim();
  return secret.code
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[IL]/g, "1")
    .replace(/O/g, "0")
    .replace(/[^0-9A-Z]/g, "");
}

async function stretch(secret: Secret, salt: string, iterations: number) {
  const base = await crypto.subtle.importKey("raw", utf8(textOf(secret)), "PBKDF2", false, ["deriveKey"]);
  const method = { name: "PBKDF2", hash: "SHA-256", salt: fromBase64(salt), iterations };
  return crypto.subtle.deriveKey(method, base, { name: "AES-GCM", length: 256 }, false, [
    "encrypt",
    "decrypt",
  ]);
}

async function wrap(id: string, raw: BufferSource, secret: Secret) {
  const salt = toBase64(randomBytes(SALT_BYTES));
  return { salt, rounds: ROUNDS, ...(await encryptBytes(await stretch(secret, salt, ROUNDS), id, raw)) };
}

async function unwrap(keyring: Keyring, secret: Secret) {
  const [wrapped, name] =
    "code" in secret ? [keyring.code, "recovery code"] : [keyring.passphrase, "passphrase"];
  return decryptBytes(await stretch(secret, wrapped.salt, wrapped.rounds), keyring.id, wrapped).catch(() => {
    throw new Error(`Wrong ${name}. Nothing has changed.`);
  });
}

/** The key cannot be exported, so it cannot leave memory. */
const dataKey = async (id: string, raw: BufferSource): Promise<DataKey> => ({
  id,
  key: await crypto.subtle.importKey("raw", raw, "AES-GCM", false, ["encrypt", "decrypt"]),
});

export async function createKeyring(passphrase: string) {
  const id = newId();
  const raw = randomBytes(KEY_BYTES);
  const letters = Array.from(randomBytes(CODE_LENGTH), (byte) => CODE_LETTERS[byte % CODE_LETTERS.length]);
  const code = letters.join("").replace(/.{5}(?!$)/g, "$&-");
  const [byPassphrase, byCode] = await Promise.all([wrap(id, raw, { passphrase }), wrap(id, raw, { code })]);
  return { code, keyring: { id, passphrase: byPassphrase, code: byCode }, key: await dataKey(id, raw) };
}

export const openKeyring = async (keyring: Keyring, secret: Secret) =>
  dataKey(keyring.id, await unwrap(keyring, secret));

export async function rewrapKeyring(keyring: Keyring, secret: Secret, passphrase: string) {
  const raw = await unwrap(keyring, secret);
  const rewrapped = { ...keyring, passphrase: await wrap(keyring.id, raw, { passphrase }) };
  return { keyring: rewrapped, key: await dataKey(keyring.id, raw) };
}
