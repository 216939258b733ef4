import { effect, signal } from "@preact/signals";

/** A switch that this device remembers. Where web storage is blocked it lasts until the page closes. */
export function preference(name: string) {
  const key = `muster.${name}`;
  const on = signal(false);
  try {
    on.value = localStorage.getItem(key) === "on";
    effect(() => (on.value ? localStorage.setItem(key, "on") : localStorage.removeItem(key)));
  } catch {}
  return on;
}
