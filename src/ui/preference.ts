import { type Signal, signal, untracked } from "@preact/signals";

export type Preference<T> = { value: T; peek: () => T };

function remembered(key: string, standard: boolean | number) {
  const setting = signal(standard);
  function read() {
    const stored = localStorage.getItem(key);
    if (stored && typeof standard === "boolean") setting.value = stored === "on";
    else setting.value = stored && Number.isFinite(Number(stored)) ? Number(stored) : standard;
  }
  try {
    read();
    setting.subscribe((value) => {
      if (value === standard) localStorage.removeItem(key);
      else localStorage.setItem(key, value === true ? "on" : String(value));
    });
    addEventListener("storage", read);
  } catch {}
  return setting;
}

/** A setting that this device remembers, in every tab. Where web storage is blocked it lasts until the page closes. */
export function preference(name: string, standard: boolean): Preference<boolean>;
export function preference(name: string, standard: number): Preference<number>;
export function preference(name: string, standard: boolean | number) {
  let known: Signal<boolean | number> | undefined;
  // The first use of web storage blocks the page, so it waits until the setting is wanted.
  const setting = () => (known ??= untracked(() => remembered(`muster.${name}`, standard)));
  return {
    get value() {
      return setting().value;
    },
    set value(next) {
      setting().value = next;
    },
    peek: () => setting().peek(),
  };
}
