import {
  createKeyring,
  type DataKey,
  openKeyring,
  rewrapKeyring,
  type Secret,
} from "../../store/vault/keyring";
import { eraseVault, hasKeyring, readKeyring, writeKeyring } from "../../store/vault/keystore";
import { openVault } from "../../store/vault/vault";
import { vault } from "../storage/addresses";
import { store } from "../storage/store";
import { lock } from "./lock";

export const MIN_PASSPHRASE = 8;

export const canEncrypt = isSecureContext && Boolean(crypto.subtle);

export const hasKeys = () => hasKeyring(store.database);

function checkLength(passphrase: string) {
  if ([...passphrase.trim()].length < MIN_PASSPHRASE)
    throw new Error(
      `A passphrase needs at least ${MIN_PASSPHRASE} characters. A few unrelated words are best.`,
    );
}

function enter(key: DataKey) {
  if (vault.peek()?.key.id !== key.id) vault.value = openVault(store, key);
}

async function storedKeyring() {
  const keyring = await readKeyring(store.database);
  if (!keyring) throw new Error("No passphrase is set on this device any more. Reload to set one.");
  return keyring;
}

/** Nothing is stored until `finish`, so there is never a key whose recovery code went unseen. */
export async function prepareKeys(passphrase: string) {
  checkLength(passphrase);
  const { code, keyring, key } = await createKeyring(passphrase);
  return { code, finish: () => writeKeyring(store.database, keyring).then(() => enter(key)) };
}

export const unlock = async (passphrase: string) =>
  enter(await openKeyring(await storedKeyring(), { passphrase }));

export async function changePassphrase(secret: Secret, passphrase: string) {
  checkLength(passphrase);
  const { keyring, key } = await rewrapKeyring(await storedKeyring(), secret, passphrase);
  await writeKeyring(store.database, keyring, keyring.id);
  enter(key);
}

export async function eraseHidden() {
  await lock();
  await eraseVault(store.database);
  store.announce([]);
}
