import { store } from "../storage";
import { lock } from "./lock";

export const MIN_PASSPHRASE = 8;

/** Browsers offer WebCrypto in a secure context alone. */
export const canEncrypt = Boolean(crypto.subtle);

export function checkLength(passphrase: string) {
  if ([...passphrase.trim()].length < MIN_PASSPHRASE)
    throw new Error(
      `A passphrase needs at least ${MIN_PASSPHRASE} characters. A few unrelated words are best.`,
    );
  return passphrase;
}

export async function eraseHidden() {
  await lock();
  await store.vault.erase();
}
