import { type Signal, signal } from "@preact/signals";

/** A setting that this device remembers, in every tab. Where web storage is blocked it lasts until the page closes. */
export function preference(name: string, standard: boolean): Signal<boolean>;
export function preference(name: string, standard: number): Signal<number>;
export function preference(name: string, standard: boolean | number) {
  const key = `muster.${name}`;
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
