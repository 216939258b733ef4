import { useState } from "preact/hooks";
import { BOTH_SIDES, SIDE_NAMES } from "../../rules/tartars/counters";
import type { CounterId, Side, TrackName } from "../../rules/tartars/schema";
import { keepsSecrets } from "../../rules/tartars/victory";
import { findCounter, sheetOf, type View } from "../../rules/tartars/view";
import { stunName } from "../../rules/tartars/words";
import { capitalise } from "../../rules/text";
import { Card } from "../../ui/Card";
import { CorrectDialog } from "./CorrectDialog";
import type { Play } from "./props";
import { StatusSheet } from "./StatusSheet";
import { Token } from "./Token";
import { TrackButton } from "./tracks";

/** The sheets that may be seen, then what is known of a hidden one. */
export function Sheets({ correcting, ...play }: Play & { correcting?: boolean }) {
  const { view } = play;
  const [picked, pick] = useState<{ id: CounterId; name?: TrackName }>();
  const counter = picked && findCounter(view, picked.id);
  return (
    <>
      {BOTH_SIDES.filter((side) => view.shows[side]).map((side) => (
        <StatusSheet
          key={side}
          view={view}
          side={side}
          showsFallen={correcting}
          drawTrack={(cell) => <TrackButton {...cell} onPick={({ id }, name) => pick({ id, name })} />}
        />
      ))}
      {BOTH_SIDES.filter((side) => !view.shows[side]).map((side) => (
        <Roster
          key={side}
          view={view}
          side={side}
          onPick={view.way === "own" && !view.paired ? (id) => pick({ id }) : undefined}
        />
      ))}
      {counter && (
        <CorrectDialog
          {...play}
          counter={counter}
          name={picked.name}
          takes={!keepsSecrets(view) && !correcting && picked.name !== undefined}
          onClose={() => pick(undefined)}
        />
      )}
    </>
  );
}

function Roster({ view, side, onPick }: { view: View; side: Side; onPick?: (id: CounterId) => void }) {
  return (
    <Card title={`The ${SIDE_NAMES[side]}s`} aside={<small>Numbers hidden</small>}>
      <ul class="tm-roster">
        {sheetOf(view, side).map(({ id, name, state, stunned }) => {
          const token = <Token id={id} gone={state !== "living"} picture={Boolean(onPick)} />;
          return (
            <li key={id} aria-label={name}>
              {onPick ? (
                <button type="button" class="bare" aria-label={`Correct ${name}`} onClick={() => onPick(id)}>
                  {token}
                  {name}
                </button>
              ) : (
                token
              )}
              {capitalise(stunned ? `${stunName(id)}: ${stunned}` : state)}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
