import { useMemo, useState } from "preact/hooks";
import { type Foe, foeTarget } from "../../rules/melee/actions";
import {
  ARMOR_IDS,
  type ArmorId,
  armorOf,
  SHIELD_IDS,
  type ShieldId,
  shieldOf,
} from "../../rules/melee/armor";
import type { HouseRules } from "../../rules/melee/editions";
import type { Figure, Warrior } from "../../rules/melee/schema";
import { nextTurn } from "../../rules/melee/turn";
import { capitalise } from "../../rules/text";
import { RecordPicker } from "../../sheet/RecordPicker";
import { Select } from "../../ui/choices";
import { AttackPanel, type Deed } from "./AttackPanel";
import { actAt, type WarriorAct } from "./props";

const SHIELDS = SHIELD_IDS.map((value) => ({ value, label: capitalise(shieldOf(value).name) }));

type FoeProps = { foe?: Foe; rules: HouseRules; onChange: (foe?: Foe) => void };

function FoeFields({ foe, rules, onChange }: FoeProps) {
  const [picking, setPicking] = useState(false);
  if (foe && "name" in foe) {
    const { name, armor, shield } = foeTarget(foe, rules);
    return (
      <div class="row">
        <span>
          Against <b>{name || "a warrior"}</b>{" "}
          <small>
            {armor?.name}, {shield?.name}
          </small>
        </span>
        <button type="button" onClick={() => onChange(undefined)}>
          Change foe
        </button>
      </div>
    );
  }
  const armors = [...ARMOR_IDS, "elephant-hide" as const].map((value) => ({
    value,
    label: capitalise(armorOf(value, rules).name),
  }));
  return (
    <div class="fields melee-pairs melee-foe">
      <Select<ArmorId | "unknown">
        label="Foe’s armour"
        value={typeof foe?.armor === "string" ? foe.armor : "unknown"}
        options={[{ value: "unknown", label: "Unknown" }, ...armors]}
        onChange={(armor) => onChange(armor === "unknown" ? undefined : { shield: "none", ...foe, armor })}
      />
      {foe ? (
        <Select<ShieldId>
          label="Foe’s shield"
          value={typeof foe.shield === "string" ? foe.shield : "none"}
          options={SHIELDS}
          onChange={(shield) => onChange({ ...foe, shield })}
        />
      ) : (
        <button type="button" onClick={() => setPicking(true)}>
          Pick a warrior
        </button>
      )}
      {picking && (
        <RecordPicker<Warrior>
          title="Pick the foe"
          kind="warrior"
          onPick={({ rules: _, notes: __, receipts: ___, ...picked }) => {
            onChange(picked);
            setPicking(false);
          }}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}

type Props = {
  figure: Figure;
  rules: HouseRules;
  act: WarriorAct;
  /** His place in an elephant's crew, whose turns are the elephant's. */
  rider?: number;
  instead?: Deed;
};

/**
 * An attack from a figure's own sheet, on a foe who is described, picked from the library, or unknown.
 * Once a warrior has acted, whatever he does here begins the next turn.
 */
export function LoneAttack({ figure, rules, act, rider, ...rest }: Props) {
  const [foe, setFoe] = useState<Foe>();
  const newTurn = rider === undefined && figure.turn.acted;
  const address = rider === undefined ? { newTurn } : { rider };
  // The panel clears its modifiers when its figure changes, so a redraw must hand it the same one.
  const shown = useMemo(() => (newTurn ? nextTurn(figure) : figure), [figure, newTurn]);
  return (
    <AttackPanel
      {...rest}
      figure={shown}
      rules={rules}
      target={foeTarget(foe, rules)}
      main={rider === undefined}
      onWait={rider === undefined ? () => act("reload", { newTurn }) : undefined}
      lead={newTurn ? "Next turn" : undefined}
      act={actAt(act, address)}
      onAttack={(_, situation, overruled) =>
        act("strike", { ...address, ...(foe && { foe }), situation, overruled })
      }
    >
      <FoeFields foe={foe} rules={rules} onChange={setFoe} />
    </AttackPanel>
  );
}
