import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isBody, isInside } from "../../../rules/melee/arena/field";
import {
  CENTRE,
  DIRECTIONS,
  type Hex,
  hexesWithin,
  sameHex,
  step,
  turned,
} from "../../../rules/melee/arena/hexes";
import type { Camera } from "../../../ui/board/camera";
import { closest, HEX, type Point } from "../../../ui/board/hexes";
import { cycled } from "../../../ui/board/keys";
import { Pane, Zooms } from "../../../ui/board/Pane";
import { Ground } from "./art";
import { ahead, at, boxOf, nearest, outline, type Placed, placedIn, placedOf } from "./geometry";
import type { Marks } from "./marks";
import { HANDLES, Overlay, ShadeArt } from "./Overlay";
import { Pointers } from "./Pointers";
import { inWords } from "./words";
import "./map.css";

export type { Face, Shade } from "./marks";

export type ArenaMapProps = Marks & {
  /** Whenever this changes, the map brings every figure into view, unless the player has chosen a zoom. */
  scene?: string;
  /** Hexes are to be tapped, so they are kept large: from the start of the scene, or once a figure is tapped. */
  close?: "now" | "on-tap";
  /** More buttons, after those that zoom. */
  tools?: ComponentChildren;
  /** `id` is the piece that was meant, if any: a rider and not his elephant, a man and not the body under him. */
  onPick?: (hex: Hex, id?: number) => void;
  /** While this is given, the selected figure has handles to turn him by: for `facings`, or else all six. */
  onFace?: (facing: number) => void;
  facings?: readonly number[];
  /** Only the keys turn him. */
  noHandles?: boolean;
};

/** Half a touch target, in pixels. */
const FINGER = 22;

/** What stays in view around a figure: enough to tap the hexes beside him. */
const ROOM = 1.15 * HEX;

/** What comes into view around one who is to move, unless he was tapped and so must stay under the finger. */
const ROOM_TO_MOVE = 1.7 * HEX;

/** The scale at which a thumb is sure of its hex, and a move of ten still fits a phone. */
const CLOSE = 36 / HEX;

const pointOf = ({ point }: Placed) => point;

