import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { OWNER } from "../../rules/seat";
import type { actions } from "../../rules/tartars/actions";
import { curtained } from "../../rules/tartars/curtain";
import { hasGo } from "../../rules/tartars/paired";
import type { Game } from "../../rules/tartars/schema";
import { filled } from "../../rules/tartars/setup";
import { ENDINGS } from "../../rules/tartars/victory";
import { type View, view as viewOf } from "../../rules/tartars/view";
import { turnText } from "../../rules/tartars/words";
import type { SheetProps } from "../../sheet/kind";
import { RecordsContext } from "../../sheet/records";
import { MainAction } from "../../ui/bar";
import { InviteContext } from "../../ui/live";
import { Curtain, DropCurtain } from "./Curtain";
import { NewGame } from "./NewGame";
import type { Play } from "./props";
import { Round } from "./Round";
import { Setup } from "./Setup";
import { Sheets } from "./Sheets";
import { useEarlierOrders } from "./useEarlierOrders";
import { OtherPhone } from "./Waiting";
import "./sheets.css";
import "./turn.css";
import "./curtain.css";

type Props = SheetProps<Game, typeof actions>;

function headline(view: View) {
  if (view.step === "choose" || view.step === "setup") return "";
  if (view.result !== "playing") return `${ENDINGS[view.result].title}.`;
  return view.curtain ? "The curtain is down." : `${turnText(view)}.`;
}

export function GameSheet(props: Props) {
  const view = viewOf(props.value, OWNER);
  const [Invite, id] = [useContext(InviteContext), useContext(RecordsContext)?.id];
  const [inviting, setInviting] = useState(false);
  return (
    <>
      {view.paired && (
        <OtherPhone
          over={view.step === "over" && !props.editing}
          waiting={view.step !== "setup" && view.step !== "over" && !hasGo(view) && !props.editing}
        />
      )}
      <Stage {...props} view={view} onInvite={() => setInviting(true)} />
      {inviting && id && <Invite id={id} onClose={() => setInviting(false)} />}
      {/* A live region that is itself new says nothing, so this one outlasts the curtain. */}
      <p class="unseen" aria-live="polite">
        {headline(view)}
      </p>
    </>
  );
}

type StageProps = Props & { view: View; onInvite: () => void };

function Stage({ value, view, edit, act, curtain, editing, setEditing, onInvite }: StageProps) {
  const dropCurtain = curtained(value) && curtain.drop;
  const play: Play = { view, act, dropCurtain };
  const lift = () => {
    act("takePhone", {}, { untracked: true });
    curtain.lift();
  };
  const underWay = view.step !== "choose" && view.step !== "setup";

  const earlier = useEarlierOrders(view);
  const wasUnderWay = useRef(underWay);
  useLayoutEffect(() => {
    if (underWay && !wasUnderWay.current) setEditing(false);
    wasUnderWay.current = underWay;
  }, [underWay]);
  // A curtain is lifted for one turn only, even if another tab ends that turn and begins the next.
  useLayoutEffect(() => dropCurtain?.(), [view.round, view.turn]);
  useLayoutEffect(() => {
    if (view.curtain) dropCurtain?.();
  }, [view.curtain]);
  useEffect(() => {
    scrollTo(0, 0);
  }, [view.curtain, view.turn, view.step === "declare" && !view.onScreen ? "move" : view.step]);

  if (view.curtain) return <Curtain view={view} onLift={lift} />;
  if (view.step === "choose") return <NewGame {...play} edit={edit} onInvite={onInvite} />;
  if (view.step === "setup") return <Setup {...play} filled={filled(value)} />;
  if (!editing) return <Round {...play} earlier={earlier} />;
  return (
    <div class="stack">
      <div class="row">
        <p class="soft">Tap a number to correct it, even for the fallen. The log notes each correction.</p>
        <DropCurtain {...play} />
      </div>
      <div class="columns tm-sheets">
        <Sheets {...play} correcting />
      </div>
      <MainAction onClick={() => setEditing(false)}>Play</MainAction>
    </div>
  );
}
