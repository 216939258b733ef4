import { headed, Refusal, type Report, report } from "../../report";
import { amend, fighterAt } from "../fight/fighters";
import { checkMoving } from "../fight/initiative";
import { nameOf } from "../fight/joining";
import type { Fight, Option } from "../fight/schema";
import { discreet } from "../fight/sight";
import { setGuard } from "../turn";
import { optionsToDeclare } from "./declaring";
import { OPTION_RULES } from "./options";

/** A guard goes up at once, since a faster foe may strike before his go. */
export function takeOption(fight: Fight, id: number, option: Option): Report<Fight> {
  const fighter = fighterAt(fight, id);
  checkMoving(fight, fighter.side);
  const { name } = OPTION_RULES[option];
  if (!optionsToDeclare(fight, fighter).includes(option))
    throw new Refusal(`“${name}” is not open to ${nameOf(fighter)} now.`);
  const guard = option === "dodge" || option === "defend" ? option : "none";
  const after = amend(fight, id, { option, figure: setGuard(fighter.figure, guard, fight.rules) });
  return discreet(fight, [id], headed(report(after, `${nameOf(fighter)}: ${name}.`), name, nameOf(fighter)));
}
