import { capitalise, signed } from "../../../rules/text";
import { formatKg } from "../../../rules/traveller/character/load";
import {
  BELT_DMS,
  DRAWING_DM,
  EVADING_DMS,
  TO_HIT,
  UNTRAINED_DM,
  UNTRAINED_PARRY_DM,
} from "../../../rules/traveller/combat/attack";
import { DOUBTS, formatDoubt } from "../../../rules/traveller/combat/doubts";
import { armorHead, listedKg } from "../../../rules/traveller/combat/listed";
import { BURST_SHOTS } from "../../../rules/traveller/combat/weapons";
import {
  ARMORS,
  COMBAT_RANGES,
  type TableWeapon,
  WEAPON_TABLE,
} from "../../../rules/traveller/combat/weaponTable";
import { rangeName } from "../../../rules/traveller/ranges";
import { RulesTable } from "../../../ui/reference";
import { Topic } from "./parts";

const ROWS = Object.values(WEAPON_TABLE);
const dm = (value?: number) => (value === undefined ? "–" : value ? signed(value) : "0");

export const COMBAT_RULINGS = [
  "Gun Combat or Blade Combat stands in for any weapon of its kind, if it is higher. A rebel’s Blade is Blade Combat, and his Leadership is Leader.",
  "A pike is as good at short range in later rounds as in the first. Bows, thrown weapons and animals’ attacks are the referee’s to judge.",
  "A natural 2 or 12 means no more than its total.",
  "An untrained defender helps the attacker only if he holds something that parries: not a pistol, an SMG, a laser carbine or a laser rifle.",
  "Cover and concealment hinder blows as well as shots.",
  "Ablat that lasers have worn helps only later laser shots, and is never worse than no armour.",
  `A burst cannot be fired with fewer than ${BURST_SHOTS} shots. The referee says who the neighbours are, and each hit’s wounds are rolled before the next throw.`,
  `A shield belt gives ${signed(BELT_DMS.blow)} against blows, ${signed(BELT_DMS.bodyPistol)} against a body pistol and ${signed(BELT_DMS.slug)} against other slugs. A laser must still hit, then charges the belt and spares ablat. Its wearer can fire only lasers.`,
  "Any weapon with an edge or a point can be of alloy. A laser pike strikes and parries with Pike skill, deals energy, weighs as a laser carbine, and spends a shot on a blow only if it hits.",
  "Sides open 2 bands apart at medium range, 6 at long and 15 at very long. Going between close and short is a band’s move.",
  "Reloading or starting a power takes the place of an attack. Wounds land at the round’s end, in the order rolled.",
  "A mind-blast needs no throw to hit, spends no blow and makes no sound. Only a psionic shield resists it, and its victim wakes in 10 minutes unless his wounds take longer.",
  "Failed morale routs non-players. Players are only told of it.",
  "After a fight, a characteristic that comes halfway back is never left at 0.",
];

export const CombatRules = () => (
  <>
    <Topic
      title="Weapons and attacks"
      points={[
        `Throw ${TO_HIT}+ on 2d, adding skill and the DMs for armour and range. Strength, or for a gun Dexterity, gives a DM below the weapon’s Needs and from its Best up.`,
        `Untrained is ${signed(UNTRAINED_DM)}, but a player’s character has level 0 in every weapon. Drawing is ${signed(DRAWING_DM)}.`,
        `A parry takes the defender’s skill from a blow, or adds ${UNTRAINED_PARRY_DM} if he is untrained. An evader does not parry, and gives ${signed(EVADING_DMS.short)} up to short range, ${signed(EVADING_DMS.medium)} at medium and ${signed(EVADING_DMS.long)} beyond.`,
        `A burst spends ${BURST_SHOTS} shots for two throws. Bursts and shotguns can also hit neighbours. One shot from an auto rifle takes the rifle’s DMs.`,
      ]}
    >
      <RulesTable
        caption="Weapons"
        head={["Weapon", "Wounds", "Needs", "Best", "Weakened", "Shots", "Loaded"]}
        rows={Object.entries(WEAPON_TABLE).map(([id, row]) => [
          row.name,
          `${row.dice}d`,
          `${row.needs}\u00a0(${signed(row.needsDm)})`,
          `${row.best}\u00a0(${signed(row.bestDm)})`,
          row.shots ? "–" : dm(row.weakDm),
          row.shots || "–",
          formatKg(listedKg(id as TableWeapon)),
        ])}
      />
      <RulesTable
        caption="DMs for armour"
        head={["Armour", ...ARMORS.map(armorHead)]}
        rows={ROWS.map((row) => [row.name, ...ARMORS.map((id) => dm(row[id]))])}
      />
      <RulesTable
        caption="DMs for range"
        head={["Range", ...COMBAT_RANGES.map((id) => capitalise(rangeName(id)))]}
        rows={ROWS.map((row) => [row.name, ...COMBAT_RANGES.map((id) => dm(row[id]))])}
      />
    </Topic>
    <Topic
      title="Book 1’s doubtful numbers"
      points={[
        "These could not be checked against the book. Each can be changed under Edit, in a character’s Arms or in a firefight.",
      ]}
    >
      {Object.entries(DOUBTS).map(([topic, doubts]) => (
        <RulesTable
          key={topic}
          caption={`${topic}: doubtful`}
          head={[topic, "As played"]}
          rows={Object.entries(doubts).map(([key, doubt]) => [doubt.label, formatDoubt(key, doubt)])}
        />
      ))}
    </Topic>
  </>
);
