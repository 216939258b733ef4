import type { Fight } from "../../../rules/melee/fight/schema";
import type { FighterView, FightView } from "../../../rules/melee/fight/view";
import { unsigned } from "../../../rules/text";
import { fact, OPEN } from "../../../sheet/facts";
import { stText } from "../facts";

export const stageOf = ({ turn, ended }: Pick<Fight, "turn" | "ended">) =>
  ended ? `Ended in turn ${turn}` : turn ? `Turn ${turn}` : "Not begun";

function fighterFacts({ number, name, side, people, gear, condition, numbers }: FighterView) {
  const line = (id: string, group: string, text = "", open = false) =>
    fact(id, `Figure ${number}`, text, { group, open });
  return [
    line("names", "Figures’ names", name, true),
    line("side", "Side and people", `${side} · ${people}`, true),
    line("gear", "Gear", gear, true),
    line("condition", "Condition", condition, true),
    line("st", "ST", numbers && `ST ${stText(numbers)}`),
    line("adjDX", "adjDX", numbers && `adjDX ${unsigned(numbers.adjDX)}`),
  ];
}

export const fightFacts = (view: FightView) =>
  [
    fact("name", "Name", view.name, OPEN),
    fact("stage", "Stage", stageOf(view), OPEN),
    ...view.fighters.flatMap(fighterFacts),
  ].flat();
