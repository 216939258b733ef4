import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Hex } from "../../rules/tartars/board";
import { convertId } from "../../rules/tartars/counters";
import { targetsFor } from "../../rules/tartars/declare";
import { movesFor } from "../../rules/tartars/move";
import { movedMen, movesInstead } from "../../rules/tartars/moveAgain";
import type { CounterId } from "../../rules/tartars/schema";
import { undeclared } from "../../rules/tartars/shortcuts";
import { playedElsewhere } from "../../rules/tartars/steps";
import { findCounter, type View } from "../../rules/tartars/view";
import { lossesOf, turnText } from "../../rules/tartars/words";
import { Board, type BoardArrow } from "./board/Board";
import type { Play } from "./props";

const hasMoved = (view: View, id?: CounterId) => movedMen(view).some((man) => man.id === id);

function arrowsOf(view: View): BoardArrow[] {
  const hexOf = (id: CounterId) => findCounter(view, id)?.hex ?? null;
  const arrow = (from: Hex | null, to: Hex | null, kind: BoardArrow["kind"]) =>
    from === null || to === null ? [] : { from, to, kind };
  const moves = view.step === "declare" ? [] : view.counters.filter(({ side }) => side === view.turn);
  return [
    ...moves.flatMap(({ movedFrom, hex }) => arrow(movedFrom, hex, "move")),
    ...[...view.orders, ...view.thisTurn.shots].flatMap(({ actor, target, action }) =>
      action === "preach"
        ? arrow(actor && hexOf(actor), hexOf(target) ?? hexOf(convertId(target)), "preach")
        : arrow(actor && hexOf(actor), hexOf(target), "attack"),
    ),
  ];
}

/** What the turn's hits took off each man who is still on the map. */
const woundsOf = (view: View) =>
  lossesOf(view.thisTurn.shots).map(({ id, vitality, resistance }) => ({
    id,
    label: vitality + resistance ? `−${vitality + resistance}` : undefined,
  }));

/** Where a man can go. Lighting that is half the cost of a move, so the next man's hexes light once the move is painted. */
function useReach(view: View, id: CounterId | undefined) {
  const movesOf = hasMoved(view, id) ? movesInstead : movesFor;
  const [lit, setLit] = useState<{ id: CounterId; moves: ReturnType<typeof movesFor> }>();
  const standing = view.counters.map(({ hex, movedFrom }) => `${hex} ${movedFrom}`).join();
  useEffect(() => setLit(id && { id, moves: movesOf(view, id) }), [id, standing]);
  return lit && lit.id === id ? lit.moves : undefined;
}

type Props = Play & {
  selected?: CounterId;
  onSelect: (id: CounterId) => void;
  scene: string;
  tools: ComponentChildren;
};

/** The board, wired to the turn: a tap picks a man, moves him or gives him a target. */
export function Battlefield({ view, act, selected, onSelect, scene, tools }: Props) {
  const moving = view.step === "move";
  const targets = selected && !moving ? targetsFor(undeclared(view, selected), selected) : [];
  const reachable = useReach(view, moving ? selected : undefined);
  const onPick = (hex: Hex) => {
    const there = view.counters.find((each) => each.hex === hex);
    if (there?.side === view.turn) return onSelect(there.id);
    if (!selected) return;
    if (moving)
      act(hasMoved(view, selected) ? "moveAgain" : "move", { id: selected, to: hex }, { checkedLater: true });
    else if (there) act("declare", { actor: selected, target: there.id }, { quiet: true });
  };
  return (
    <Board
      counters={view.counters.flatMap(({ id, hex, side, movedFrom, stunned }) =>
        hex === null
          ? []
          : { id, hex, moved: moving && side === view.turn && movedFrom !== null, shaken: stunned > 0 },
      )}
      terrain={view.terrain}
      selected={selected}
      reachable={reachable}
      targets={
        selected
          ? targets.flatMap(({ counter, quote }) =>
              quote ? { id: counter.id, label: `${quote.needed.value}+` } : [],
            )
          : woundsOf(view)
      }
      title={turnText(view)}
      scene={scene}
      byNumber={moving && playedElsewhere(view) && !view.paired}
      tools={tools}
      arrows={arrowsOf(view)}
      onPick={onPick}
    />
  );
}
