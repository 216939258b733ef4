const IDLE_MS = 300;
/** A tab in the background paints nothing, so the wait has a limit. */
const FRAME_LIMIT_MS = 200;

export const afterPaint = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, FRAME_LIMIT_MS);
  });

/** Waits long enough for a screen to be drawn first. Safari has no `requestIdleCallback`. */
export const whenIdle = () => new Promise((resolve) => setTimeout(resolve, IDLE_MS));
