import type { Camera } from "./camera";

/** A mouse that has moved further than this, in pixels, is dragging and not clicking. */
const SLOP = 5;

/** Adds what native scrolling lacks: mouse drag, pinch and Ctrl+wheel. Returns a function that removes them. */
export function listen(pane: HTMLElement, camera: Camera): () => void {
  const stop = new AbortController();
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ) => pane.addEventListener(name, handle, { signal: stop.signal, passive: false, capture: true });

  let grip: { x: number; y: number; left: number; top: number } | undefined;
  let dragged = false;
  on("pointerdown", ({ pointerType, button, clientX: x, clientY: y }) => {
    dragged = false;
    grip =
      pointerType === "mouse" && button === 0
        ? { x, y, left: pane.scrollLeft, top: pane.scrollTop }
        : undefined;
  });
  on("pointermove", ({ buttons, clientX, clientY, pointerId }) => {
    if (!buttons) grip = undefined;
    if (!grip) return;
    dragged ||= Math.hypot(clientX - grip.x, clientY - grip.y) > SLOP;
    if (!dragged) return;
    pane.setPointerCapture(pointerId);
    pane.scrollTo(grip.left + grip.x - clientX, grip.top + grip.y - clientY);
  });
  on("click", (event) => {
    if (dragged) event.stopPropagation();
    dragged = false;
  });

  // A plain wheel scrolls. A trackpad's pinch arrives as a wheel with Ctrl held.
  on("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    camera.zoom(Math.exp(Math.max(-25, Math.min(-event.deltaY, 25)) / 100), [event.clientX, event.clientY]);
  });

  let spread = 0;
  const pinch = (event: TouchEvent) => {
    const [a, b] = event.touches;
    if (!a || !b) return;
    if (event.cancelable) event.preventDefault();
    const now = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (event.type === "touchmove" && spread)
      camera.zoom(now / spread, [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2]);
    spread = now;
  };
  on("touchstart", pinch);
  on("touchmove", pinch);

  return () => stop.abort();
}
