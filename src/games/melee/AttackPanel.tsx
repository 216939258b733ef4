import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hitChance } from "../../rules/melee/attack";
import { objection } from "../../rules/melee/objection";
import { canPlan, type Plan, planAttack } from "../../rules/melee/plan";
import { isReloading, remedyFor, usualGuard } from "../../rules/melee/remedy";
import {
  ATTACK_NAMES,
  attackKinds,
  PLAIN,
  type Situation,
  settle,
  type Target,
} from "../../rules/melee/situation";
import { guardObjection } from "../../rules/melee/turn";
import { stateOf } from "../../rules/melee/wounds";
import { formatChance } from "../../rules/odds";
import { capitalise, signed, unsigned } from "../../rules/text";
import { MainAction, NextAct } from "../../ui/bar";
import { Dialog } from "../../ui/Dialog";
import { Note } from "../../ui/Note";
import { Aim } from "./Aim";
import { Forecast } from "./Forecast";
import { Modifiers } from "./Modifiers";
import { Overrule } from "./Overrule";
import type { FigureProps, PlayProps } from "./props";
import "./attack.css";

export type Deed = { label: string; onClick: () => void };

type Props = Omit<FigureProps, "edit"> & {
  target: Target;
  onAttack: (label: string, situation: Situation, overruled: boolean) => void;
  /** The figure's own actions, for Defend and for a main button such as "Ready club" or "Stand up". */
  act?: PlayProps["act"];
  /** The modifiers clear when this changes, so the panel needs no `key`. It is his name unless given. */
  who?: string | number;
  /** Lets the turn go by. It is the main button while he reloads. */
  onWait?: () => void;
  /** A main button to have in place of the attack. */
  instead?: Deed;
  /** The charge that was declared, which the modifiers start from. */
  charge?: Situation["charge"];
  /** Words to go before his name, such as "Next turn". */
  lead?: string;
  /** Off, the panel and its button stay where they are, and leave the foot of the screen alone. */
  main?: boolean;
  /** Another use for the attack as it is set, drawn where the panel itself stands. */
  beside?: (situation: Situation) => ComponentChildren;
  /** Whatever describes the target. It is shown with the modifiers. */
  children?: ComponentChildren;
};

const needs = (plan: Plan) =>
  `${unsigned(plan.needed.value)} or less${plan.dice > 3 ? ` on ${plan.dice}d` : ""}`;

function lastTerm({ needed, weapon }: Plan, { kind, charge }: Situation) {
  // A charge of his own changes only the damage, so it is among no terms.
  if (weapon.pole && kind === "strike" && charge === "charging") return "in a charge";
  const last = needed.terms.slice(1).at(-1);
  return last ? `${last.label} ${signed(last.amount)}` : "odds";
}

/** A figure's next attack, pinned above the main button: who, at whom, the number and its chance. */
export function AttackPanel(props: Props) {
  const { figure, rules, target, onAttack, act, who = figure.name, onWait, lead, main = true } = props;
  const [chosen, setChosen] = useState<Partial<Situation>>({});
  const [open, setOpen] = useState<"more" | "attack" | "guard">();
  // Modifiers clear when the roll changes the figure, so a cancelled roll keeps them.
  const rolling = useRef(false);
  useLayoutEffect(() => {
    if (rolling.current) setChosen({});
    rolling.current = false;
  }, [figure]);
  useLayoutEffect(() => {
    setChosen({});
    setOpen(undefined);
  }, [who]);

  const kinds = attackKinds(figure, rules);
  const kind = kinds.find((each) => each === chosen.kind) ?? kinds[0];
  const situation = { ...PLAIN, charge: props.charge ?? PLAIN.charge, ...chosen, kind };
  const name = ATTACK_NAMES[situation.kind];
  const state = stateOf(figure, rules);
  const out = state !== "fighting";
  const plan = !out && canPlan(figure, rules) && planAttack(figure, target, situation, rules);
  const why = objection(figure, target, situation, rules);
  const guard = usualGuard(figure, rules);
  const whyNoGuard = () => guardObjection(figure, guard, rules);
  const close = () => setOpen(undefined);
  const change = (changed: Partial<Situation>) => {
    rolling.current = false;
    setChosen((latest) => ({ ...latest, ...changed }));
  };
  const roll = (overruled: boolean) => {
    rolling.current = true;
    close();
    onAttack(name, situation, overruled);
  };
  const attack = () => (why ? setOpen("attack") : roll(false));

  function mainDeed(): Deed {
    const remedy = why && act && remedyFor(figure, rules);
    // The type of `act` cannot tell that a remedy's name and arguments belong together.
    if (remedy) return { label: remedy.label, onClick: () => act(remedy.name, remedy.args as never) };
    if (why && onWait && isReloading(figure)) return { label: "Reload", onClick: onWait };
    return props.instead ?? { label: name, onClick: attack };
  }
  const { label, onClick } = mainDeed();

  const pair = [figure.name.trim(), target.name].filter(Boolean).join(" → ");
  const line = out
    ? figure.name.trim() || "Warrior"
    : [pair, plan ? plan.weapon.name : "unarmed"].filter(Boolean).join(", ");
  const panel = out ? (
    <section class="attack" aria-label="Out of the fight">
      <p class="attack-odds">
        <small>{line}</small> <b>{capitalise(state)}</b>
      </p>
    </section>
  ) : (
    <section class="attack" aria-label={`Next ${situation.kind}`}>
      <button type="button" class="attack-odds" aria-haspopup="dialog" onClick={() => setOpen("more")}>
        <span class="unseen">Odds:</span> <small>{lead ? `${lead}: ${line}` : capitalise(line)}</small>{" "}
        <b>{plan ? `${needs(plan)} · ${formatChance(hitChance(plan))}` : "No weapon"}</b>{" "}
        <span class={why ? "attack-why" : "attack-term"}>{why ?? (plan && lastTerm(plan, situation))}</span>
      </button>
      <div class="attack-row">
        <Aim situation={situation} change={change} />
        {act && (
          <button type="button" onClick={() => (whyNoGuard() ? setOpen("guard") : act("guard", { guard }))}>
            {capitalise(guard)}
          </button>
        )}
        <button
          type="button"
          aria-label="More modifiers"
          aria-haspopup="dialog"
          onClick={() => setOpen("more")}
        >
          More
        </button>
      </div>
    </section>
  );
  const against = open === "guard" ? whyNoGuard() : open === "attack" && why;
  return (
    <>
      {main ? <NextAct>{panel}</NextAct> : panel}
      {main ? (
        <MainAction onClick={onClick}>{label}</MainAction>
      ) : (
        <button type="button" onClick={onClick}>
          {label}
        </button>
      )}
      {props.beside?.(situation)}
      {open === "more" && (
        <Dialog title={capitalise(line)} onClose={close}>
          {plan && <Forecast plan={plan} figure={figure} rules={rules} />}
          {why && <Note>{why}</Note>}
          {props.children}
          {plan && (
            <div class="stack attack-more">
              <Modifiers
                figure={figure}
                plan={plan}
                kinds={kinds}
                now={settle(figure, target, situation)}
                change={change}
              />
              <div class="attack-roll">
                <button type="button" class="primary" onClick={attack}>
                  Roll {needs(plan)}
                </button>
              </div>
            </div>
          )}
        </Dialog>
      )}
      {against && (
        <Overrule
          act={open === "guard" ? capitalise(guard) : name}
          why={against}
          onOverrule={() => (open === "guard" ? act?.("guard", { guard, overruled: true }) : roll(true))}
          onClose={close}
        />
      )}
    </>
  );
}
