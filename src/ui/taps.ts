const TOUCH_MS = 300;
const TOUCH_PX = 40;
/** The longest gap that a desktop counts as a double click by default. */
const DOUBLE_CLICK_MS = 500;
/** A finger that travels further was scrolling or dragging. */
const DRAG_PX = 12;

const ACTS = "button, a, summary, label, dialog, [type=checkbox], [type=radio], [role=application]";
const TEXT_BOXES = "textarea, select, input:not([type=checkbox], [type=radio])";
/** Steppers are meant to be tapped again and again, and a double tap in a text box selects a word. */
const REPEATS = `[data-repeats], ${TEXT_BOXES}`;

/** The controls of play, which answer as the finger lifts. */
const PROMPT = "footer button, .pad > button, [role=application]";
/** A finger that rests longer may be asking for the system's own menu. */
const LONG_PRESS_MS = 450;

const distance = (one: MouseEvent, other: MouseEvent) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
const lands = ({ target }: Event, selector: string) =>
  target instanceof Element && Boolean(target.closest(selector));

/**
 * Before a touch's click the browser acts out a mouse, with hit tests and a move of the focus, which takes a quarter
 * of a tap's time. A control of play needs none of that. A touch that stops a scroll cannot be cancelled, and is no tap.
 */
function clickAtOnce(touchEnd: TouchEvent, { target, clientX, clientY }: PointerEvent) {
  const control = target instanceof Element ? target.closest(PROMPT) : null;
  const typing = document.activeElement?.matches(TEXT_BOXES);
  if (!control || control.matches(":disabled") || typing || !touchEnd.cancelable || touchEnd.touches.length)
    return;
  touchEnd.preventDefault();
  control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, clientX, clientY }));
}

/**
 * Makes a double tap or a double click one act, on every screen. The first tap may have put another control
 * under the finger, so the second is judged by its time and place, not by what it lands on.
 */
export function ignoreSecondTaps() {
  let acted: PointerEvent | undefined;
  let pressed: PointerEvent | undefined;
  let ignoring = false;
  const follows = (event: MouseEvent, withinMs: number) =>
    acted !== undefined &&
    acted.pointerType === pressed?.pointerType &&
    event.timeStamp - acted.timeStamp < withinMs &&
    distance(event, acted) <= TOUCH_PX &&
    !lands(event, REPEATS);
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, listener, { capture: true, passive: false });

  listen("pointerdown", (event) => {
    pressed = event.isPrimary ? event : undefined;
    ignoring = event.pointerType !== "mouse" && follows(event, TOUCH_MS);
  });
  listen("mousedown", (event) => {
    const byMouse = pressed?.pointerType === "mouse";
    if (byMouse) ignoring = event.detail > 1 && follows(event, DOUBLE_CLICK_MS);
    // The focus stays where the first tap put it.
    if (ignoring) event.preventDefault();
  });
  listen("pointerup", (event) => {
    const tapped = pressed && distance(event, pressed) <= DRAG_PX;
    if (tapped && ignoring) {
      // A board reads pointer events, not clicks, so it is told that this gesture came to nothing.
      event.stopPropagation();
      event.target?.dispatchEvent(new PointerEvent("pointercancel", event));
    } else acted = tapped && lands(event, ACTS) && !lands(event, REPEATS) ? event : undefined;
  });
  listen("touchend", (event) => {
    if (
      acted &&
      pressed &&
      event.timeStamp - pressed.timeStamp < LONG_PRESS_MS &&
      acted.timeStamp > pressed.timeStamp
    )
      clickAtOnce(event, acted);
  });
  listen("click", (event) => {
    // A key's click counts no presses.
    if (!ignoring || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  });
}
