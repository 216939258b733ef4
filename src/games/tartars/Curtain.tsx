import { SIDE_NAMES } from "../../rules/tartars/counters";
import type { View } from "../../rules/tartars/view";
import { MainAction } from "../../ui/bar";
import type { Play } from "./props";
import { Recap, Stuns } from "./Recap";
import { Token } from "./Token";

/** The button that lifts the curtain is not where the last button was, so a double tap cannot show a sheet. */
export function Curtain({ view, onLift }: { view: View; onLift: () => void }) {
  const side = SIDE_NAMES[view.turn];
  const settingUp = view.step === "setup";
  return (
    <section class="card tm-curtain">
      <Token id={view.turn === "tartars" ? "T1" : "M1"} text={side[0]} />
      <h2>
        {settingUp ? "Hand" : "Pass"} the phone to the {side} player
      </h2>
      <p class="soft">
        {settingUp
          ? `The ${side} numbers are secret, so roll them where the other player cannot see.`
          : "Both sheets are hidden until then."}
      </p>
      <button type="button" class="primary" onClick={onLift}>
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

export function DropCurtain({ dropCurtain }: Pick<Play, "dropCurtain">) {
  if (!dropCurtain) return null;
  return (
    <button type="button" class="tm-drop" onClick={dropCurtain}>
      Drop curtain
    </button>
  );
}
