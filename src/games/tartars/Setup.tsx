import { BOTH_SIDES } from "../../rules/tartars/counters";
import { finishSetup, rollAfresh, rollBlanks } from "../../rules/tartars/setup";
import { MainAction } from "../../ui/MainAction";
import { freshSeed, type Play } from "./props";
import { StatusSheet } from "./StatusSheet";
import { StartField } from "./tracks";

export function Setup({ view, edit, act, roll, filled }: Play & { filled: "none" | "some" | "all" }) {
  const ready = () => {
    const seed = freshSeed();
    act("Ready to play", (game) => finishSetup(game, seed));
  };
  const label = filled === "none" ? "Roll all" : "Roll the rest";
  return (
    <div class="stack">
      <div class="row">
        <p>Every number starts as two dice. Type your own, and roll any you leave blank.</p>
        {filled === "all" && (
          <button type="button" onClick={() => roll("Reroll", rollAfresh)}>
            Reroll
          </button>
        )}
      </div>
      <div class="columns">
        {BOTH_SIDES.filter((side) => view.shows[side]).map((side) => (
          <StatusSheet
            key={side}
            view={view}
            side={side}
            drawTrack={(cell) => <StartField {...cell} edit={edit} />}
          />
        ))}
      </div>
      <MainAction onClick={filled === "all" ? ready : () => roll(label, rollBlanks)}>
        {filled === "all" ? "Ready" : label}
      </MainAction>
    </div>
  );
}
