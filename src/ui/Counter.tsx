import "./counter.css";

const COLOURS = 8;
const SHAPES = ["square", "round", "shield", "leaf"] as const;

/** Gives everything inside an element the colour of the side at this place in the list, as `--side`. */
export const sideClass = (side: number) => `side-${side % COLOURS}`;

export const shapeOf = (side: number) => SHAPES[side % SHAPES.length] ?? "square";

type Props = {
  /** The place of its side in the list, which sets a colour and a shape. Left out, it has the game's accent. */
  side?: number;
  /** An SVG path on a 36-unit square, drawn with a round pen. */
  art: string;
  number?: number | string;
};

/** A figure's face. It is decoration: the name stands beside it. */
export function Counter({ side, art, number }: Props) {
  const look = side === undefined ? "square" : `${sideClass(side)} ${shapeOf(side)}`;
  return (
    <svg class={`counter ${look}`} viewBox="0 0 36 36" aria-hidden="true">
      <path d={art} />
      {number !== undefined && (
        <text x="31" y="31">
          {number}
        </text>
      )}
    </svg>
  );
}
