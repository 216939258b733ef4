import { formatRoll } from "../../../rules/dice";
import type { Armor, Shield } from "../../../rules/melee/armor";
import { extraHexes } from "../../../rules/melee/reach";
import { bareHands, FOE_STRENGTHS, type Weapon } from "../../../rules/melee/weapons";
import { signed } from "../../../rules/text";

export const dotted = (...parts: (string | 0 | false | undefined)[]) => parts.filter(Boolean).join(" · ");

/** "1d+2 · ST 12 · pole · 2 extra hexes" */
export const weaponLine = (weapon: Weapon) =>
  dotted(
    formatRoll(weapon.damage),
    weapon.st && `ST ${weapon.st}`,
    weapon.pole && "pole",
    weapon.thrown && "may be thrown",
    weapon.missile && "missile",
    weapon.twoHanded && "two hands",
    weapon.stone && "stone tip",
    weapon.extraHexes && extraHexes(weapon.extraHexes),
    weapon.remark,
  );

/** "weaker 1d−2, equal 1d−3, stronger 1d−4" */
export const BARE_HANDS = FOE_STRENGTHS.map((foe) => `${foe} ${formatRoll(bareHands(foe).damage)}`).join(
  ", ",
);

/** "stops 3 · −4 DX · MA 5" */
export const protectionLine = (gear: Armor | Shield) =>
  dotted(
    gear.stops && `stops ${gear.stops}`,
    gear.dx && `${signed(gear.dx)} DX`,
    "ma" in gear && `MA\u00a0${gear.ma}`,
  );
