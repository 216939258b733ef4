import { isBody, isUpright } from "../../../rules/melee/arena/field";
import { type Hex, keyOf } from "../../../rules/melee/arena/hexes";
import { pointHexes } from "../../../rules/melee/arena/positions";
import { sideClass } from "../../../ui/Counter";
import { Steady } from "../../../ui/Steady";
import { CounterArt, ElephantArt, pikePath } from "./art";
import { ahead, at, outline, outlines, type Placed } from "./geometry";
import type { Marks, Shade } from "./marks";

/** How far from a figure's centre his handles are, in hexes. */
export const HANDLES = 0.7;

const RING = "m-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0";
const GRADE_MARKS = [RING, RING, "m0 0", "m-4-4l8 8m0-8l-8 8"];
const SWORD = "m7 15l11-11m-11 6l5 5";

const stamps = (hexes: readonly Hex[], mark = "") => hexes.map((hex) => `M${at(hex)}${mark}`).join("");

export const ShadeArt = ({ grade, hexes }: Omit<Shade, "name">) => (
  <g class={`arena-shade grade-${grade}`}>
    <path d={outlines(hexes)} />
    <path d={stamps(hexes, GRADE_MARKS[grade])} />
  </g>
);

const turning = ({ piece }: Placed) => `translate(${at(piece.at)})rotate(${piece.facing * 60})`;
const placing = ({ point, size }: Pick<Placed, "point" | "size">) =>
  `translate(${point.join("px,")}px)scale(${size})`;

function Token({ piece: { posture, facing, big, rides }, face, ...place }: Placed) {
  return (
    <g class="arena-placed" data-figure={face.id} style={{ transform: placing(place) }}>
      <CounterArt {...face} posture={posture} facing={big || rides !== undefined ? undefined : facing} />
    </g>
  );
}

const tokenOf = (placed: Placed) => (
  <Steady key={placed.piece.id} by={[placed]}>
    <Token {...placed} />
  </Steady>
);

const Pikes = ({ bearers, selected }: { bearers: Placed[]; selected?: Placed }) => (
  <g class="arena-pikes">
    {bearers.map((each) => (
      <path
        key={each.piece.id}
        class={sideClass(each.face.side) + (each === selected ? " is-selected" : "")}
        d={pikePath(each.piece)}
        // A pike lies on the right of the screen, clear of the wound bar.
        transform={turning(each) + (each.piece.facing > 1 && each.piece.facing < 5 ? "scale(-1 1)" : "")}
      />
    ))}
  </g>
);

type Props = Marks & { placed: readonly Placed[]; handles: readonly number[] };

export function Overlay({ placed, handles, field, shades, trails = [], ...marks }: Props) {
  const [selected, target] = [marks.selected, marks.target].map((id) =>
    placed.find(({ piece }) => piece.id === id),
  );
  const bearers = placed.filter(({ piece }) => piece.reach && isUpright(piece) && piece.rides === undefined);
  const threatened = (side: number) => {
    const hexes = bearers.flatMap(({ piece, face }) => (face.side === side ? pointHexes(field, piece) : []));
    return outlines([...new Map(hexes.map((hex) => [keyOf(hex), hex])).values()], 0.84);
  };
  const tokens = (bodies: boolean) => placed.filter(({ piece }) => isBody(piece) === bodies).map(tokenOf);
  const weapons = stamps(marks.lying?.map((each) => each.at) ?? [], SWORD);
  return (
    <g class="arena-art">
      <g>
        {shades?.map((shade, place) => (
          <ShadeArt key={place} {...shade} />
        ))}
      </g>
      <g class="arena-points">
        {[...new Set(bearers.map(({ face }) => face.side))].map((side) => (
          <path key={side} class={sideClass(side)} d={threatened(side)} />
        ))}
      </g>
      <path class="arena-trail" d={trails.map(({ from, to }) => `M${at(from)} ${at(to)}`).join("")} />
      <path
        class="arena-trail-start"
        d={stamps(
          trails.map(({ from }) => from),
          "h0",
        )}
      />
      <g>{tokens(true)}</g>
      <g>
        {placed.flatMap((each) =>
          each.piece.big ? (
            <g key={each.piece.id} transform={turning(each)} opacity={isBody(each.piece) ? 0.35 : 1}>
              <ElephantArt side={each.face.side} />
            </g>
          ) : (
            []
          ),
        )}
      </g>
      {selected && (
        <path class="arena-selected" d={outline([0, 0], 1.06)} style={{ transform: placing(selected) }} />
      )}
      <Steady
        by={[bearers.map(({ piece, face }) => [piece, face.side]), selected?.piece.reach && selected.piece]}
      >
        <Pikes bearers={bearers} selected={selected} />
      </Steady>
      <g>{tokens(false)}</g>
      <path class="arena-halo" d={weapons} />
      <path class="arena-weapon" d={weapons} />
      {target && (
        <path
          class="arena-target"
          d="M-21 0a21 21 0 1 0 42 0 21 21 0 1 0-42 0m-5 0h7M19 0h7M0-26v7M0 19v7"
          style={{ transform: placing(target) }}
        />
      )}
      <g class="arena-labels">
        {placed.flatMap(({ face: { id, label }, point: [x, y], size }) =>
          label ? (
            <g key={id} transform={`translate(${x} ${y - 16 * size})`}>
              <path d={`M${3 - 3.5 * label.length} 0h${7 * label.length - 6}`} />
              <text y="4">{label}</text>
            </g>
          ) : (
            []
          ),
        )}
      </g>
      <g class="arena-handles">
        {selected &&
          handles.map((facing) => (
            <g
              key={facing}
              class={facing === selected.piece.facing ? "is-selected" : undefined}
              transform={`translate(${ahead(selected.piece.at, facing, HANDLES)})rotate(${facing * 60})`}
            >
              <circle r="9.5" />
              <path d="M-4 2l4-5 4 5" />
            </g>
          ))}
      </g>
    </g>
  );
}
