// A user who taps at random, and what she must never see. It knows the page alone, and nothing of the app.

const CONTROLS =
  "button, a[href^='#'], summary, select, textarea, input:not([type=file]), [role=application]";
const NUMBERS = [
  "0",
  "1",
  "2",
  "7",
  "12",
  "15",
  "30",
  "99",
  "1000",
  "-1",
  "-40",
  "1.5",
  "1e9",
  "9".repeat(20),
];
const TEXTS = [
  "",
  " ",
  "2d+1",
  "99d",
  "777777",
  "FFFFFF",
  "a/0",
  "<b>“Ж”</b> 🐌",
  "constructor",
  "__proto__",
];
const LONG = "long ".repeat(300);
const MAP_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "n", "p"];

/** Leaked values, the error screen, a schema's refusal, and a bug's message shown as if it were a rule's. */
const FAULTS =
  /NaN|undefined|Infinity|\[object|\[native code|This screen (failed|did not load)|The field “|The record (has a|is not of|is missing)|There is no act|cannot use the value|Cannot (read|destructure|convert)|is not (a function|iterable)|Invalid array length|call stack/;

/** The dialog in front, or else the page. */
const front = () => [...document.querySelectorAll("dialog")].at(-1) ?? document.body;

function isFolded(element) {
  const around = element.matches("summary") ? element.parentElement.parentElement : element;
  return Boolean(around.closest("details:not([open])"));
}

const isUsable = (element) =>
  !element.disabled &&
  !element.readOnly &&
  !element.closest("[hidden], [inert], fieldset[disabled]") &&
  !isFolded(element);

export const controls = () => [...front().querySelectorAll(CONTROLS)].filter(isUsable);

export const nameOf = (element) =>
  (element.getAttribute("aria-label") ?? (element.labels?.[0] ?? element).textContent).trim().slice(0, 50);

/** What is wrong with the screen, if anything. */
export function faultOnScreen() {
  const labels = [...document.querySelectorAll("[aria-label], input")].map(
    (element) => element.getAttribute("aria-label") ?? element.value,
  );
  const text = [document.body.textContent, ...labels].join(" ");
  const at = text.search(FAULTS);
  if (at >= 0) return `The screen says: ${text.slice(Math.max(0, at - 60), at + 120)}`;
  return controls().length ? undefined : "The screen has no way on.";
}

/** `below(n)` gives a whole number under n. `weigh` says how much a control attracts, and 0 forbids it. */
export function tapper(below, weigh) {
  const oneOf = (items) => items[below(items.length)];
  const tapped = new Map();
  // Twenty keys of a pad, or the same button on six figures, count as one.
  const groupOf = (element) => nameOf(element).replace(/[\d+−-]+/g, "");

  /** Prefers what has been tapped least, so that a walk gets further than the first screen. */
  function choose() {
    const groups = new Map();
    for (const element of controls()) {
      const group = groupOf(element);
      if (weigh(element)) groups.set(group, [...(groups.get(group) ?? []), element]);
    }
    const weights = [...groups].map(([group, [first]]) =>
      Math.ceil((weigh(first) * 20) / Math.min(5, 1 + (tapped.get(group) ?? 0))),
    );
    let left = below(weights.reduce((sum, weight) => sum + weight, 0));
    for (const [index, [group, elements]] of [...groups].entries()) {
      left -= weights[index];
      if (left >= 0) continue;
      tapped.set(group, (tapped.get(group) ?? 0) + 1);
      return oneOf(elements);
    }
  }

  const send = (element, type) => element.dispatchEvent(new Event(type, { bubbles: true }));
  const press = (element, key) =>
    element.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));

  function textFor(box) {
    if (box.matches("select"))
      return oneOf([...box.options].filter(({ disabled }) => !disabled))?.value ?? "";
    const numeric = box.matches("[inputmode=numeric], [inputmode=decimal]") ? below(5) : !below(3);
    const text = oneOf(numeric ? NUMBERS : [...TEXTS, LONG]);
    return box.maxLength > 0 ? text.slice(0, box.maxLength) : text;
  }

  /** The next thing to do: its description, and its events, between which the screen must be drawn. */
  return function next() {
    const element = choose();
    if (!element) return undefined;
    const name = nameOf(element);
    const focus = () => element.focus();
    if (element.matches("[role=application]")) {
      const keys = [...Array.from({ length: 1 + below(3) }, () => oneOf(MAP_KEYS)), "Enter"];
      return { says: `${name}: ${keys}`, events: [focus, ...keys.map((key) => () => press(element, key))] };
    }
    if (!element.matches("select, textarea, input:not([type=checkbox], [type=radio])"))
      return { says: name, element, events: [focus, () => element.isConnected && element.click()] };
    const text = textFor(element);
    function enter() {
      if (!element.isConnected) return;
      element.value = text;
      send(element, "input");
      send(element, "change");
    }
    return { says: `${name} ← ${JSON.stringify(text.slice(0, 24))}`, events: [focus, enter] };
  };
}
