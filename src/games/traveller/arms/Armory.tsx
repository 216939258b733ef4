import { useState } from "preact/hooks";
import { ACT_LABELS } from "../../../rules/traveller/character/labels";
import { formatKg } from "../../../rules/traveller/character/load";
import { addGear } from "../../../rules/traveller/character/possessions";
import type { Item } from "../../../rules/traveller/character/schema";
import { armorOf, weaponOf } from "../../../rules/traveller/combat/arms";
import { armorName, listedArmor, listedKg, listedWeapon } from "../../../rules/traveller/combat/listed";
import { reworked } from "../../../rules/traveller/combat/madeUp";
import { weaponName } from "../../../rules/traveller/combat/weapons";
import type { Psion } from "../../../rules/traveller/schema";
import { TYPING } from "../../../sheet/edit";
import type { FormProps } from "../../../sheet/kind";
import { Card } from "../../../ui/Card";
import { Select } from "../../../ui/choices";
import { CombatHouseRules } from "./CombatHouseRules";
import { ItemDialog } from "./ItemDialog";
import { ARMOR_OPTIONS, WEAPON_OPTIONS } from "./options";

function countsAs(item: Item) {
  const weapon = weaponOf(item);
  const armor = armorOf(item);
  if (!weapon) return armor && armorName(armor.id) + (armor.dm ? ", changed" : "");
  return weaponName(weapon.id) + (weapon.alloy ? ", alloy" : "") + (weapon.changes ? ", changed" : "");
}

/** Under Edit: arms from the list, what each line of gear counts as, and the house rules. */
export function Armory({ value, edit }: FormProps<Psion>) {
  const house = value.combatHouse;
  const [picked, setPicked] = useState(0);
  const [opened, setOpened] = useState<number>();
  const list = [
    ...WEAPON_OPTIONS.slice(1).map(({ value: id }) => listedWeapon(id, house)),
    ...ARMOR_OPTIONS.slice(1).map(({ value: id }) => listedArmor(id)),
  ];
  function add() {
    const { name, kg, ...more } = list[picked] as Item;
    edit(ACT_LABELS.addGear, (latest) => addGear(latest, name, kg, more));
  }
  function line(item: Item, at: number) {
    const { name } = item;
    const weapon = weaponOf(item);
    const kg = weapon && !item.kg ? listedKg(weapon.id, house) : 0;
    return (
      <li class="trav-line arms-line" key={at}>
        <span>
          {name} <small>{countsAs(item) ?? "Plain gear"}</small>
        </span>
        {kg > 0 && (
          <button
            type="button"
            class="quiet"
            aria-label={`Weigh ${name} at ${formatKg(kg)}`}
            onClick={() => edit(`Weigh ${name}`, (latest) => reworked(latest, at, name, { kg }))}
          >
            Weigh at {formatKg(kg)}
          </button>
        )}
        <button
          type="button"
          aria-haspopup="dialog"
          aria-label={`Change ${name}`}
          onClick={() => setOpened(at)}
        >
          Change
        </button>
      </li>
    );
  }
  return (
    <>
      <Card title="Weapons and armour">
        <div class="row arms-add">
          <Select
            label="From the list"
            value={picked}
            options={list.map(({ name, kg }, at) => ({
              value: at,
              label: kg ? `${name}, ${formatKg(kg)}` : name,
            }))}
            onChange={setPicked}
          />
          <button type="button" onClick={add}>
            Add to gear
          </button>
        </div>
        <ul class="list trav-gear">{value.gear.map(line)}</ul>
        <small>To make one up, add the nearest and change its name and numbers.</small>
      </Card>
      <CombatHouseRules
        house={house}
        onChange={(combatHouse, label) => edit(label, (latest) => ({ ...latest, combatHouse }), TYPING)}
      />
      {opened !== undefined && (
        <ItemDialog value={value} edit={edit} at={opened} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}
