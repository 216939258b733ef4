import type { ComponentChildren } from "preact";
import { ENTRY_COST } from "../../../rules/tartars/board";
import { KEYS } from "../../../ui/board/keys";
import { Fold } from "../../../ui/Card";
import { CounterArt } from "./CounterArt";
import { BRIDGE, SYMBOLS } from "./MapArt";
import { ArrowArt, TargetArt } from "./Overlay";

const TILE = "M0-23l20 11.5v23L0 23l-20-11.5v-23z";
const LINE = "M-18 8Q0 8 18-8";

const ground = (terrain: keyof typeof SYMBOLS) => (
  <g class={`tm-${terrain}`}>
    <path class="tm-wash" d={TILE} />
    <path class="tm-symbol" d={`M0 0${SYMBOLS[terrain]}`} />
  </g>
);
const line = (...layers: string[]) => layers.map((layer) => <path key={layer} class={layer} d={LINE} />);
const arrow = (kind: "move" | "attack" | "preach") => (
  <g transform={`translate(${kind === "move" ? -20 : -32})`}>
    <ArrowArt kind={kind} length={kind === "move" ? 57 : 69} />
  </g>
);

function Key({ entries }: { entries: Record<string, ComponentChildren> }) {
  return (
    <ul class="tm-key">
      {Object.entries(entries).map(([meaning, art]) => (
        <li key={meaning}>
          <svg class="tm-art" viewBox="-25 -25 50 50" aria-hidden="true">
            {art}
          </svg>
          {meaning}
        </li>
      ))}
    </ul>
  );
}

export function TerrainKey() {
  return (
    <Key
      entries={{
        [`Clear: costs ${ENTRY_COST.clear}`]: <path class="tm-grid" d={TILE} />,
        [`Woods: costs ${ENTRY_COST.woods}`]: ground("woods"),
        [`Hill: costs ${ENTRY_COST.hill}`]: ground("hill"),
        "Marsh: stop, no action": ground("marsh"),
        "Lake: no entry": ground("lake"),
        "Road: ½ if never left": line("tm-verge", "tm-road"),
        "Stream: a turn to ford": line("tm-banks", "tm-stream"),
        "Bridge: as road": <path class="tm-bridge" d={BRIDGE} transform="translate(8)" />,
      }}
    />
  );
}

export function Legend({ terrain }: { terrain: boolean }) {
  return (
    <Fold title="Map key" hint={terrain ? undefined : "Terrain is off: every hex costs 1"}>
      <Key
        entries={{
          Tartar: <CounterArt id="T1" />,
          Martyr: <CounterArt id="M1" />,
          Convert: <CounterArt id="C1" />,
          "Has moved": <CounterArt id="T1" moved />,
          "Shocked or in doubt": <CounterArt id="M1" shaken />,
          "In reach": <path class="tm-reach tm-limit" d={TILE} />,
          ...(terrain && { "Reached by fording": <path class="tm-reach tm-limit tm-ford" d={TILE} /> }),
          Target: <TargetArt />,
          Move: arrow("move"),
          Attack: arrow("attack"),
          Preaching: arrow("preach"),
        }}
      />
      {terrain && <TerrainKey />}
      <small>Drag to pan. Pinch, or hold Ctrl and scroll, to zoom. {KEYS}</small>
    </Fold>
  );
}
