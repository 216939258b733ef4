import { useLayoutEffect, useState } from "preact/hooks";
import { facesOf } from "../../../../rules/melee/arena/faces";
import { fieldOf } from "../../../../rules/melee/arena/field";
import { type Hex, turned } from "../../../../rules/melee/arena/hexes";
import { OWNER } from "../../../../rules/seat";
import { ArenaMap } from "../ArenaMap";
import type { ArenaProps } from "../props";

type Props = Pick<ArenaProps, "fight" | "act"> & { scene: string; onOpen: (id: number) => void };

/** Tap a figure, then a hex. Once he is put down he has handles, and a tap beside him turns him. */
export function PlacingMap({ fight, act, scene, onOpen }: Props) {
  const [held, hold] = useState<{ id: number; put?: boolean }>();
  // A new formation puts down whoever was held.
  useLayoutEffect(() => hold(undefined), [scene]);
  const field = fieldOf(fight);
  const faces = facesOf(fight, OWNER);
  const piece = field.pieces.find(({ id }) => id === held?.id);
  const face = (facing: number) => piece && act("place", { id: piece.id, facing }, { quiet: true });

  async function onPick(at: Hex, tapped?: number) {
    const there = field.pieces.find(({ id }) => id === tapped);
    const id = there?.rides ?? there?.id;
    // A body can be stood on.
    if (piece && (!there || (there.posture === "body" && id !== piece.id))) {
      if ((await act("place", { id: piece.id, at }, { quiet: true })).ok) hold({ id: piece.id, put: true });
    } else hold(id && id !== piece?.id ? { id } : undefined);
  }

  return (
    <section class="placing-map" aria-label="Placing">
      <ArenaMap
        field={field}
        faces={faces}
        scene={scene}
        close="on-tap"
        selected={piece?.id}
        onPick={onPick}
        onFace={face}
        noHandles={!held?.put}
      />
      <div class="placing-row">
        <p aria-live="polite">
          {piece && <b>{faces.find(({ id }) => id === piece.id)?.name}</b>}{" "}
          <small>
            {piece ? (held?.put ? "Turn him, or go on" : "Tap a hex") : "Tap a figure, then a hex."}
          </small>
        </p>
        {piece && (
          <>
            <button
              type="button"
              aria-label="Turn left"
              data-repeats
              onClick={() => face(turned(piece.facing, -1))}
            >
              ↺
            </button>
            <button
              type="button"
              aria-label="Turn right"
              data-repeats
              onClick={() => face(turned(piece.facing, 1))}
            >
              ↻
            </button>
            <button type="button" class="quiet" aria-haspopup="dialog" onClick={() => onOpen(piece.id)}>
              Details
            </button>
          </>
        )}
      </div>
    </section>
  );
}
