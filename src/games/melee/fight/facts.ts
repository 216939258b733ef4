import { findFighter } from "../../../rules/melee/fight/fighters";
import { nameOf } from "../../../rules/melee/fight/joining";
import type { Fight, Fighter } from "../../../rules/melee/fight/schema";
import { peopleOf } from "../../../rules/melee/peoples";
import { adjDX } from "../../../rules/melee/stats";
import { unsigned } from "../../../rules/text";
import { fact, KEY, OPEN } from "../../../sheet/facts";
import { conditionText, gearText, stText } from "../facts";

export const stageOf = ({ turn, ended }: Fight) =>
  ended ? `Ended in turn ${turn}` : turn ? `Turn ${turn}` : "Not begun";

const stemOf = (fighter: Fighter) => nameOf(fighter).replace(/ \d+$/, "");

/** A rider is out of sight for as long as the elephant under him is. */
const inSight = (fight: Fight, { revealed, rides, figure }: Fighter) =>
  revealed && (figure.mount !== "riding" || findFighter(fight, rides)?.revealed !== false);

/**
 * Sides and figures are numbered afresh, so that no gap betrays one who is out of sight. The notes are
 * left out, since they may name him.
 */
export function fightFacts(fight: Fight) {
  const { rules } = fight;
  const seen = fight.fighters.filter((each) => inSight(fight, each));
  const sides = fight.sides.filter(({ id }) => seen.some(({ side }) => side === id));
  const roster = sides.flatMap(({ id, name }, at) =>
    seen
      .filter(({ side }) => side === id)
      .map((fighter) => ({ fighter, side: name.trim() || `Side ${at + 1}` })),
  );
  const figures = roster.flatMap(({ fighter, side }, at) => {
    const { figure } = fighter;
    const stem = stemOf(fighter);
    const namesakes = seen.filter((each) => stemOf(each) === stem);
    const people = peopleOf(figure.people).name;
    const line = (id: string, group: string, text: string, open = false) =>
      fact(id, `Figure ${at + 1}`, text, { group, open });
    return [
      line(
        "names",
        "Figures’ names",
        namesakes[1] ? `${stem} ${namesakes.indexOf(fighter) + 1}` : stem,
        true,
      ),
      line("side", "Side and people", `${side} · ${people}`, true),
      line("gear", "Gear", gearText(figure, rules), true),
      line("condition", "Condition", conditionText(figure, rules), true),
      line("st", "ST", `ST ${stText(figure)}`),
      line("adjDX", "adjDX", `adjDX ${unsigned(adjDX(figure, rules).value)}`),
    ];
  });
  return [
    fact("name", "Name", fight.name, OPEN),
    fact("stage", "Stage", stageOf(fight), { ...OPEN, ...KEY }),
    ...figures,
  ].flat();
}
