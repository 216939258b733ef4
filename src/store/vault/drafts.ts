import type { Drafts } from "../drafts/drafts";
import { draftSchema } from "../drafts/drafts";
import { validate } from "../validate";
import { readJson, webStorageKeys, writeJson } from "../web-storage";
import { decrypt, encrypt } from "./cipher";

const PREFIX = "muster.sealed.";

export function forgetEncryptedDrafts() {
  for (const name of webStorageKeys(PREFIX)) localStorage.removeItem(name);
}

/** Encrypting takes a moment, so a draft can come back after a newer one, or after its text is saved. */
export function encryptedDrafts(key: CryptoKey): Drafts {
  const latest = new Map<string, number>();
  return {
    async keep(draft) {
      const { id, stamp } = draft;
      const encrypted = await encrypt(key, PREFIX + id, draft);
      if (stamp <= (latest.get(id) ?? 0)) return;
      latest.set(id, stamp);
      writeJson(PREFIX + id, { stamp, ...encrypted });
    },
    settle(id, stamp) {
      // A record that was moved away settles everything, but may come back and be typed in again.
      latest.set(id, Math.max(Math.min(stamp, Date.now()), latest.get(id) ?? 0));
      if (readJson(PREFIX + id)?.stamp <= stamp) localStorage.removeItem(PREFIX + id);
    },
    async all() {
      const open = async (name: string) => validate(draftSchema, await decrypt(key, name, readJson(name)));
      const opened = await Promise.allSettled(webStorageKeys(PREFIX).map(open));
      return opened.flatMap((each) => (each.status === "fulfilled" ? each.value : []));
    },
  };
}
