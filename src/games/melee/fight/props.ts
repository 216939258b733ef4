import type { fightActions } from "../../../rules/melee/fight/actions";
import { fighterAt, withFigure } from "../../../rules/melee/fight/fighters";
import { attributed, nameOf } from "../../../rules/melee/fight/joining";
import type { openingActions } from "../../../rules/melee/fight/opening-actions";
import type { Fight, Fighter } from "../../../rules/melee/fight/schema";
import { withTickets } from "../../../rules/melee/fight/tickets";
import type { Figure } from "../../../rules/melee/schema";
import type { Act } from "../../../sheet/act";
import { type Edit, editPart, isReport } from "../../../sheet/edit";
import { actAt, type PlayProps } from "../props";

export type FightActions = typeof fightActions & typeof openingActions;

/** `edit` is for setting up. All play goes through `act`. */
export type FightProps = { fight: Fight; edit: Edit<Fight>; act: Act<Fight, FightActions> };

/** Tickets are fixed before a form changes the fight, as they are before an action does. */
export const ticketed =
  (edit: Edit<Fight>): Edit<Fight> =>
  (label, change, options) =>
    edit(label, (latest) => change(withTickets(latest)), options);

/** Lets a warrior's own cards work on one figure of a fight. */
export function figureProps({ fight, edit, act }: FightProps, fighter: Fighter): PlayProps {
  const { id, figure } = fighter;
  const editFigure = editPart<Fight, Figure>(
    edit,
    (latest) => fighterAt(latest, id).figure,
    (latest, changed) => withFigure(latest, id, changed),
  );
  return {
    figure,
    rules: fight.rules,
    onMap: Boolean(fight.arena),
    act: actAt(act, { id }),
    edit: (label, change, options) =>
      editFigure(
        `${nameOf(fighter)}: ${label}`,
        (latest) => {
          const made = change(latest);
          return isReport(made) ? { ...made, log: attributed(fighter, made.log) } : made;
        },
        options,
      ),
  };
}
