import { formatDice, type Thrown } from "../rules/procedure";

const MOST_FACES = 5;

/** Where each face's pips lie, on a grid of three by three. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

const pipsPath = (face: number) =>
  [...(PIPS[face] ?? "")]
    .map((at) => `M${6.5 + 5.5 * (Number(at) % 3)} ${6.5 + 5.5 * Math.floor(Number(at) / 3)}h0`)
    .join("");

/** One throw: its faces if the app rolled a few six-sided dice, or else its total. */
export function Dice({ thrown }: { thrown: Thrown }) {
  const { dice, sides, total, faces = dice === 1 ? [total] : [] } = thrown;
  if (sides || !faces.length || faces.length > MOST_FACES)
    return (
      <span class="dice" role="img" aria-label={`${total} on ${formatDice(thrown)}`}>
        <b>{total}</b>
      </span>
    );
  const width = 26 * faces.length - 2;
  return (
    <svg class="dice" role="img" aria-label={`Rolled ${faces.join(", ")}`} viewBox={`0 0 ${width} 24`}>
      {faces.map((face, at) => (
        <g key={at} transform={`translate(${26 * at})`}>
          <rect x="0.5" y="0.5" width="23" height="23" rx="5" />
          <path d={pipsPath(face)} />
        </g>
      ))}
    </svg>
  );
}
