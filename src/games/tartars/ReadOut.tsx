import type { View } from "../../rules/tartars/view";
import { hexesToRead } from "../../rules/tartars/words";

/** The hexes that the mover tells a player who keeps a board of her own. */
export function ReadOut({ view }: { view: View }) {
  if (view.way !== "own" || view.paired || view.turn !== view.mine || !view.onScreen) return null;
  return (
    <p class="tm-read">
      <small>Read out</small>
      {hexesToRead(view).map(({ id, to }) => (
        <span key={id}>
          {" "}
          {id} {to ? <b>{to}</b> : <span class="soft">stays</span>}
        </span>
      ))}
    </p>
  );
}
