import type { ComponentChildren } from "preact";
import { SIDE_NAMES } from "../../rules/tartars/counters";
import type { Side } from "../../rules/tartars/schema";
import { type Counter, sheetOf, type View } from "../../rules/tartars/view";
import { stunName } from "../../rules/tartars/words";
import { capitalise, plural } from "../../rules/text";
import { Card } from "../../ui/Card";
import { Token } from "./Token";
import type { Cell } from "./tracks";

type Props = {
  view: View;
  side: Side;
  /** Keeps the numbers of the dead and the converted in view, to be corrected. */
  showsFallen?: boolean;
  drawTrack: (cell: Cell) => ComponentChildren;
};

/** One side's status sheet: a row for each counter. */
export function StatusSheet(props: Props) {
  const { view, side } = props;
  return (
    <Card title={`${SIDE_NAMES[side]} sheet`}>
      <div class="tm-row soft" aria-hidden="true">
        <span />
        <span>● Vitality</span>
        {side === "tartars" && <span>■ Resistance</span>}
      </div>
      <ul class="tm-rows">
        {sheetOf(view, side).map((counter) => (
          <Row key={counter.id} counter={counter} {...props} />
        ))}
      </ul>
    </Card>
  );
}

function Row({ counter, showsFallen, drawTrack }: Props & { counter: Counter }) {
  const { id, state, tracks, stunned } = counter;
  const gone = state !== "living";
  return (
    <li aria-label={counter.name}>
      <div class="tm-row">
        <Token id={id} gone={gone} />
        {gone && (!showsFallen || state === "converted") && (
          <span class="tm-fate">
            {capitalise(state)}
            {state === "converted" && `: now C${counter.number}`}
          </span>
        )}
        {(!gone || showsFallen) &&
          tracks.map((each) => (
            <div key={each.name} class="tm-cell">
              {drawTrack({ counter, ...each })}
            </div>
          ))}
      </div>
      {stunned > 0 && (
        <span class="tag tm-stun">
          {capitalise(stunName(id))} for {plural(stunned, "turn")}
        </span>
      )}
    </li>
  );
}
