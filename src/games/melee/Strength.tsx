import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { HouseRules } from "../../rules/melee/editions";
import type { Figure } from "../../rules/melee/schema";
import { canBeForcedBack, isStruck } from "../../rules/melee/turn";
import { stateOf, stLeft } from "../../rules/melee/wounds";
import { capitalise, plural, unsigned } from "../../rules/text";
import { Counter } from "../../ui/Counter";
import { Pips } from "../../ui/pictures";
import { FACES } from "./faces";
import type { PlayProps } from "./props";
import { SavingRoll } from "./SavingRoll";
import { TakeHits } from "./TakeHits";
import "./melee.css";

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

type Props = PlayProps & {
  /** Shown between the wound track and the buttons. */
  numbers?: ComponentChildren;
  /** Whether a foe may force him back, where a fight knows that. */
  pushable?: boolean;
  /** More buttons beside "Take hits". */
  children?: ComponentChildren;
};

/** His face and wound track, and what follows from wounds. */
export function Strength({ numbers, pushable, children, ...props }: Props) {
  const { figure, rules, act } = props;
  const [open, setOpen] = useState<"hits" | "save">();
  const titleId = useId();
  // A quick dialog closes as the focus leaves it, which may be after the other has opened.
  const closer = (which: typeof open) => () => setOpen((now) => (now === which ? undefined : now));
  return (
    <section class="melee-strength" aria-labelledby={titleId}>
      <div class="melee-who">
        <Counter art={FACES[figure.people]} />
        <div>
          <h2 id={titleId}>
            Strength <b>{unsigned(stLeft(figure))}</b> of {figure.st}
          </h2>
          {conditions(figure, rules).map((each) => (
            <span class="tag" key={each}>
              {capitalise(each)}
            </span>
          ))}
        </div>
        <Pips left={stLeft(figure)} total={figure.st} />
      </div>
      {numbers}
      <div class="actions melee-acts">
        <button type="button" onClick={() => setOpen("hits")}>
          Take hits
        </button>
        {stateOf(figure, rules) !== "dead" && (
          <button type="button" onClick={() => setOpen("save")}>
            Saving roll
          </button>
        )}
        {children}
        {figure.mount === "falling" && (
          <button type="button" onClick={() => act("fall", {})}>
            Roll his fall
          </button>
        )}
      </div>
      {(pushable ?? isStruck(figure, rules)) ? (
        <div class="row">
          <small>
            {plural(figure.turn.hits, "hit")} this turn. A striker who took none may push him back
            {pushable || canBeForcedBack(figure, rules) ? "." : ", so not the foe whom he wounded."}
          </small>
          <button type="button" onClick={() => act("retreat", {})}>
            Forced back
          </button>
        </div>
      ) : (
        figure.turn.hits > 0 && <small>{plural(figure.turn.hits, "hit")} this turn.</small>
      )}
      {open === "hits" && <TakeHits {...props} onClose={closer("hits")} />}
      {open === "save" && <SavingRoll {...props} onClose={closer("save")} />}
    </section>
  );
}
