/**
 * Plays one stage of the flow as a user would. It runs inside the page and is sent as text, so it uses nothing
 * from outside itself. For a real click, key or picture it returns a request, and the driver calls `carryOn`.
 */
export function playStage(stagesFor, name, given) {
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(`CSP: ${event.violatedDirective}`));

  const pause = (ms = 50) => new Promise((resolve) => setTimeout(resolve, ms));
  let reply;
  const nextRequest = () => new Promise((resolve) => (reply = resolve));
  const ask = (request) =>
    new Promise((resolve) => {
      window.carryOn = () => {
        pause().then(resolve);
        return nextRequest();
      };
      reply(request);
    });

  const dialogs = () => [...document.querySelectorAll("dialog")];
  const front = () => dialogs().at(-1) ?? document.body;
  async function until(what, look) {
    for (const end = Date.now() + 20_000; Date.now() < end; await pause()) {
      const found = look();
      if (found) return found;
    }
    throw new Error(
      `Waited in vain for ${what}. The screen says: ${front().textContent.trim().slice(0, 600)}`,
    );
  }
  const nameOf = (element) =>
    (element.getAttribute("aria-label") ?? (element.labels?.[0] ?? element).textContent).trim();
  const fits = (name, text) => (name.test ? name.test(text) : name === text);
  const find = (name, selector = "button, input, textarea") =>
    until(name, () =>
      [...front().querySelectorAll(selector)].find((each) => !each.disabled && fits(name, nameOf(each))),
    );
  function centreOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }
  /** Waits for scrolling, sliding and rising to end. */
  async function settled(element) {
    for (let before; before !== String(centreOf(element)); await pause(120))
      before = String(centreOf(element));
    return centreOf(element);
  }
  let clicked = { point: [0, 0], at: 0 };
  async function clickAt(point) {
    // The app ignores a double click's second click, and Firefox and WebKit count clicks by the clock.
    if (Math.hypot(point[0] - clicked.point[0], point[1] - clicked.point[1]) < 50)
      await pause(clicked.at + 550 - Date.now());
    await ask({ click: point.map(Math.round) });
    clicked = { point, at: Date.now() };
  }
  /** Looks again if the control was drawn anew, or is still covered. */
  async function tap(name, selector) {
    for (let tries = 0; tries < 10; tries++) {
      const control = await find(name, selector);
      const isAt = (point) => control.contains(document.elementFromPoint(...point));
      if (!isAt(centreOf(control))) control.scrollIntoView({ block: "center" });
      const point = await settled(control);
      if (isAt(point)) return clickAt(point);
    }
    throw new Error(`${name} is covered.`);
  }
  async function picture() {
    await pause(600);
    await ask({ picture: true });
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) errors.push("The page scrolls sideways.");
  }

  const user = {
    until,
    find,
    dialogs,
    centreOf,
    settled,
    clickAt,
    tap,
    picture,
    press: (...keys) => ask({ keys }),
    sees: (text) => until(text, () => document.body.textContent.match(text)?.[0]),
    focusIsOn: (name) => until(`the focus on ${name}`, () => fits(name, nameOf(document.activeElement))),
    async type(name, value) {
      Object.assign(await find(name), { value }).dispatchEvent(new InputEvent("input", { bubbles: true }));
      await pause();
    },
    async go(address) {
      location.hash = address;
      await pause();
    },
  };
  const first = nextRequest();
  stagesFor(user)
    [name](given)
    .catch((error) => void errors.push(error.message))
    .then((result) => picture().then(() => reply({ errors, result })));
  return first;
}
