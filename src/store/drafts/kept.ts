import { readJson, webStorageKeys, writeJson } from "../web-storage";

/** What belongs to this phone alone, such as text half entered. A name that is about a record starts with its id. */
export type Kept = {
  get: (name: string) => unknown;
  /** Setting `undefined` forgets. */
  set: (name: string, value: unknown) => void;
  forgetRecord: (id: string) => void;
};

const PREFIX = "muster.kept.";

export const plainKept: Kept = {
  get: (name) => readJson(PREFIX + name),
  set: (name, value) => writeJson(PREFIX + name, value),
  forgetRecord(id) {
    for (const key of webStorageKeys(`${PREFIX}${id}.`)) writeJson(key, undefined);
  },
};
