import "../../../ui/counter.css";
import "./art.css";
import type { Piece } from "../../../rules/melee/arena/field";
import { CENTRE, DIRECTIONS, distance, hexesWithin, megahexes, step } from "../../../rules/melee/arena/hexes";
import { shapeOf, sideClass } from "../../../ui/Counter";
import { FACES } from "../faces";
import { outlines, sideOf } from "./geometry";
import type { Face } from "./marks";

/** The outlines of a `Counter`, on its 36-unit square. */
const SHAPES = {
  square: "M5 0h26q5 0 5 5v26q0 5-5 5H5q-5 0-5-5V5q0-5 5-5",
  round: "M-1 18a19 19 0 1 0 38 0 19 19 0 1 0-38 0",
  shield: "M0 0h36v19a18 18 0 0 1-36 0z",
  leaf: "M18 0h18v18a18 18 0 0 1-18 18H0V18A18 18 0 0 1 18 0",
};

/** The hexes, the borders of the megahexes, and the wall. */
export function Ground({ radius }: { radius: number }) {
  const hexes = hexesWithin(radius);
  let [borders, wall] = ["", ""];
  for (const hex of hexes)
    for (const facing of DIRECTIONS) {
      const next = step(hex, facing);
      if (distance(next, CENTRE) > radius) wall += sideOf(hex, facing);
      else if (facing < 3 && megahexes(hex, next)) borders += sideOf(hex, facing);
    }
  return (
    <g class="arena-art">
      <path class="arena-hexes" d={outlines(hexes)} />
      <path class="arena-megahexes" d={borders} />
      <path class="arena-wall" d={wall} />
    </g>
  );
}

const badge = (x: number, text: string) => (
  <text class="arena-badge" x={x} y="7">
    {text}
  </text>
);

export type Look = Omit<Face, "id" | "name" | "label" | "note"> & Partial<Pick<Piece, "posture" | "facing">>;

/** A counter around the origin. It stays upright, and a point shows its facing. */
export function CounterArt(look: Look) {
  const { people, side, number, st, left = 0, unrevealed, done, posture = "standing", facing } = look;
  const upright = posture === "standing" || posture === "kneeling";
  const body = posture === "body";
  return (
    <g
      class={`arena-counter ${sideClass(side)} is-${posture}${unrevealed ? " is-unrevealed" : ""}${done ? " is-done" : ""}`}
    >
      {upright && facing !== undefined && (
        <path class="arena-facing" d="M-10-10L0-20.5 10-10z" transform={`rotate(${facing * 60})`} />
      )}
      <g transform="scale(.72)translate(-18-18)">
        <path class="arena-shape" d={SHAPES[shapeOf(side)]} />
        <path class="arena-face" d={body ? "M11 11l14 14m0-14L11 25" : FACES[people]} />
        <text x="33" y="33">
          {number}
        </text>
        {posture !== "standing" && !body && badge(3, posture.charAt(0).toUpperCase())}
        {(unrevealed || (done && !body)) && badge(33, unrevealed ? "?" : "✓")}
      </g>
      {st && left < st && !body && (
        <>
          <path class="arena-hurt" d="M-16.5 8V-8" />
          <path class="arena-left" d={`M-16.5 8v${(-16 * Math.max(0, left)) / st}`} />
        </>
      )}
    </g>
  );
}

const FOOTPRINT = "M-11.5-20h23l11.6 20h23l11.6 20-11.6 20h-23L11.5 60h-23l-11.6-20h-23l-11.6-20 11.6-20h23z";

/** An elephant from above, facing north, with its head hex around the origin. */
export const ElephantArt = ({ side }: Pick<Face, "side">) => (
  <g class={`arena-elephant ${sideClass(side)}`}>
    <path d={FOOTPRINT} />
    <path d="M0 58c-30 0-28-40-13-48C-24 42-62 38-50 10c6-12 26-10 37-10-2-8 2-13 8-15-1-8 0-16 10-16l1 5c-4 1-3 6-1 11 6 2 10 7 8 15 11 0 31-2 37 10 12 28-26 32-37 0 15 8 17 48-13 48" />
    <path d="M-10-12q-6-7-3-15M10-12q6-7 3-15" />
  </g>
);

/** A pike or lance, pointing north, beside its bearer. Each rank's lies a little farther out and ends a little sooner, so that all show. */
export function pikePath({ extension, choked }: Piece) {
  const tip = choked ? -25 : -38 - 35 * extension;
  const shaft = `M${16 + (choked ? 0 : extension * 1.7)} ${choked ? 30 : 12}V${tip}l-2.2 2 2.2-9 2.2 9-2.2-2`;
  return choked ? `${shaft}m-4 11h8m-8 4h8` : shaft;
}
