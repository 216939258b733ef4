import type { Kept } from "../drafts/kept";
import { readJson, writeJson } from "../web-storage";
import { decrypt, encrypt } from "./cipher";

const NAME = "muster.sealed-kept";

export const forgetEncryptedKept = () => writeJson(NAME, undefined);

/** All entries share one encrypted item, so that not even their names show. */
export async function encryptedKept(key: CryptoKey): Promise<Kept> {
  async function read() {
    const stored = readJson(NAME);
    const opened = stored && (await decrypt(key, NAME, stored).catch(() => undefined));
    return new Map(Object.entries(opened ?? {}));
  }
  const entries = await read();
  let writing = Promise.resolve();

  /** Each write starts from what is stored, so that it keeps another tab's entries. */
  function change(apply: (entries: Map<string, unknown>) => void) {
    apply(entries);
    writing = writing.then(async () => {
      const stored = await read();
      apply(stored);
      writeJson(NAME, stored.size ? await encrypt(key, NAME, Object.fromEntries(stored)) : undefined);
    });
  }

  return {
    get: (name) => entries.get(name),
    set: (name, value) => change((each) => (value === undefined ? each.delete(name) : each.set(name, value))),
    forgetRecord: (id) =>
      change((each) => {
        for (const name of each.keys()) if (name.startsWith(`${id}.`)) each.delete(name);
      }),
  };
}
