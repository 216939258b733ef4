import { type Signal, signal } from "@preact/signals";

/** A setting that this device remembers. Where web storage is blocked it lasts until the page closes. */
export function preference(name: string, standard: boolean): Signal<boolean>;
export function preference(name: string, standard: number): Signal<number>;
export function preference(name: string, standard: boolean | number) {
  const key = `muster.${name}`;
  const setting = signal(standard);
  try {
    const stored = localStorage.getItem(key);
    if (stored && typeof standard === "boolean") setting.value = stored === "on";
    else if (stored && Number.isFinite(Number(stored))) setting.value = Number(stored);
    setting.subscribe((value) => {
      if (value === standard) localStorage.removeItem(key);
      else localStorage.setItem(key, value === true ? "on" : String(value));
    });
  } catch {}
  return setting;
}
