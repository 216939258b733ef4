import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { HouseRules } from "../../rules/melee/editions";
import type { Figure } from "../../rules/melee/schema";
import { canBeForcedBack } from "../../rules/melee/turn";
import { stateOf, stLeft } from "../../rules/melee/wounds";
import { capitalise, plural, unsigned } from "../../rules/text";
import { Card } from "../../ui/Card";
import { Pips } from "../../ui/pictures";
import type { PlayProps } from "./props";
import { TakeHits } from "./TakeHits";

export function conditions(figure: Figure, rules: HouseRules): string[] {
  const state = stateOf(figure, rules);
  const fighting = [
    figure.reeling && "reeling",
    figure.posture !== "standing" && figure.posture,
    figure.guard !== "none" && `${figure.guard}s`,
    figure.grappling && "hand to hand",
  ];
  return [...(state === "fighting" ? fighting : [state]), figure.mount === "falling" && "falling"].flatMap(
    (each) => each || [],
  );
}

/** The wound track, and what follows from wounds. `children` are more buttons beside "Take hits". */
export function Strength({ children, ...props }: PlayProps & { children?: ComponentChildren }) {
  const { figure, rules, act } = props;
  const [asking, setAsking] = useState(false);
  const canStand =
    figure.posture === "fallen" && figure.mount !== "falling" && stateOf(figure, rules) === "fighting";
  return (
    <Card
      title={`Strength ${unsigned(stLeft(figure))} of ${figure.st}`}
      aside={conditions(figure, rules).map((each) => (
        <span class="tag" key={each}>
          {capitalise(each)}
        </span>
      ))}
    >
      <Pips left={stLeft(figure)} total={figure.st} />
      <div class="actions melee-acts">
        <button type="button" onClick={() => setAsking(true)}>
          Take hits
        </button>
        {children}
        {canStand && (
          <button type="button" onClick={() => act("standUp", {})}>
            Stand up
          </button>
        )}
        {figure.mount === "falling" && (
          <button type="button" class="primary" onClick={() => act("fall", {})}>
            Roll his fall
          </button>
        )}
      </div>
      {canBeForcedBack(figure, rules) ? (
        <div class="row">
          <small>
            {plural(figure.turn.hits, "hit")} this turn and none dealt: his foe may push him back.
          </small>
          <button type="button" onClick={() => act("retreat", {})}>
            Forced back
          </button>
        </div>
      ) : (
        figure.turn.hits > 0 && <small>{plural(figure.turn.hits, "hit")} this turn.</small>
      )}
      {asking && <TakeHits {...props} onClose={() => setAsking(false)} />}
    </Card>
  );
}
