import { options } from "preact";

/** Slow storage must not keep a tap from showing. */
const LONGEST_MS = 50;

let sending: Promise<unknown> | undefined;

/** Keeps the screen from being drawn until a change is saved and its letters have left, since other phones wait for those. */
export function sendFirst<T>(saved: Promise<T>) {
  sending ??= new Promise((resolve) => {
    const soon = () => setTimeout(resolve);
    saved.then(soon, soon);
    setTimeout(resolve, LONGEST_MS);
  }).then(() => {
    sending = undefined;
  });
  return saved;
}

export function drawAfterSending() {
  options.debounceRendering ??= (draw) => queueMicrotask(() => (sending ? sending.then(draw) : draw()));
}
