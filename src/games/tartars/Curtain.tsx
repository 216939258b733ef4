import { SIDE_NAMES } from "../../rules/tartars/counters";
import { liftCurtain } from "../../rules/tartars/turn";
import { MainAction } from "../../ui/MainAction";
import type { Play } from "./props";
import { Recap, Stuns } from "./Recap";
import { Token } from "./Token";

/** The button that lifts the curtain is not where the last one was, so a double tap cannot show a sheet. */
export function Curtain({ view, act }: Play) {
  const side = SIDE_NAMES[view.turn];
  return (
    <section class="card tm-curtain">
      <Token id={view.turn === "tartars" ? "T1" : "M1"} text={side[0]} />
      <h2>Pass the phone to the {side} player</h2>
      <p class="soft">Both sheets are hidden until then.</p>
      <button type="button" class="primary" onClick={() => act("Lift the curtain", liftCurtain)}>
        I play the {side}s
      </button>
      <Recap events={view.lastTurn} />
      <Stuns view={view} events={view.lastTurn} />
      <MainAction disabled onClick={() => {}}>
        Curtain down
      </MainAction>
    </section>
  );
}
