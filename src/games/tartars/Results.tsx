import { awaitsFalls, possibleFalls } from "../../rules/tartars/announced";
import { playedElsewhere } from "../../rules/tartars/steps";
import type { View } from "../../rules/tartars/view";
import { fallText, tallyText } from "../../rules/tartars/words";
import { MainAction, NextAct } from "../../ui/bar";
import { FallButtons } from "./Announce";
import type { Play } from "./props";
import { Recap, Rolls, Stuns } from "./Recap";

function advice(view: View) {
  const { shots, falls } = view.thisTurn;
  if (view.paired) return tallyText(shots) || "No hits";
  if (playedElsewhere(view)) return "Announce to the other player:";
  if (view.way === "own")
    return shots.length ? "Announce your hits, then mark who fell:" : "Announce to the other player:";
  if (view.way === "app" && view.turn !== view.mine) return "The app has moved:";
  return falls.length && !view.onScreen ? "Take the dead off the map, and swap converts:" : "This turn:";
}

function summary(view: View) {
  const { shots, falls } = view.thisTurn;
  const fallen = falls.map(fallText).join(" ");
  if (playedElsewhere(view)) return fallen || "No one died or converted.";
  const hits = tallyText(shots);
  return view.way === "own" ? hits || "No hits" : fallen || hits || "No hits";
}

/** What the turn's dice did, and the way on to the next turn. */
export function Results({ view, act }: Play) {
  const { shots, falls } = view.thisTurn;
  const next =
    view.way === "pass"
      ? "Pass the phone"
      : view.way === "open" || view.turn === view.mine
        ? "End turn"
        : "Start my turn";
  return (
    <>
      <Recap events={{ shots: playedElsewhere(view) && !view.paired ? [] : shots, falls }} />
      <Stuns view={view} events={view.thisTurn} />
      <NextAct>
        {view.way !== "own" && shots.length > 0 && (view.onScreen || !falls.length) ? (
          <Rolls shots={shots} />
        ) : (
          <div class="tm-next">
            <p>
              <small>{advice(view)}</small>
              <b>{summary(view)}</b>
            </p>
          </div>
        )}
        <div class="actions">
          {awaitsFalls(view) &&
            possibleFalls(view).map((each) => <FallButtons key={each.counter.id} {...each} act={act} />)}
        </div>
      </NextAct>
      <MainAction onClick={() => act("endTurn", {})}>{next}</MainAction>
    </>
  );
}
