import { BOTH_SIDES } from "../../rules/tartars/counters";
import { MainAction } from "../../ui/bar";
import { DropCurtain } from "./Curtain";
import { freshSeed, type Play } from "./props";
import { StatusSheet } from "./StatusSheet";
import { StartField } from "./tracks";

export function Setup({ view, act, dropCurtain, filled }: Play & { filled: "none" | "some" | "all" }) {
  const ready = () => act("finishSetup", { seed: freshSeed() });
  const label = filled === "none" ? "Roll all" : "Roll the rest";
  return (
    <div class="stack">
      <div class="row">
        <p>Every number starts as two dice. Type your own, and roll any you leave blank.</p>
        {filled === "all" && (
          <button type="button" onClick={() => act("rollNumbers", { afresh: true })}>
            Reroll
          </button>
        )}
      </div>
      <div class="columns tm-sheets">
        {BOTH_SIDES.filter((side) => view.shows[side]).map((side) => (
          <StatusSheet
            key={side}
            view={view}
            side={side}
            drawTrack={(cell) => <StartField {...cell} act={act} />}
          />
        ))}
      </div>
      <DropCurtain dropCurtain={dropCurtain} />
      <MainAction onClick={filled === "all" ? ready : () => act("rollNumbers", {})}>
        {filled === "all" ? "Finish set-up" : label}
      </MainAction>
    </div>
  );
}
