import { useState } from "preact/hooks";
import { type ArmorId, armorOf, type ShieldId, shieldOf } from "../../rules/melee/armor";
import { makeReady, mend } from "../../rules/melee/carried";
import type { Warrior } from "../../rules/melee/schema";
import { breakChances, breaksStoneOn, rollStoneHit, rollToBreak } from "../../rules/melee/stone";
import { weaponOf } from "../../rules/melee/weapons";
import { Card } from "../../ui/Card";
import { Select } from "../../ui/choices";
import { roller } from "../../ui/dice/roll";
import { OddsBars } from "../../ui/pictures";
import { armorOptions, type CardProps, shieldOptions } from "./gear";

export function StoneTip({ value, edit }: CardProps) {
  const [armor, setArmor] = useState<ArmorId>("chainmail");
  const [shield, setShield] = useState<ShieldId>("none");
  const stones = value.weapons
    .map((item, at) => ({ ...item, at }))
    .filter(({ id }) => weaponOf(id, value.rules).stone);
  const item = stones.find(({ ready }) => ready) ?? stones[0];
  if (!item) return null;

  const weapon = weaponOf(item.id, value.rules);
  const targetOf = ({ rules }: Warrior) => ({ armor: armorOf(armor, rules), shield: shieldOf(shield) });
  const breaksOn = breaksStoneOn(targetOf(value).armor);
  const { onHit, whenStopped } = breakChances(weapon, targetOf(value));
  const roll = (label: string, rule: typeof rollToBreak) => () =>
    roller(value, edit)(label, (latest) => rule(latest, targetOf(latest), latest.rules));
  const [verb, done, prepare] = item.broken
    ? (["Mend", "Mended", mend] as const)
    : (["Ready", "Readied", makeReady] as const);

  return (
    <Card title="Stone tip" aside={item.broken && <span class="tag">Broken</span>}>
      <div class="fields">
        <Select label="Foe’s armour" value={armor} options={armorOptions(value.rules)} onChange={setArmor} />
        <Select label="Foe’s shield" value={shield} options={shieldOptions} onChange={setShield} />
      </div>
      <small>
        {breaksOn
          ? `If a hit gets nothing through, roll a die: the ${weapon.name} breaks on ${breaksOn > 1 ? `${breaksOn} or less` : "a 1"}.`
          : "Only mail or plate can break a stone tip."}
      </small>
      <OddsBars
        odds={[
          { label: "Breaks on an ordinary hit", chance: onHit },
          { label: "Breaks if stopped", chance: whenStopped },
        ]}
      />
      {item.ready && !item.broken ? (
        <div class="actions">
          <button type="button" onClick={roll("Roll damage", rollStoneHit)}>
            Roll damage
          </button>
          <button type="button" disabled={!breaksOn} onClick={roll("Roll to break", rollToBreak)}>
            Roll to break
          </button>
        </div>
      ) : (
        <button
          type="button"
          onClick={() => edit(`${done} the ${weapon.name}`, (latest) => prepare(latest, item))}
        >
          {verb} the {weapon.name}
        </button>
      )}
    </Card>
  );
}
