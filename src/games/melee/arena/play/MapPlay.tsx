import { useState } from "preact/hooks";
import type { Go } from "../../../../rules/melee/arena/go";
import { MainAction, NextAct, SideAction } from "../../../../ui/bar";
import { Glyph } from "../../../../ui/Icon";
import { ArenaMap } from "../ArenaMap";
import { actingStep } from "./acting";
import { movingStep } from "./moving";
import type { Picked, Play } from "./step";
import { type Aside, waitingStep } from "./waiting";
import "../../attack.css";
import "./play.css";

type Props = Pick<Play, "view" | "act" | "referee"> & {
  goOf: (id: number, alone: boolean) => Go | undefined;
  /** A request is on its way, so nothing more is asked for. */
  waits?: boolean;
  aside?: Aside;
  /** Opens a seat's roster, in place of the referee's. */
  onRoster?: () => void;
  /** Each new object calls this figure to move or act out of order. */
  called?: { id: number };
};

/** A fight on its map, for the phone that keeps it, a seat or a watcher. */
export function MapPlay({
  view,
  act,
  referee,
  goOf,
  waits,
  aside,
  called,
  onRoster = referee?.onRoster,
}: Props) {
  const { turn, stage, side, next, plays, faces } = view;
  // What was tapped lapses as soon as play moves on, by this phone, another or Undo.
  const moment = [turn, stage, side, stage !== "moving" && [next, plays.length]].join();
  const [tapped, setTapped] = useState({ moment, called, picked: {} as Picked });
  if (tapped.moment !== moment || tapped.called !== called)
    Object.assign(tapped, { moment, called, picked: tapped.called === called ? {} : { ...called } });
  const picked = tapped.picked.id && !plays.includes(tapped.picked.id) ? {} : tapped.picked;
  const play: Play = {
    view,
    picked,
    pick: (picked) => setTapped({ moment, called, picked }),
    act: (name, args) => waits || act(name, args),
    nameOf: (id) => faces.find((face) => face.id === id)?.name ?? "",
    referee,
  };
  const id = picked.id ?? next;
  const go = id ? goOf(id, Boolean(picked.alone)) : undefined;
  const { row, labels, dialog, ...step } = go?.moving
    ? movingStep(play, go, go.moving)
    : go?.acting
      ? actingStep(play, go, go.acting)
      : waitingStep(play, aside);
  const done = stage === "moving" &&
    side && { label: "Done moving", onClick: () => play.act("endMove", { side }) };
  const { main = done || referee?.main, side: beside, ...marks } = step;
  const close = done || view.pushes[0] ? "now" : undefined;
  return (
    <div class="board-screen map-play">
      <h2 class="unseen" aria-live="polite">
        {view.says}
      </h2>
      <ArenaMap
        {...marks}
        field={view.field}
        faces={labels ? faces.map((face) => ({ ...face, label: labels.get(face.id) })) : faces}
        lying={view.lying}
        trails={view.trails}
        scene={`${turn} ${stage === "moving" && side} ${close}`}
        close={close}
        tools={
          onRoster && (
            <button type="button" class="tool" aria-haspopup="dialog" onClick={onRoster}>
              <Glyph path="M4 6h1m4 0h11M4 12h1m4 0h11M4 18h1m4 0h11" />
              Roster
            </button>
          )
        }
      />
      <NextAct>
        <section class="attack map-row" aria-label="Next act">
          {row}
        </section>
      </NextAct>
      {beside && (
        <SideAction disabled={waits} onClick={beside.onClick}>
          {beside.label}
        </SideAction>
      )}
      {main && (
        <MainAction disabled={waits} onClick={main.onClick}>
          {waits ? "Waiting…" : main.label}
        </MainAction>
      )}
      {dialog}
    </div>
  );
}
