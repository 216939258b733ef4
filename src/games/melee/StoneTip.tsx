import { useState } from "preact/hooks";
import { ARMOR_IDS, armorOf, shieldOf } from "../../rules/melee/armor";
import { heldBy } from "../../rules/melee/carried";
import { breakChances, breaksStoneOn, stoneInUse } from "../../rules/melee/stone";
import { capitalise } from "../../rules/text";
import { Card } from "../../ui/Card";
import { Select } from "../../ui/choices";
import { OddsBars } from "../../ui/pictures";
import type { PlayProps } from "./props";

/** The breakage die alone, for a hit whose target turns out to have stopped it all. */
export function StoneTip({ figure, rules, act }: PlayProps) {
  const [id, setId] = useState<(typeof ARMOR_IDS)[number]>("chainmail");
  const item = stoneInUse(figure, rules);
  if (!item) return null;

  const weapon = heldBy(figure, item, rules);
  const armor = armorOf(id, rules);
  const breaksOn = breaksStoneOn(armor);
  const { onHit, whenStopped } = breakChances(weapon, { armor, shield: shieldOf("none") });
  const metals = ARMOR_IDS.filter((each) => each === id || armorOf(each, rules).metal);
  return (
    <Card title="Stone tip" aside={item.broken && <span class="tag">Broken</span>}>
      <small>
        {breaksOn
          ? `If a hit gets nothing through, the ${weapon.name} breaks on ${breaksOn > 1 ? `${breaksOn} or less` : "a 1"}. An attack on known armour rolls this for you.`
          : "Only mail or plate can break a stone tip."}
      </small>
      <OddsBars
        odds={[
          { label: "On a plain hit, no shield", chance: onHit },
          { label: "If stopped", chance: whenStopped },
        ]}
      />
      <div class="fields melee-pairs melee-foe">
        <Select
          label="Stopped by"
          value={id}
          options={metals.map((value) => ({ value, label: capitalise(armorOf(value, rules).name) }))}
          onChange={setId}
        />
        <button
          type="button"
          disabled={!breaksOn || item.broken}
          onClick={() => act("rollToBreak", { armor: id })}
        >
          Roll to break
        </button>
      </div>
    </Card>
  );
}
