import { effect } from "@preact/signals";
import { dequal } from "dequal";
import { asResult } from "../../../sheet/editor";
import { showProblem } from "../../../ui/notice";
import type { Followed, Phone } from "../records";

const LABEL = "The app played";
/** Longer than the scene's own screen takes, so that one in another tab plays first. */
const WAIT_MS = 1500;

/** Storage drops undefined fields. */
const stored = (value: unknown) => JSON.parse(JSON.stringify(value));

/**
 * Plays the app's sides while a seat is joined and the owner is on another screen. The scene's own screen plays them
 * otherwise, and only there is the app told to go on after an Undo. Returns what stops it.
 */
export const playAppSides = (phone: Phone, scene: Followed, isAwaited: () => boolean) =>
  effect(() => {
    const held = scene.held.value;
    const app = held?.rules?.scene?.app;
    if (!held || !app) return;
    const { record, kind } = held;
    const { row, value } = record.stored.value;
    if (row.binned || row.redo?.length || !app.plays(value) || !isAwaited()) return;
    let stopped = false;
    const wait = () => setTimeout(() => play().catch(showProblem), WAIT_MS);
    let timer = wait();
    async function play() {
      if (phone.shows?.(record.id)) {
        timer = wait();
        return;
      }
      const planned = record.value.peek();
      const made = await app?.step(planned);
      if (!made || stopped) return;
      await record.change(LABEL, (latest) =>
        dequal(stored(latest), stored(planned))
          ? asResult(made, LABEL, kind.turnOf?.(made.after))
          : { value: latest },
      ).saved;
    }
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  });
