import { useState } from "preact/hooks";
import {
  ARMOR_IDS,
  type ArmorId,
  armorOf,
  SHIELD_IDS,
  type ShieldId,
  shieldOf,
} from "../../rules/melee/armor";
import { playAttack } from "../../rules/melee/play";
import type { Warrior } from "../../rules/melee/schema";
import { describedTarget, type Situation, type Target, targetOf } from "../../rules/melee/situation";
import { nextTurn } from "../../rules/melee/turn";
import { capitalise } from "../../rules/text";
import { roller } from "../../sheet/dice/roll";
import { RecordPicker } from "../../sheet/RecordPicker";
import { Select } from "../../ui/choices";
import { AttackPanel } from "./AttackPanel";
import type { FigureProps } from "./props";

const SHIELDS = SHIELD_IDS.map((value) => ({ value, label: capitalise(shieldOf(value).name) }));

/** An attack from a figure's own sheet, on a foe who is described, picked from the library, or unknown. */
export function LoneAttack({ figure, rules, edit, main = true }: FigureProps & { main?: boolean }) {
  const [armor, setArmor] = useState<ArmorId | "unknown">("unknown");
  const [shield, setShield] = useState<ShieldId>("none");
  const [foe, setFoe] = useState<Warrior>();
  const [picking, setPicking] = useState(false);
  const described: Target = armor === "unknown" ? {} : describedTarget(armor, shield, rules);
  const target = foe ? targetOf(foe, rules) : described;
  const roll = roller(figure, edit);
  const armors = [...ARMOR_IDS, "elephant-hide" as const].map((value) => ({
    value,
    label: capitalise(armorOf(value, rules).name),
  }));
  const inNextTurn = (label: string, situation: Situation) =>
    roll(label, function* (latest) {
      const { after, log } = yield* playAttack(nextTurn(latest), target, situation, rules);
      return { after, log: ["Next turn.", ...log] };
    });
  return (
    <AttackPanel
      figure={figure}
      rules={rules}
      target={target}
      main={main}
      onAttack={(label, situation, overruled) =>
        roll(label, (latest) => playAttack(latest, target, situation, rules, overruled))
      }
      onNextTurn={main ? inNextTurn : undefined}
    >
      {foe ? (
        <div class="row">
          <span>
            Against <b>{target.name || "a warrior"}</b>{" "}
            <small>
              {target.armor?.name}, {target.shield?.name}
            </small>
          </span>
          <button type="button" onClick={() => setFoe(undefined)}>
            Change foe
          </button>
        </div>
      ) : (
        <div class="fields melee-pairs melee-foe">
          <Select<ArmorId | "unknown">
            label="Foe’s armour"
            value={armor}
            options={[{ value: "unknown", label: "Unknown" }, ...armors]}
            onChange={setArmor}
          />
          {armor === "unknown" ? (
            <button type="button" onClick={() => setPicking(true)}>
              Pick a warrior
            </button>
          ) : (
            <Select label="Foe’s shield" value={shield} options={SHIELDS} onChange={setShield} />
          )}
        </div>
      )}
      {picking && (
        <RecordPicker<Warrior>
          title="Pick the foe"
          kind="warrior"
          onPick={(picked) => {
            setFoe(picked);
            setPicking(false);
          }}
          onClose={() => setPicking(false)}
        />
      )}
    </AttackPanel>
  );
}
