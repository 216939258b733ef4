import { awaitsFalls } from "../../rules/tartars/announced";
import { playedElsewhere } from "../../rules/tartars/steps";
import type { View } from "../../rules/tartars/view";
import { MainAction } from "../../ui/bar";
import { FallButtons } from "./Announce";
import type { Play } from "./props";
import { Recap, Stuns } from "./Recap";

function advice(view: View) {
  const { shots, falls } = view.thisTurn;
  if (playedElsewhere(view))
    return falls.length ? "Announce this to the other player:" : "Announce that no one died or converted.";
  if (!shots.length)
    return view.way === "own" ? "Announce that you have no hits." : "No one attacked this turn.";
  if (view.way === "own") return "Announce your hits, then enter who the other player says fell.";
  if (view.way === "app" && view.turn !== view.mine) return "The app has moved and rolled:";
  return falls.length && !view.onScreen
    ? "Take the dead off the map, and swap converts' counters."
    : "The dice fell like this:";
}

/** What the turn's dice did, and the way on to the next turn. */
export function Results({ view, act }: Play) {
  const { shots, falls } = view.thisTurn;
  const wasHit = view.counters.filter(
    ({ id, state }) =>
      state === "living" && shots.some((shot) => shot.target === id && (shot.points || shot.beheaded)),
  );
  const next =
    view.way === "pass"
      ? "Pass the phone"
      : view.way === "open" || view.turn === view.mine
        ? "End turn"
        : "My turn";
  return (
    <>
      <p>{advice(view)}</p>
      <Recap events={{ shots: playedElsewhere(view) ? [] : shots, falls }} />
      <Stuns view={view} events={view.thisTurn} />
      {awaitsFalls(view) &&
        wasHit.map((counter) => (
          <FallButtons
            key={counter.id}
            counter={counter}
            act={act}
            preachedAt={shots.some(
              ({ target, action, points }) => target === counter.id && action === "preach" && points,
            )}
          />
        ))}
      <MainAction onClick={() => act("endTurn", {})}>{next}</MainAction>
    </>
  );
}
