import { readyWeapon } from "../../../rules/melee/carried";
import type { HouseRules } from "../../../rules/melee/editions";
import type { Fighter } from "../../../rules/melee/fight/schema";
import { stateOf } from "../../../rules/melee/wounds";
import { signed } from "../../../rules/text";
import { conditions } from "../Strength";

/** What hinders a figure, in a word or two each. */
export function harmsOf({ figure }: Fighter, rules: HouseRules): string[] {
  if (stateOf(figure, rules) !== "fighting") return conditions(figure, rules);
  return [
    ...conditions(figure, rules),
    !readyWeapon(figure, rules) && "unarmed",
    figure.chokeUp > 0 && `choke-up ${signed(-figure.chokeUp)}`,
  ].filter((word) => word !== false);
}

/** Where he stands, and whether the players know of him. */
export function notesOf({ figure, revealed }: Fighter, rules: HouseRules): string[] {
  const { mount, pair, phalanx, rank } = figure;
  const places = [mount === "riding" && mount, phalanx && `rank ${rank}`, pair !== "none" && pair];
  return [!revealed && "unrevealed", ...(stateOf(figure, rules) === "fighting" ? places : [])].filter(
    (word) => typeof word === "string",
  );
}
