import { type Events, type Shot, STUN_TURNS } from "../../rules/tartars/schema";
import type { View } from "../../rules/tartars/view";
import { fallText, shotText, stunName } from "../../rules/tartars/words";

/** A turn's rolls, and who fell. */
export function Recap({ events: { shots, falls } }: { events: Events }) {
  if (!shots.length && !falls.length) return null;
  return (
    <ul class="tm-recap">
      {shots.map((shot, at) => (
        <li key={at} class={shot.points || shot.beheaded ? "tm-hit" : "soft"}>
          {shotText(shot)}
        </li>
      ))}
      {falls.map((fall) => (
        <li key={fall.id} class="tm-hit tm-fall">
          {fallText(fall)}
        </li>
      ))}
    </ul>
  );
}

/** Every man's throw at a glance. */
export function Rolls({ shots }: { shots: Shot[] }) {
  return (
    <p class="tm-read tm-rolls">
      {shots.map(({ actor, roll, points, beheaded }) => (
        <span key={actor} class={points || beheaded ? "tm-fall" : "soft"}>
          {" "}
          {actor} <b>{roll}</b> <small>{points || beheaded ? "hits" : "misses"}</small>
        </span>
      ))}
    </p>
  );
}

/** Who a turn left in shock or doubt. */
export function Stuns({ view, events }: { view: View; events: Events }) {
  return view.counters
    .filter(({ state, stunned }) => state === "living" && stunned === STUN_TURNS)
    .filter(({ id }) => events.shots.some(({ target, points }) => target === id && points))
    .map(({ id, name }) => (
      <p key={id} class="tm-fall">
        {name} is {stunName(id)}: he can only move for two turns.
      </p>
    ));
}
