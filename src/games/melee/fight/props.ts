import { fighterAt, withFigure } from "../../../rules/melee/fight/fighters";
import { nameOf } from "../../../rules/melee/fight/joining";
import type { Fight, Fighter } from "../../../rules/melee/fight/schema";
import type { Figure } from "../../../rules/melee/schema";
import { type Edit, editPart, isReport } from "../../../sheet/edit";
import type { FigureProps } from "../props";

export type FightProps = { fight: Fight; edit: Edit<Fight> };

/** Lets a warrior's own cards work on one figure of a fight. The log says whose each change was. */
export function figureProps({ fight, edit }: FightProps, fighter: Fighter): FigureProps {
  const name = nameOf(fighter);
  const editFigure = editPart<Fight, Figure>(
    edit,
    (latest) => fighterAt(latest, fighter.id).figure,
    (latest, figure) => withFigure(latest, fighter.id, figure),
  );
  return {
    figure: fighter.figure,
    rules: fight.rules,
    edit: (label, change, options) =>
      editFigure(
        `${name}: ${label}`,
        (figure) => {
          const made = change(figure);
          if (!isReport(made)) return made;
          const [first] = made.log;
          const unnamed = typeof first === "string" && !first.includes(name);
          return unnamed ? { ...made, log: made.log.with(0, `${name}: ${first}`) } : made;
        },
        options,
      ),
  };
}
