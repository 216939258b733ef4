import { NUMBERS } from "../../../rules/tartars/schema";
import { Paper } from "../../../ui/paper";
import { CounterArt } from "../board/CounterArt";
import { HEIGHT, HEX, WIDTH } from "../board/geometry";
import { TerrainKey } from "../board/Legend";
import { MapArt } from "../board/MapArt";
import { Page } from "../pages/Rules";
import { Blank as Sheets } from "./Sheets";

/** The map fills the page, and the counters share its scale. */
const MM_PER_UNIT = Math.min(186 / WIDTH, 252 / HEIGHT);
const size = (width: number, height: number) => ({
  width: `${width * MM_PER_UNIT}mm`,
  height: `${height * MM_PER_UNIT}mm`,
  viewBox: `0 0 ${width} ${height}`,
});
const COUNTERS = [..."TMC"].flatMap((letter) => NUMBERS.map((number) => letter + number));
const STEP = HEX * 0.9;

function unfold(rules: HTMLElement | null) {
  for (const fold of rules?.querySelectorAll("details") ?? []) fold.open = true;
}

export const Blank = () => (
  <>
    <Paper class="tm-paper">
      <svg role="img" aria-label="The map, with starting hexes" {...size(WIDTH, HEIGHT)}>
        <MapArt />
      </svg>
    </Paper>
    <Sheets>
      <svg role="img" aria-label="15 counters to cut out" {...size(COUNTERS.length * STEP, HEX)}>
        {COUNTERS.map((id, at) => (
          <g key={id} transform={`translate(${(at + 0.5) * STEP} ${HEX / 2})`}>
            <CounterArt id={id} />
          </g>
        ))}
      </svg>
      <small>
        Cut out the counters: T for Tartars, M for Martyrs, C for converts. Print them at the same scale as
        the map.
      </small>
    </Sheets>
    <Paper class="tm-paper">
      <h2 class="tm-title">How to play Tartars & Martyrs</h2>
      <div class="tm-rules" ref={unfold}>
        <Page />
      </div>
      <TerrainKey />
    </Paper>
  </>
);
