import type { Plan } from "../../rules/melee/plan";
import type { Figure } from "../../rules/melee/schema";
import {
  ATTACK_NAMES,
  type AttackKind,
  CHARGES,
  COVERS,
  MAX_MODIFIER,
  MAX_RANGE,
  type Situation,
} from "../../rules/melee/situation";
import { FOE_STRENGTHS, MAX_EXTRA_HEXES } from "../../rules/melee/weapons";
import { Choice, Switch } from "../../ui/choices";
import { NumberField } from "../../ui/NumberField";
import { FACING_OPTIONS } from "./Aim";
import { optionsOf } from "./props";

const CHARGE_OPTIONS = optionsOf(CHARGES, { standing: "Against one" });
const PIKES = Array.from({ length: MAX_EXTRA_HEXES + 1 }, (_, value) => ({ value, label: String(value) }));

type Props = {
  figure: Figure;
  plan: Plan;
  kinds: AttackKind[];
  now: Required<Situation>;
  change: (changed: Partial<Situation>) => void;
};

/** What is true of this attack alone. Only those that can matter to it are offered. */
export function Modifiers({ figure, plan, kinds, now, change }: Props) {
  const set =
    <K extends keyof Situation>(key: K) =>
    (value: Situation[K]) =>
      change({ [key]: value });
  const strikes = now.kind === "strike" && !figure.grappling;
  return (
    <>
      {kinds.length > 1 && (
        <Choice
          hideLabel
          label="Attack"
          value={now.kind}
          options={optionsOf(kinds, ATTACK_NAMES)}
          onChange={set("kind")}
        />
      )}
      {now.kind !== "strike" && (
        <Choice
          hideLabel
          label="Foe’s facing"
          value={now.facing}
          options={FACING_OPTIONS}
          onChange={set("facing")}
        />
      )}
      {now.kind === "throw" && (
        <NumberField label="Hexes away" min={1} max={MAX_RANGE} value={now.hexes} onChange={set("hexes")} />
      )}
      {now.kind === "shot" && (
        <NumberField
          label="Megahexes away"
          min={0}
          max={MAX_RANGE}
          value={now.megahexes}
          onChange={set("megahexes")}
        />
      )}
      {figure.grappling && plan.weapon.id === "custom" && plan.weapon.natural && (
        <Choice
          label="The foe is"
          value={now.foeStrength}
          options={optionsOf(FOE_STRENGTHS)}
          onChange={set("foeStrength")}
        />
      )}
      <Switch
        label={now.kind === "strike" ? "Foe defends" : "Foe dodges"}
        hint="Roll four dice"
        checked={now.defends}
        onChange={set("defends")}
      />
      {now.kind === "shot" ? (
        <Choice
          label="Foe behind a body"
          value={now.cover}
          options={optionsOf(COVERS, { none: "No" })}
          onChange={set("cover")}
        />
      ) : (
        !figure.grappling && <Switch label="Foe has fallen" checked={now.fallen} onChange={set("fallen")} />
      )}
      {strikes && plan.weapon.pole && (
        <Choice label="Charge" value={now.charge} options={CHARGE_OPTIONS} onChange={set("charge")} />
      )}
      {strikes && (
        <Choice
          label="Rear-rank pikes that reach him"
          value={now.rearPikes}
          options={PIKES}
          onChange={set("rearPikes")}
        />
      )}
      <NumberField
        label="The table’s modifier"
        min={-MAX_MODIFIER}
        max={MAX_MODIFIER}
        value={now.modifier}
        onChange={set("modifier")}
      />
    </>
  );
}
