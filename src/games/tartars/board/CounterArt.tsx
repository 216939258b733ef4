import "./art.css";

export type CounterLook = {
  /** The counter's id, such as "T1", "M2" or "C3". */
  id: string;
  moved?: boolean;
  /** The man is shocked, or in doubt. */
  shaken?: boolean;
};

/** A counter's picture, about 30 units wide, around the origin: a solid square, a ring, or a ring cut from a square. */
export function CounterArt({ id, moved, shaken }: CounterLook) {
  const [letter] = id;
  return (
    <g class={`tm-art tm-piece tm-piece-${letter}`}>
      {letter !== "M" && <rect x="-14.5" y="-14.5" width="29" height="29" rx="4" />}
      {letter !== "T" && <circle r={letter === "M" ? 14.5 : 12.5} />}
      <text y="5">{id}</text>
      {moved && <Badge place="13 13" path="M-3 0l2 2.5 4-5" />}
      {shaken && <Badge place="13 -13" path="M0-3.5v4M0 3.3v.1" />}
    </g>
  );
}

function Badge({ place, path }: { place: string; path: string }) {
  return (
    <g class="tm-badge" transform={`translate(${place})`}>
      <circle r="6.5" />
      <path d={path} />
    </g>
  );
}
