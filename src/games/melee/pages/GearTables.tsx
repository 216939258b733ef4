import { formatRoll } from "../../../rules/dice";
import { ARMOR_IDS, armorOf, SHIELD_IDS, shieldOf } from "../../../rules/melee/armor";
import type { HouseRules } from "../../../rules/melee/editions";
import { formatRate, rateOfFire } from "../../../rules/melee/fire";
import { PEOPLE_IDS, peopleOf } from "../../../rules/melee/peoples";
import { extraHexes } from "../../../rules/melee/reach";
import { breaksStoneOn } from "../../../rules/melee/stone";
import { ALL_WEAPON_IDS, type Weapon, weaponName, weaponOf } from "../../../rules/melee/weapons";
import { capitalise, unsigned } from "../../../rules/text";
import { Fold } from "../../../ui/Card";
import { RulesTable } from "../../../ui/reference";

const traitsOf = (weapon: Weapon) =>
  [
    weapon.thrown && "may be thrown",
    weapon.pole && (weapon.pike ? "pike" : "pole"),
    weapon.twoHanded && "two hands",
    weapon.stone && "stone tip",
    weapon.natural && "elephant’s",
    weapon.extraHexes && extraHexes(weapon.extraHexes),
    weapon.missile && (weapon.turnsPerShot ? formatRate(rateOfFire(weapon, 0)) : "missile"),
    weapon.fasterAt && `${formatRate(rateOfFire(weapon, weapon.fasterAt))} at adjDX ${weapon.fasterAt}+`,
    weapon.remark,
  ]
    .filter(Boolean)
    .join("; ");

export function GearTables({ rules }: { rules: HouseRules }) {
  const weapons = ALL_WEAPON_IDS.map((id) => weaponOf(id, rules)).sort((one, other) =>
    one.name.localeCompare(other.name),
  );
  return (
    <>
      <Fold title="Weapons">
        <p>A weapon needs its ST, counted before wounds. One that takes two hands slings the shield.</p>
        <RulesTable
          caption="Weapons"
          head={["Weapon", "Damage", "ST", "Notes"]}
          rows={weapons.map((weapon) => [
            capitalise(weapon.name),
            formatRoll(weapon.damage),
            weapon.st || "–",
            traitsOf(weapon),
          ])}
        />
      </Fold>
      <Fold title="Armour and shields">
        <RulesTable
          caption="Armour"
          head={["Armour", "Stops", "DX", "MA", "Breaks stone on"]}
          rows={ARMOR_IDS.map((id) => armorOf(id, rules)).map((armor) => [
            capitalise(armor.name),
            armor.stops,
            unsigned(armor.dx),
            armor.ma,
            Array.from({ length: breaksStoneOn(armor) }, (_, face) => face + 1).join(" or ") || "–",
          ])}
        />
        <RulesTable
          caption="Shields"
          head={["Shield", "Stops", "DX"]}
          rows={SHIELD_IDS.filter((id) => id !== "none")
            .map((id) => shieldOf(id))
            .map(({ name, stops, dx }) => [capitalise(name), stops, unsigned(dx)])}
        />
        <p>A shield guards the front only. Slung or dropped, it stops nothing and costs no DX.</p>
      </Fold>
      <Fold title="Peoples">
        <ul class="list">
          {PEOPLE_IDS.map(peopleOf).map(
            ({ name, era, kit, phalanx }) =>
              kit && (
                <li key={name}>
                  <b>{name}</b> <small>{era}</small>
                  <p>
                    {capitalise(kit.weapons.map(weaponName).join(", "))}.{" "}
                    {capitalise(
                      kit.armor
                        .toReversed()
                        .map((id) => armorOf(id, rules).name)
                        .join(" or "),
                    )}
                    ;{" "}
                    {kit.shields
                      .toReversed()
                      .map((id) => shieldOf(id).name)
                      .join(" or ")}
                    .{phalanx && " Fights in phalanx."}
                  </p>
                </li>
              ),
          )}
        </ul>
      </Fold>
    </>
  );
}
