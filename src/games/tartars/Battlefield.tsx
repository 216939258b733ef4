import type { Hex } from "../../rules/tartars/board";
import { convertId } from "../../rules/tartars/counters";
import { targetsFor } from "../../rules/tartars/declare";
import { movesFor } from "../../rules/tartars/move";
import type { CounterId } from "../../rules/tartars/schema";
import { undeclared } from "../../rules/tartars/shortcuts";
import { findCounter, type View } from "../../rules/tartars/view";
import { Board, type BoardArrow } from "./board/Board";
import type { Play } from "./props";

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

type Props = Play & { selected?: CounterId; onSelect: (id?: CounterId) => void };

/** The board, wired to the turn: a tap picks a man, moves him or gives him a target. */
export function Battlefield({ view, act, selected, onSelect }: Props) {
  const moving = view.step === "move";
  const targets = selected && !moving ? targetsFor(undeclared(view, selected), selected) : [];
  const onPick = (hex: Hex) => {
    const there = view.counters.find((each) => each.hex === hex);
    if (there?.side === view.turn) return onSelect(there.id);
    if (!selected) return;
    if (moving) act("move", { id: selected, to: hex });
    else if (there) act("declare", { actor: selected, target: there.id });
    else onSelect(undefined);
  };
  return (
    <div class="tm-map">
      <Board
        counters={view.counters.flatMap(({ id, hex, side, movedFrom, stunned }) =>
          hex === null
            ? []
            : { id, hex, moved: moving && side === view.turn && movedFrom !== null, shaken: stunned > 0 },
        )}
        terrain={view.terrain}
        selected={selected}
        reachable={selected && moving ? movesFor(view, selected) : undefined}
        targets={targets.flatMap(({ counter, quote }) =>
          quote ? { id: counter.id, label: `${quote.needed.value}+` } : [],
        )}
        arrows={arrowsOf(view)}
        onPick={onPick}
      />
    </div>
  );
}
