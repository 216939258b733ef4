import { dequal } from "dequal";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { appStep, appToPlay } from "../../../../rules/melee/arena/opponent/step";
import { onMap } from "../../../../rules/melee/arena/settle";
import { stageOf } from "../../../../rules/melee/arena/stage";
import type { Fight } from "../../../../rules/melee/fight/schema";
import { withTickets } from "../../../../rules/melee/fight/tickets";
import { rollTheRest } from "../../../../sheet/dice/roll";
import type { Edit } from "../../../../sheet/edit";
import { useRecords } from "../../../../sheet/records";
import { showProblem } from "../../../../ui/notice";
import type { Button } from "../play/step";
import type { ArenaProps } from "../props";

/** How long the last result stays in the strip before the app plays on. Until all have moved, there is little to read. */
const readingMs = (fight: Fight) => ("side" in stageOf(fight) ? 300 : 800);
/** How long it plans before the screen has a turn. */
const SLICE_MS = 8;
/** Only the tab that plays a step shows its result, so the one in use gets this head start. */
const HEAD_START_MS = 400;

const sleep = (ms?: number) => new Promise((resolve) => setTimeout(resolve, ms));
const plain = (fight: Fight) => JSON.parse(JSON.stringify(onMap(withTickets(fight))));

/** Plays one step, unless the fight has moved on meanwhile, here or in another tab. It is false if the step was refused. */
async function play(fight: Fight, side: number, edit: Edit<Fight>, signal: AbortSignal, undone: boolean) {
  const shown = sleep(readingMs(onMap(fight)));
  const step = appStep(fight, side, (procedure) => rollTheRest(procedure, []));
  let next: ReturnType<typeof step.next>;
  do {
    // A tab in the background has no screen to freeze, and slow timers.
    if (!document.hidden) await sleep();
    if (signal.aborted) return;
    const until = performance.now() + SLICE_MS;
    do next = step.next();
    while (!next.done && performance.now() < until);
  } while (!next.done);
  const { idle, ...made } = next.value;
  if (!idle) await shown;
  if (signal.aborted) return;
  const isPlanned = (latest: Fight) =>
    latest === fight || (latest.arena && dequal(plain(latest), plain(fight)));
  return edit("The app played", (latest) => (isPlanned(latest) ? made : latest), {
    checkedLater: true,
    quiet: idle && !undone,
  }).saved;
}

/**
 * Plays the sides that are the app's. While the fight waits for one of them it supplies the main button, which pauses
 * it, and after an Undo tells it to go on.
 */
export function AppPlays({ fight, edit, onButton }: ArenaProps & { onButton: (button?: Button) => void }) {
  const { id, own } = useRecords();
  const [paused, setPaused] = useState(false);
  const [allowedAt, setAllowedAt] = useState<number>();
  const row = own?.stored.value.row;
  const side = useMemo(() => appToPlay(fight), [fight]);
  // A step to redo is stored, so the wait after an Undo holds over a reload and in every tab.
  const undone = Boolean(row?.redo?.length);
  const held = paused || (undone && allowedAt !== row?.revision);
  const plays = side !== undefined && !held && !own?.waiting.value;
  useEffect(() => {
    if (!plays) return;
    const stop = new AbortController();
    const { signal } = stop;
    const run = async () => (await play(fight, side, edit, signal, undone)) === false && setPaused(true);
    const inTurn = () => navigator.locks?.request(`opponent ${id}`, { signal }, run) ?? run();
    (document.hasFocus() ? inTurn() : sleep(HEAD_START_MS).then(inTurn)).catch((error) => {
      if (signal.aborted) return;
      showProblem(error);
      setPaused(true);
    });
    return () => stop.abort();
  }, [fight, plays]);
  const label = side && (held ? "Go on" : "Pause");
  useLayoutEffect(() => {
    function onClick() {
      setPaused(!held);
      setAllowedAt(own?.stored.peek().row.revision);
    }
    if (label) onButton({ label, onClick });
    return () => onButton();
  }, [label]);
  return null;
}