/** It fills its parent, which must have a height or be a grid or flex box that gives it one. */
export function ArenaMap({
  scene,
  close,
  tools,
  onPick,
  onFace,
  facings = DIRECTIONS,
  noHandles,
  ...marks
}: ArenaMapProps) {
  const { field, shades = [] } = marks;
  const camera = useRef<Camera>(undefined);
  const ground = useMemo(() => <Ground radius={field.radius} />, [field.radius]);
  const zooms = useMemo(() => <Zooms camera={camera} />, []);

  const placed = placedOf(marks);
  const find = (id?: number) => placed.find(({ piece }) => piece.id === id);
  const [selected, target] = [find(marks.selected), find(marks.target)];
  const living = placed.filter(({ piece }) => !isBody(piece));
  const handles = onFace && selected && !noHandles ? facings : [];

  // The cursor stays where the keyboard put it, until another figure is selected.
  const [put, putCursor] = useState<{ hex: Hex; id?: number; beside?: number }>();
  const kept =
    put && (!selected || put.beside === marks.selected) && isInside(field, put.hex) ? put : undefined;
  const start = (target ?? selected ?? living[0])?.piece;
  const { hex: cursor, id: wanted } = kept ?? { hex: start?.at ?? CENTRE, id: start?.id };
  const there = placedIn(placed, cursor);
  const meant = there.find(({ piece }) => piece.id === wanted) ?? there[0];

  const tapped = useRef<number>(undefined);
  function follow() {
    const room = close === "now" && shades[0] && tapped.current !== marks.selected ? ROOM_TO_MOVE : ROOM;
    for (const each of [target, selected]) if (each) camera.current?.reveal(each.point, room);
  }
  useEffect(follow, [`${selected?.point} ${target?.point}`]);

  const framed = useRef<{ by: Camera; scale: number }>(undefined);
  const zoomedByHand = (by: Camera) => framed.current?.by === by && framed.current.scale !== by.scale();
  function zoomToAtLeast(by: Camera, scale: number, pivot?: Point) {
    if (by.scale() < scale) by.zoom(scale / by.scale(), pivot);
    framed.current = { by, scale: by.scale() };
  }
  function onFit(anew: boolean) {
    const by = camera.current;
    if (by && anew && !zoomedByHand(by)) {
      tapped.current = undefined;
      by.frame(living.map(pointOf), ROOM);
      zoomToAtLeast(by, close === "now" ? CLOSE : 0);
    }
    follow();
  }

  function onClick({ clientX, clientY }: MouseEvent) {
    if (!camera.current) return;
    const point = camera.current.toMap([clientX, clientY]);
    const hex = nearest(point, hexesWithin(field.radius + 1), 0.6 * HEX);
    if (!hex) return;
    const figure = closest(point, placedIn(placed, hex), pointOf, 2 * HEX);
    tapped.current = figure?.piece.rides ?? figure?.piece.id;
    if (figure && close === "on-tap" && !zoomedByHand(camera.current))
      zoomToAtLeast(camera.current, CLOSE, [clientX, clientY]);
    const shaded = shades.some(({ hexes }) => hexes.some((each) => sameHex(each, hex)));
    if (selected) {
      // A handle has its whole hex, unless a tap there could also mean a move or a friend.
      const { at: from, side } = selected.piece;
      const contested = shaded || (figure?.piece.side === side && !isBody(figure.piece));
      const facing = handles.find((each) => sameHex(step(from, each), hex));
      const onHandle = (each: number) => closest(point, [ahead(from, each, HANDLES)], (it) => it, HEX / 4);
      if (facing !== undefined && (!contested || onHandle(facing))) return onFace?.(facing);
    }
    // On a small map, a tap beside a foe in reach means that foe.
    const foes = placed.filter(({ face }) => face.label && !shaded);
    const foe = figure ? undefined : closest(point, foes, pointOf, FINGER / camera.current.scale());
    if (foe) onPick?.(foe.piece.at, foe.piece.id);
    else if (isInside(field, hex)) onPick?.(hex, figure?.piece.id);
  }

  function goTo(hex: Hex, id?: number) {
    putCursor({ hex, id, beside: marks.selected });
    camera.current?.reveal(at(hex));
  }

  // Left and right zigzag along a row, and slide along the wall where the row ends.
  function onStep([across, down]: Point) {
    const [q, r] = cursor;
    const rows = across ? [-across / 2 - 0.5, -across / 2 + 0.5] : [down];
    const next = (q & 1 ? rows : rows.toReversed()).map((by): Hex => [q + across, r + by]);
    goTo(next.find((hex) => isInside(field, hex)) ?? cursor);
  }

  function onCycle(by: number) {
    const next = cycled(living, meant ? living.indexOf(meant) : -1, by);
    if (next) goTo(next.piece.at, next.piece.id);
  }

  const turn = (by: number) => () => {
    const ways = DIRECTIONS.map((turns) => turned(selected?.piece.facing ?? 0, by * (turns + 1)));
    const facing = selected && ways.find((each) => facings.includes(each));
    if (facing !== undefined) onFace?.(facing);
  };

  return (
    <div class="arena-map">
      <Pane
        camera={camera}
        box={boxOf(field.radius)}
        scene={scene}
        land={ground}
        cursor={outline(cursor)}
        moreKeys="L and R turn a figure left and right."
        letters={{ l: turn(-1), r: turn(1) }}
        subject={selected?.point ?? at(cursor)}
        onFit={onFit}
        onClick={onClick}
        onStep={onStep}
        onCycle={onCycle}
        onEnter={() => onPick?.(cursor, meant?.piece.id)}
      >
        <Overlay {...marks} placed={placed} handles={handles} />
      </Pane>
      <Pointers camera={camera} figures={living} />
      <div class="board-tools">
        {zooms}
        {tools}
        {shades.flatMap(({ grade, name, hexes }) =>
          hexes.length ? (
            <small key={name} class="arena-key">
              <svg class="arena-art" viewBox="-24 -21 48 42" aria-hidden="true">
                <ShadeArt grade={grade} hexes={[CENTRE]} />
              </svg>
              {name}
            </small>
          ) : (
            []
          ),
        )}
      </div>
      <span class="unseen" aria-live="polite">
        {inWords(marks, placed, cursor, meant)}
      </span>
    </div>
  );
}
