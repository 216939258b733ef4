import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game, Order, Side } from "../../rules/tartars/schema";
import { filled } from "../../rules/tartars/setup";
import { ENDINGS } from "../../rules/tartars/victory";
import { holder, type View, viewFor } from "../../rules/tartars/view";
import { turnText } from "../../rules/tartars/words";
import { roller } from "../../sheet/dice/roll";
import type { Edit } from "../../sheet/edit";
import type { SheetProps } from "../../sheet/kind";
import { MainAction } from "../../ui/MainAction";
import { notice } from "../../ui/notice";
import { Curtain } from "./Curtain";
import { NewGame } from "./NewGame";
import { Round } from "./Round";
import { Setup } from "./Setup";
import { Sheets } from "./Sheets";
import "./tartars.css";

function headline(view: View) {
  if (view.step === "choose" || view.step === "setup") return "";
  if (view.result !== "playing") return `${ENDINGS[view.result].title}.`;
  return view.curtain ? "The curtain is down." : `${turnText(view)}.`;
}

export function GameSheet(props: SheetProps<Game>) {
  const view = viewFor(props.value, holder(props.value));
  return (
    <>
      <Stage {...props} view={view} />
      {/* Each turn is drawn afresh, and a live region that is itself new says nothing. */}
      <p class="unseen" aria-live="polite">
        {headline(view)}
      </p>
    </>
  );
}

function Stage({ value, view, edit, editing, setEditing }: SheetProps<Game> & { view: View }) {
  const act: Edit<Game> = (label, change, options) => edit(label, change, { ...options, quiet: true });
  const play = { view, edit, act, roll: roller(value, act) };
  const underWay = view.step !== "choose" && view.step !== "setup";

  // Ranges on a physical board are public, and often the same next turn.
  const earlier = useRef<Record<Side, Order[]>>({ tartars: [], martyrs: [] }).current;
  const wasUnderWay = useRef(underWay);
  useLayoutEffect(() => {
    if (underWay && !wasUnderWay.current) setEditing(false);
    if (!underWay) Object.assign(earlier, { tartars: [], martyrs: [] });
    wasUnderWay.current = underWay;
  }, [underWay]);
  useLayoutEffect(() => {
    if (view.orders.length) earlier[view.turn] = view.orders;
  }, [view.orders]);
  // The slip may hold a side's numbers, even when another tab drops the curtain.
  useLayoutEffect(() => {
    if (view.way === "pass") notice.value = undefined;
  }, [view.shows.tartars, view.shows.martyrs]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [view.curtain, view.turn, view.step === "declare" && !view.onScreen ? "move" : view.step]);

  if (view.curtain) return <Curtain {...play} />;
  if (view.step === "choose") return <NewGame {...play} />;
  if (view.step === "setup") return <Setup {...play} filled={filled(value)} />;
  if (!editing) return <Round key={`${view.round} ${view.turn}`} {...play} earlier={earlier[view.turn]} />;
  return (
    <div class="stack">
      <p class="soft">Tap a number to correct it, even for the fallen. The log notes each correction.</p>
      <div class="columns">
        <Sheets {...play} correcting />
      </div>
      <MainAction onClick={() => setEditing(false)}>Play</MainAction>
    </div>
  );
}
