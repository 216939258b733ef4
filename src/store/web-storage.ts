/** Web storage can be blocked or full. Nothing in it is the only copy of a record, so that is no error. */
export function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const webStorageKeys = (prefix: string) =>
  (quietly(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));

export const readJson = (key: string) => quietly(() => JSON.parse(localStorage.getItem(key) ?? ""));

export const writeJson = (key: string, value: unknown) =>
  quietly(() =>
    value === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(value)),
  );
