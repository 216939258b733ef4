import { type Hex, hexName, MAP } from "../../../rules/tartars/board";
import { isRoad } from "../../../rules/tartars/board/hexes";
import { at, HEXES, outlines, sidesFacing } from "./geometry";
import "./art.css";

const TREE = "v-3h-5l3.5-5h-2l3.5-6 3.5 6h-2l3.5 5h-5";
const REEDS = "h10m-5 0v-7m-2 7l-2.5-5m6.5 5l2.5-5";
const WAVE = "q2.5-3 5 0t5 0 5 0";

/** A terrain's symbol, drawn from a hex's centre, so that each terrain can be told without colour. */
export const SYMBOLS = {
  woods: `m-9 6${TREE}m18 0${TREE}m-9 10${TREE}`,
  hill: "m-15 8q9-24 19 0m-3-6q6-12 14 6m-21-7l-2 6m5-4l-1 5m12-4l-1 4",
  marsh: `m-14 3${REEDS}m8.5 5${REEDS}m-16.5 16${REEDS}`,
  lake: `m-12-1${WAVE}m-7 6${WAVE}m-20 6${WAVE}`,
};

const covered = (terrain: string) => HEXES.filter((hex) => MAP.terrain[hex] === terrain);
const midway = (a: Hex, b: Hex) => [(at(a)[0] + at(b)[0]) / 2, (at(a)[1] + at(b)[1]) / 2];
const roadsFrom = (hex: Hex) => MAP.neighbours[hex]?.filter((next) => isRoad(MAP.terrain[next])) ?? [];

/** The road curves through each hex from side to side, and runs off the map at its ends. */
function road(hex: Hex) {
  const [first, second] = roadsFrom(hex).map((next) => midway(hex, next));
  return `M${first}Q${at(hex)} ${second ?? at(hex, [0, hex < MAP.columns ? -2 : 2])}`;
}

export const BRIDGE = "M-26-10l4 4H6l4-4v20l-4-4h-28l-4 4z";

function Bridge({ hex }: { hex: Hex }) {
  const far = roadsFrom(hex).find((next) => MAP.bank[next] !== MAP.bank[hex]) ?? hex;
  const [[x, y], [farX, farY]] = [at(hex), at(far)];
  const turn = (Math.atan2(y - farY, x - farX) * 180) / Math.PI;
  return <path class="tm-bridge" d={BRIDGE} transform={`translate(${x} ${y})rotate(${turn})`} />;
}

/** One text for a whole row, with each digit placed. */
function Numbers({ row }: { row: number }) {
  const hexes = HEXES.slice(row * MAP.columns, (row + 1) * MAP.columns);
  const places = hexes.flatMap((hex) => [-6, -2, 2, 6].map((shift) => at(hex)[0] + shift));
  return (
    <text x={places.join(" ")} y={at(row * MAP.columns)[1] - 9.5}>
      {hexes.map((hex) => hexName(MAP, hex)).join("")}
    </text>
  );
}

/** The map alone, for an SVG of WIDTH by HEIGHT. The map never changes, so a screen should memoise it. */
export function MapArt() {
  const roads = HEXES.filter((hex) => isRoad(MAP.terrain[hex]))
    .map(road)
    .join("");
  const water = sidesFacing(
    HEXES.filter((hex) => MAP.bank[hex] === 0),
    (other) => MAP.bank[other ?? -1] === 1,
  );
  return (
    <g class="tm-art">
      <path class="tm-clear" d={outlines(HEXES)} />
      <g class="tm-land">
        {Object.entries(SYMBOLS).map(([terrain, symbol]) => (
          <g key={terrain} class={`tm-${terrain}`}>
            <path class="tm-wash" d={outlines(covered(terrain))} />
            <path
              class="tm-symbol"
              d={covered(terrain)
                .map((hex) => `M${at(hex)}${symbol}`)
                .join("")}
            />
          </g>
        ))}
      </g>
      <path class="tm-grid" d={outlines(HEXES)} />
      <g class="tm-land">
        <path class="tm-verge" d={roads} />
        <path class="tm-road" d={roads} />
        <path class="tm-banks" d={water} />
        <path class="tm-stream" d={water} />
        {covered("bridge").map((hex) => (
          <Bridge key={hex} hex={hex} />
        ))}
      </g>
      <g class="tm-numbers">
        {Array.from({ length: MAP.rows }, (_, row) => (
          <Numbers key={row} row={row} />
        ))}
      </g>
      <g class="tm-starts">
        {Object.entries({ T: MAP.starts.tartars, M: MAP.starts.martyrs }).flatMap(([letter, hexes]) =>
          hexes.map((hex, index) => (
            <text key={hex} x={at(hex)[0]} y={at(hex)[1] + 6}>{`${letter}${index + 1}`}</text>
          )),
        )}
      </g>
    </g>
  );
}
