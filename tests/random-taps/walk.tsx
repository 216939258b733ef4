// One seeded walk through the real app, from one record.
import { act, cleanup, render } from "@testing-library/preact";
import { expect, onTestFinished, vi } from "vitest";
import { App } from "../../src/app/App";
import { recordLink, store } from "../../src/features/storage";
import { seededDie } from "../../src/rules/seeded";
import { UNDO_DEPTH } from "../../src/store/history/stacks";
import { OpenRecord } from "../../src/store/records/open-record";
import { remountRoute } from "../../src/ui/navigation";
import { readRecord, settle } from "../support/harness";
import { controls, faultOnScreen, nameOf, tapper } from "./tapper";

/** These need a network, a printer or a slow key, or lock the record or take it away. Their own tests cover them. */
const AVOIDED =
  /^(Invite|Lock|Print|Delete|Hide|Reveal|Archive|Export|Send|Share|Save|Download|Copy|Scan|Change pass|Show$)/;
/** How many taps a walk spends on another screen before it comes back. */
const TAPS_AWAY = 6;

function weigh(element) {
  if (AVOIDED.test(nameOf(element))) return 0;
  if (element.matches("[role=application], .main-action *, .next-act *")) return 30;
  if (element.matches(".primary")) return 12;
  return element.matches("a, header *, .dialog-head *") ? 1 : 4;
}

/** Seeds the app's dice and ids, and gives the walk's own numbers. */
export function seedChance(seed) {
  const [app, own] = [seededDie(seed), seededDie(~seed)];
  vi.spyOn(crypto, "getRandomValues").mockImplementation((array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (const index of bytes.keys()) bytes[index] = app(256) - 1;
    return array;
  });
  return (count) => (count ? own(Math.min(count, 2 ** 16)) - 1 : 0);
}

function watchErrors() {
  const errors = [];
  const note = (thrown) => errors.push(thrown.error ?? thrown);
  process.on("unhandledRejection", note).on("uncaughtException", note);
  addEventListener("error", note);
  onTestFinished(() => {
    process.off("unhandledRejection", note).off("uncaughtException", note);
    removeEventListener("error", note);
  });
  return errors;
}

/** Notes each change that Undo is not meant to take back. */
function watchLasting() {
  const seen = { lasting: false };
  const { changeWith } = OpenRecord.prototype;
  vi.spyOn(OpenRecord.prototype, "changeWith").mockImplementation(function (...given) {
    const made = changeWith.apply(this, given);
    seen.lasting ||= Boolean(given[3]?.untracked) || made.results.some((result) => result?.final);
    return made;
  });
  return seen;
}

/** Gives the way to wait for a screen. happy-dom takes replaceState for a change of address, so this follows the address itself. */
function followScreens() {
  let shown = location.hash;
  const replaceState = history.replaceState.bind(history);
  vi.spyOn(history, "replaceState").mockImplementation((...given) => {
    const followed = shown === location.hash;
    replaceState(...given);
    if (followed) shown = location.hash;
  });
  return async function drawn() {
    for (let before = null, quiet = 0; quiet < 2; ) {
      if (shown !== location.hash) {
        shown = location.hash;
        await act(remountRoute);
      }
      // A refused Undo is no fault, so this asks what is held up, and not whether all went through.
      await settle();
      expect(store.stalled.peek().length, "records that will not save").toBe(0);
      await vi.dynamicImportSettled();
      const now = document.body.textContent;
      quiet = now === before ? quiet + 1 : 0;
      before = now;
    }
    await vi
      .waitUntil(() => act(() => {}).then(() => controls().length), { timeout: 5000, interval: 5 })
      .catch(() => {});
  };
}

/** Undoes all that can be undone. Resolves to false if another record's later step stands in the way. */
async function undoAll(record) {
  try {
    while (await record.stepHistory("undo"));
    return true;
  } catch (error) {
    if (!error.message.endsWith("Undo its other steps first.")) throw error;
    return false;
  }
}

/** Taps about a stored record. A failure names every tap. */
export async function walk(id, { below, taps, editing, title }) {
  const errors = watchErrors();
  const changes = watchLasting();
  const drawn = followScreens();
  const next = tapper(below, weigh);
  const collection = await store.collectionOf(id);
  const done = [];
  let start = (await readRecord(id)).value;
  let home = "";
  let away = 0;

  async function open() {
    cleanup();
    const link = recordLink(collection, { id });
    link.onClick?.(new MouseEvent("click"));
    home = link.href;
    history.replaceState(done.length ? null : { editing }, "", home);
    remountRoute();
    render(<App />);
  }
  const tapOn = (name) => () =>
    controls()
      .find((each) => nameOf(each).startsWith(name))
      ?.click();
  function choose() {
    away = location.hash === home ? 0 : away + 1;
    const luck = below(40);
    if (luck === 0 || away > TAPS_AWAY) return { says: "(reopen)", events: [open] };
    if (luck < 4) return { says: "(Undo)", events: [tapOn("Undo")] };
    if (luck < 6) return { says: "(Undo, Redo)", events: [tapOn("Undo"), drawn, tapOn("Redo")] };
    return next() ?? { says: "(reopen)", events: [open] };
  }

  try {
    await open();
    await drawn();
    while (done.length < taps) {
      const { says, events } = choose();
      done.push(says);
      for (const event of events) await (event === drawn ? drawn() : act(event));
      await drawn();
      if (errors.length) throw errors[0];
      expect(faultOnScreen()).toBeUndefined();
      // Reading checks the stored value against its schema.
      const { row, value } = await (await store.collectionOf(id)).read(id);
      if (changes.lasting || row.undo.length >= UNDO_DEPTH) start = row.undo.length ? undefined : value;
      changes.lasting = false;
    }
    done.push("(undo everything)");
    const record = await (await store.collectionOf(id)).open(id);
    const undone = await undoAll(record).finally(() => record.release());
    await drawn();
    expect(faultOnScreen()).toBeUndefined();
    if (undone && start) expect((await readRecord(id)).value).toEqual(start);
  } catch (error) {
    error.message = `${error.message}\n${title}, after: ${done.join(" | ")}`;
    throw error;
  }
}
