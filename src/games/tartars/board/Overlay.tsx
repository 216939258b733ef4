import { MAP } from "../../../rules/tartars/board";
import { CounterArt } from "./CounterArt";
import { at, outline, outlines, sidesFacing } from "./geometry";
import { type BoardArrow, hexOf, type Marks, targetHexes } from "./marks";

/** An arrow along the x axis, which stops short at both ends, to clear the counters. */
export function ArrowArt({ kind, length }: { kind: BoardArrow["kind"]; length: number }) {
  const start = kind === "move" ? 0 : 12;
  const end = length - 15;
  const shaft = `M${start} 0H${end - 7}`;
  return (
    <g class={`tm-arrow tm-arrow-${kind}`}>
      <path class="tm-halo" d={shaft} />
      <path d={shaft} />
      <path class="tm-head" d={`M${end} 0l-10-5v10z`} />
    </g>
  );
}

function Arrow({ from, to, kind }: BoardArrow) {
  const [[x, y], [toX, toY]] = [at(from), at(to)];
  const turn = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return (
    <g transform={`translate(${x} ${y})rotate(${turn})`}>
      <ArrowArt kind={kind} length={Math.hypot(toX - x, toY - y)} />
    </g>
  );
}

export const TargetArt = () => (
  <path class="tm-target" d="M-20 0a20 20 0 1040 0 20 20 0 10-40 0m-4 0h7M17 0h7M0-24v7M0 17v7" />
);

export function Overlay(marks: Marks) {
  const { counters, reachable, targets, arrows } = marks;
  const selected = hexOf(marks, marks.selected);
  const moves = [...(reachable ?? [])];
  const fords = moves.flatMap(([hex, move]) => (move.fords ? hex : []));
  const steps = moves.flatMap(([hex, move]) => (move.fords ? [] : hex));
  return (
    <g class="tm-art">
      <path class="tm-reach" d={outlines(steps)} />
      <path
        class="tm-limit"
        d={sidesFacing(steps, (other) => reachable?.get(other ?? -1)?.fords !== false)}
      />
      <path class="tm-reach tm-limit tm-ford" d={outlines(fords, 0.84)} />
      {fords.map((hex) => (
        <text key={hex} class="tm-label" x={at(hex)[0]} y={at(hex)[1] + 4}>
          ford
        </text>
      ))}
      {selected !== undefined && <path class="tm-selected" d={outline(selected, 1.25)} />}
      {arrows?.map(
        (arrow) =>
          arrow.from !== arrow.to && <Arrow key={`${arrow.kind} ${arrow.from} ${arrow.to}`} {...arrow} />,
      )}
      {targetHexes(marks).map((hex) => (
        <g key={hex} transform={`translate(${at(hex)})`}>
          <TargetArt />
        </g>
      ))}
      {counters.map(({ hex, ...look }) => (
        <g
          key={look.id}
          class="tm-placed"
          data-counter={look.id}
          style={{ transform: `translate(${at(hex).join("px,")}px)` }}
        >
          <CounterArt {...look} />
        </g>
      ))}
      {targets?.map(({ id, label }) => {
        const hex = hexOf(marks, id);
        return (
          hex !== undefined && (
            <text
              key={id}
              class="tm-label tm-tag"
              x={at(hex)[0]}
              y={at(hex)[1] + (hex < MAP.columns * (MAP.rows - 1) ? 36 : -24)}
            >
              {label}
            </text>
          )
        );
      })}
    </g>
  );
}
