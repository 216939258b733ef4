import type { Events } from "../../rules/tartars/schema";
import { fallText, shotText } from "../../rules/tartars/words";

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
