import { SIDE_NAMES } from "../../rules/tartars/counters";
import type { View } from "../../rules/tartars/view";
import { Glyph } from "../../ui/Icon";
import type { Play } from "./props";
import { Recap, Stuns } from "./Recap";
import { Token } from "./Token";

/** The button that lifts the curtain is out of the bar, so that the player who ends a turn cannot lift it out of habit. */
export function Curtain({ view, onLift }: { view: View; onLift: () => void }) {
  const side = SIDE_NAMES[view.turn];
  const settingUp = view.step === "setup";
  return (
    <section class="tm-curtain">
      <Token id={view.turn === "tartars" ? "T1" : "M1"} picture />
      <h2>
        {settingUp ? "Hand" : "Pass"} the phone to the {side} player
      </h2>
      <p class="soft">
        {settingUp
          ? `The ${side} numbers are secret, so roll them where the other player cannot see.`
          : "Both sheets are hidden until then."}
      </p>
      <button type="button" class="primary" onClick={onLift}>
        Play the {side}s
      </button>
      <Recap events={view.lastTurn} />
      <Stuns view={view} events={view.lastTurn} />
    </section>
  );
}

export function DropCurtain({ dropCurtain, tool }: Pick<Play, "dropCurtain"> & { tool?: boolean }) {
  if (!dropCurtain) return null;
  return (
    <button type="button" class={tool ? "tool" : "tm-drop"} onClick={dropCurtain}>
      {tool && <Glyph path="M3 4h18M5 4v16c4-2 6-8 6-16M19 4v16c-4-2-6-8-6-16" />}
      Drop curtain
    </button>
  );
}
