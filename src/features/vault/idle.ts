import { preference } from "../../ui/preference";

export const idleMinutes = preference("idleMinutes", 10);
export const backgroundMinutes = preference("backgroundMinutes", 1);

const MINUTE_MS = 60_000;
const CHECK_MS = 1000;
/** How far the two clocks may drift apart, as when the network corrects the time. */
const DRIFT_MS = 2000;

/** The wall clock goes on while a phone sleeps, but can be set. The steady one cannot be set, but stops in sleep. */
const clocks = () => ({ wall: Date.now(), steady: performance.now() });
type Moment = ReturnType<typeof clocks>;

function hasPassed(minutes: number, since: Moment) {
  const now = clocks();
  const [wall, steady] = [now.wall - since.wall, now.steady - since.steady];
  // A clock that was set back hides how long it has been.
  return wall < steady - DRIFT_MS || Math.max(wall, steady) >= minutes * MINUTE_MS;
}

/** Calls `lock` once the app has been left alone or in the background for too long. Returns the way to stop. */
export function whenLeftAlone(lock: () => void) {
  let activeAt = clocks();
  let hiddenAt = document.hidden ? activeAt : undefined;
  const check = () => {
    if (
      hasPassed(idleMinutes.peek(), activeAt) ||
      (hiddenAt && hasPassed(backgroundMinutes.peek(), hiddenAt))
    )
      lock();
  };
  // Timers stop while a phone sleeps, so the clocks are read before any activity counts.
  const onActivity = () => {
    check();
    activeAt = clocks();
    hiddenAt = document.hidden ? (hiddenAt ?? activeAt) : undefined;
    check();
  };
  const listening = new AbortController();
  for (const event of ["pointerdown", "keydown", "input", "wheel", "visibilitychange"])
    document.addEventListener(event, onActivity, { capture: true, passive: true, signal: listening.signal });
  // A page kept for the Back button would keep its key.
  addEventListener("pagehide", lock, { signal: listening.signal });
  const timer = setInterval(check, CHECK_MS);
  return () => {
    listening.abort();
    clearInterval(timer);
  };
}
