import { findFighter } from "../../../rules/melee/fight/fighters";
import { nameOf } from "../../../rules/melee/fight/joining";
import type { Fight, Fighter } from "../../../rules/melee/fight/schema";
import { membersOf, sideName } from "../../../rules/melee/fight/sides";
import { termsOf } from "../../../rules/melee/fight/terms";
import type { FightView } from "../../../rules/melee/fight/view";
import { listOf } from "../../../rules/text";
import { type Field, fieldsFrom, fieldsUnder, figureFields, houseRuleFields, resultsText } from "../fields";
import { dotted } from "../setup/gear";
import { groundFields, placeFields } from "./map-fields";

export const STAKE_NAMES = { death: "To the death", arena: "Arena", practice: "Practice" };

function fighterFields(fight: Fight, fighter: Fighter): Field[] {
  const { source, target, rides, unrevealedBy } = fighter;
  const called = (id?: number) => {
    const other = findFighter(fight, id);
    return other ? nameOf(other) : id && "one who has left";
  };
  return fieldsUnder(nameOf(fighter), [
    ...figureFields(fighter.figure),
    ...fieldsFrom({
      "Revealed to the players":
        fighter.revealed || dotted("not yet", unrevealedBy === "sheet" && "his sheet is hidden"),
      Target: dotted(called(target), fighter.finishing && "though unconscious"),
      "Struck this turn by": listOf(fighter.struckBy?.map((id) => `${called(id)}`) ?? []),
      "Option this turn": dotted(
        fighter.option,
        fighter.charges !== undefined && `at ${called(fighter.charges)}`,
      ),
      "Dice for a tie": fighter.tie.join(", then "),
      "Came on": called(rides),
      "Hits that he came with": source?.hits,
      "Broken gear that he came with": source?.broken.join(", "),
      "Experience to hand back": source?.experience,
      "Handed back": source?.handedBack && (source.receipt ? resultsText(source.receipt) : true),
    }),
    ...placeFields(fighter, called),
  ]);
}

export function fightFields({ record: fight }: FightView): Field[] {
  if (!fight) return [];
  const terms = termsOf(fight);
  return [
    ...fieldsFrom({ Name: fight.name, Turn: fight.turn || "not begun", Ended: fight.ended }),
    ...fight.sides.map(({ id }) => ({
      label: `Figures of ${sideName(fight, id)}`,
      text: listOf(membersOf(fight, id).map(nameOf)) || "no one",
    })),
    ...groundFields(fight),
    ...houseRuleFields(fight.rules),
    ...fieldsFrom({
      Notes: fight.notes,
      "Initiative every turn": fight.asksInitiative,
      "Times fought on": fight.resumed ?? 0,
      "Kind of fight": STAKE_NAMES[terms.stakes],
      "Hand back wounds": terms.wounds,
      "Hand back deaths": terms.deaths,
      "Hand back broken gear": terms.gear,
    }),
    ...fight.fighters.flatMap((each) => fighterFields(fight, each)),
  ];
}
