import type { ComponentChildren } from "preact";
import { type Counter, SIDE_NAMES, sheetOf } from "../../rules/tartars/counters";
import type { Game, Side } from "../../rules/tartars/schema";
import { Card } from "../../ui/Card";
import type { Cell } from "./tracks";

type Props = {
  game: Game;
  side: Side;
  aside?: ComponentChildren;
  /** Keeps the numbers of the dead and the converted in view, to be corrected. */
  showsFallen?: boolean;
  drawTrack: (cell: Cell) => ComponentChildren;
};

const FATES = {
  killed: "Killed",
  beheaded: "Beheaded",
  converted: "Converted",
};

/** One side's status sheet: a row for each counter. */
export function StatusSheet(props: Props) {
  const { game, side } = props;
  return (
    <Card title={`${SIDE_NAMES[side]} sheet`} aside={props.aside}>
      <div class="tm-row soft" aria-hidden="true">
        <span />
        <span>● Vitality</span>
        {side === "tartars" && <span>■ Resistance</span>}
      </div>
      <ul class="tm-rows">
        {sheetOf(game, side).map((counter) => (
          <Row key={counter.id} counter={counter} {...props} />
        ))}
      </ul>
    </Card>
  );
}

function Row({ counter, showsFallen, drawTrack }: Props & { counter: Counter }) {
  const { id, role, state, tracks } = counter;
  const fate = state !== "living" && FATES[state];
  return (
    <li class="tm-row" aria-label={counter.name}>
      <b class={`tm-counter tm-${role}${fate ? " tm-gone" : ""}`}>{id}</b>
      {fate && (!showsFallen || state === "converted") && (
        <span class="tm-fate">
          {fate}
          {state === "converted" && `: now C${counter.number}`}
        </span>
      )}
      {(!fate || showsFallen) &&
        tracks.map((each) => (
          <div key={each.name} class="tm-cell">
            {drawTrack({ counter, ...each })}
          </div>
        ))}
    </li>
  );
}
