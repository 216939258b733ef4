/**
 * The main flow, run inside the page so that any driver can take it. It is sent as text, so it uses
 * nothing from outside itself. The page is reloaded between stages.
 */
export async function runStage(stage) {
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(`CSP: ${event.violatedDirective}`));

  const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
  const front = () => document.querySelector("dialog") ?? document.body;
  async function until(what, look) {
    for (const end = Date.now() + 20_000; Date.now() < end; await pause()) {
      const found = look();
      if (found) return found;
    }
    throw new Error(`Waited in vain for ${what}. The screen says: ${front().textContent.slice(0, 600)}`);
  }
  const nameOf = (element) =>
    (element.getAttribute("aria-label") ?? (element.labels?.[0] ?? element).textContent).trim();
  const fits = (name, text) => (name.test ? name.test(text) : name === text);
  const find = (selector, name) =>
    until(name, () =>
      [...front().querySelectorAll(selector)].find((each) => !each.disabled && fits(name, nameOf(each))),
    );
  const sees = (text) => until(text, () => document.body.textContent.match(text)?.[0]);
  async function tap(name) {
    (await find("button", name)).click();
    await pause();
  }
  const box = (name) => find("input, textarea", name);
  async function type(name, value) {
    Object.assign(await box(name), { value }).dispatchEvent(new InputEvent("input", { bubbles: true }));
    await pause();
  }
  async function go(address) {
    location.hash = address;
    await pause();
  }
  const saved = () => sees(/Saved/);
  async function openExample(name) {
    await go("#/");
    await tap("New");
    await tap(`Try an example: ${name}`);
    await saved();
  }
  const passphrase = "amber heron quietly rows";

  const stages = {
    async "make a warrior, take hits and undo"() {
      await sees("Ready offline");
      await go("#/new/melee");
      await type("Name", "Kleon");
      await tap("Done");
      for (const [hits, left] of [
        ["2", 10],
        ["1", 9],
      ]) {
        await tap("Take hits");
        (await box("Past armour")).click();
        await pause();
        await tap(hits);
        await sees(`Strength ${left} of 12`);
      }
      await tap("Undo");
      await sees("Strength 10 of 12");
      await saved();
    },
    async "find him after a reload, and read his share code"() {
      await sees("Strength 10 of 12");
      await tap("More");
      await tap("Send");
      const copied = new Promise((resolve) => {
        navigator.clipboard.writeText = async (text) => resolve(text);
      });
      (await box("Code")).click();
      await tap("Copy");
      const code = await copied;
      await tap("Close");
      await go("#/receive");
      await type("Code or link", code);
      await tap("Read the code");
      await sees("already here");
    },
    async "play a Tartars turn"() {
      await go("#/new/tartars");
      await tap(/^Open/);
      await tap("Roll and start");
      await sees("Round 1");
      const main = () => document.querySelector(".main-action button")?.textContent;
      for (let taps = 0; taps < 20 && !document.body.textContent.includes("Round 2"); taps++) {
        const step = await until("the next step", main);
        await tap(step === "Done moving" ? "Move all for me" : step);
      }
      await sees("Round 2");
      await saved();
    },
    async "use a Traveller power"() {
      await openExample("a trained psion");
      const free = Number.parseInt(await sees(/\d+(?= points free)/), 10);
      await tap(/: costs 3$/);
      await tap("Use");
      await sees(`· ${free - 3} points? free`);
      await saved();
    },
    async "set up the referee, write a note, lock and unlock"() {
      await go("#/referee");
      await type("Passphrase", passphrase);
      await type("Passphrase again", passphrase);
      await tap("Set passphrase");
      await tap("Continue");
      await type("Notes", "The duke is a psion.");
      await tap("Lock");
      await find("button", "Unlock");
      if (document.body.innerHTML.includes("duke")) throw new Error("The note shows while locked.");
      await type("Passphrase", passphrase);
      await tap("Unlock");
      const notes = await box("Notes");
      await until("the note", () => notes.value === "The duke is a psion.");
    },
  };

  if (!stage) return Object.keys(stages);
  await stages[stage]().catch((error) => errors.push(error.message));
  // Lets transitions end before the screenshot.
  await new Promise((resolve) => setTimeout(resolve, 600));
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) errors.push("The page scrolls sideways.");
  return errors;
}
