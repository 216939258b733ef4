import { useState } from "preact/hooks";
import { aimAt, bystanders } from "../../../../rules/melee/arena/aim";
import type { Overrules } from "../../../../rules/melee/arena/attacks";
import { mapTerms } from "../../../../rules/melee/arena/terms";
import { fighterAt } from "../../../../rules/melee/fight/fighters";
import { nameOf } from "../../../../rules/melee/fight/joining";
import {
  ATTACK_NAMES,
  type AttackKind,
  attackKinds,
  settle,
  targetOf,
} from "../../../../rules/melee/situation";
import { Dialog } from "../../../../ui/Dialog";
import { Note } from "../../../../ui/Note";
import { Aim } from "../../Aim";
import { Forecast } from "../../Forecast";
import { Modifiers } from "../../Modifiers";
import type { ArenaProps } from "../props";
import { MapTerms } from "./MapTerms";

type Props = Pick<ArenaProps, "fight" | "act"> & {
  id: number;
  target: number;
  kind?: AttackKind;
  onDetails: (id: number) => void;
  onClose: () => void;
};

/** An attack's terms as the map has them. The table can change any of them, or overrule an objection. */
export function Terms({ fight, act, id, target, kind: first, onDetails, onClose }: Props) {
  const [{ kind, ...overrules }, setChanged] = useState<Overrules>({ kind: first });
  const change = (changed: Overrules) => setChanged((latest) => ({ ...latest, ...changed }));
  const { rules } = fight;
  const [attacker, foe] = [fighterAt(fight, id), fighterAt(fight, target)];
  const { figure } = attacker;
  const aim = aimAt(fight, id, target, kind, overrules);
  const { situation, plan, objection } = aim;
  const now = settle(figure, targetOf(foe.figure, rules), situation);
  const past = situation.kind === "strike" ? [] : bystanders(fight, id, target);
  function roll() {
    onClose();
    act("attack", { id, target, kind: situation.kind, overrules, overruled: Boolean(objection) });
  }
  return (
    <Dialog title={`${nameOf(attacker)} → ${nameOf(foe)}`} onClose={onClose}>
      <div class="actions">
        {[attacker, foe].map((each) => (
          <button
            type="button"
            class="quiet"
            key={each.id}
            aria-haspopup="dialog"
            onClick={() => onDetails(each.id)}
          >
            {nameOf(each)}
          </button>
        ))}
      </div>
      {objection && <Note>{objection}</Note>}
      {plan && <Forecast plan={plan} figure={figure} rules={rules} />}
      <p class="soft">On the map: {mapTerms(fight, id, aim)}.</p>
      {past[0] && !overrules.clear && (
        <Note>In the way: {past.map((each) => nameOf(fighterAt(fight, each.id))).join(", ")}.</Note>
      )}
      {plan && (
        <div class="stack attack-more">
          {situation.kind === "strike" && <Aim situation={situation} change={change} />}
          <Modifiers
            figure={figure}
            plan={plan}
            kinds={attackKinds(figure, rules)}
            now={now}
            change={change}
          />
          <MapTerms plan={plan} now={now} crowded={past.length > 0} change={change} />
          <div class="attack-roll">
            <button type="button" class="primary" onClick={roll}>
              {ATTACK_NAMES[situation.kind]} {objection ? "anyway" : "on these terms"}
            </button>
          </div>
        </div>
      )}
    </Dialog>
  );
}
