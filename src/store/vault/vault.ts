import { type ReadonlySignal, signal } from "@preact/signals";
import { KEYRING } from "../database/names";
import type { StoreEvent } from "../events";
import type { HiddenRecords, VaultParts } from "./hidden";
import type { DataKey, Secret } from "./keyring";

/** The referee's lock, and the records behind it. */
export function createVault(parts: VaultParts, emit: (event: StoreEvent) => void) {
  const { database, announce, shared } = parts;
  const records = signal<HiddenRecords | undefined>(undefined);
  const cipher = () => import("./unlocking");
  let locks = 0;

  /** `since` is the count of locks when the unlocking began. A lock meanwhile wins. */
  async function enter(key: DataKey, since = locks) {
    if (records.peek()?.key.id === key.id) return;
    const opened = await (await cipher()).openHiddenRecords(parts, key);
    if (since !== locks) return;
    records.value = opened;
    emit({ type: "unlocked" });
  }

  const readKeyring = async () => (await cipher()).readKeyring(database);

  async function storedKeyring() {
    const keyring = await readKeyring();
    if (!keyring) throw new Error("No passphrase is set on this device any more. Reload to set one.");
    return keyring;
  }

  /** The records go at once. Only changes that are still waiting keep the key, until they are saved with it. */
  async function lock() {
    locks++;
    records.value = undefined;
    emit({ type: "locked" });
    await shared.settled();
  }

  return {
    /** The hidden records while they are unlocked. */
    records: records as ReadonlySignal<HiddenRecords | undefined>,
    isSetUp: async () => (await database((connection) => connection.count(KEYRING))) > 0,
    readKeyring,
    enter,
    lock,
    /** Nothing is stored until `finish`, so there is never a key whose recovery code went unseen. */
    async prepare(passphrase: string) {
      const { createKeyring, writeKeyring } = await cipher();
      const { code, keyring, key } = await createKeyring(passphrase);
      return { code, finish: () => writeKeyring(database, keyring).then(() => enter(key)) };
    },
    async unlock(secret: Secret) {
      const since = locks;
      await enter(await (await cipher()).openKeyring(await storedKeyring(), secret), since);
    },
    async changePassphrase(secret: Secret, passphrase: string) {
      const since = locks;
      const { rewrapKeyring, writeKeyring } = await cipher();
      const { keyring, key } = await rewrapKeyring(await storedKeyring(), secret, passphrase);
      await writeKeyring(database, keyring, keyring.id);
      await enter(key, since);
    },
    async erase() {
      await lock();
      await (await cipher()).eraseVault(database);
      announce([]);
    },
  };
}
