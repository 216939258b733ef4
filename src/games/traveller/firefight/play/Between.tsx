import { plural } from "../../../../rules/text";
import { pointsLeft, standing } from "../../../../rules/traveller/character/condition";
import { shortName } from "../../../../rules/traveller/character/wounds";
import { nameOf } from "../../../../rules/traveller/firefight/fighters";
import { sidesStanding } from "../../../../rules/traveller/firefight/order";
import { outcomeOf } from "../../../../rules/traveller/firefight/outcome";
import { type Fighter, isForeseen } from "../../../../rules/traveller/firefight/schema";
import { MainAction, NextAct } from "../../../../ui/bar";
import type { FirefightProps } from "../props";

/** A player puts her next lot of wounds where she chooses. */
export function Placing({ act, fighter }: FirefightProps & { fighter: Fighter }) {
  const { id, sheet } = fighter;
  const [lot = 0, ...later] = sheet.unplaced;
  return (
    <>
      <NextAct>
        <p class="ff-next">
          <small>
            {nameOf(fighter)} is hit{later.length > 0 && ` · then ${later.join(", ")}`}
          </small>
          <b>Place {plural(lot, "wound")}</b>
        </p>
        <div class="ff-acts">
          {standing(sheet).map((on) => (
            <button type="button" key={on} onClick={() => act("place", { id, on })}>
              On {shortName(on)} {pointsLeft(sheet, on)}
            </button>
          ))}
        </div>
      </NextAct>
      <MainAction onClick={() => act("place", { id })}>Place all</MainAction>
    </>
  );
}

/** Nobody is up: the round ends, or the fight does. */
export function Closing({ value: fight, act }: FirefightProps) {
  const [, another] = sidesStanding(fight);
  const hit = new Set(fight.falling.filter(isForeseen).map(({ on }) => on)).size;
  const over = !another && !fight.falling.length;
  return (
    <>
      <NextAct>
        <p class="ff-next">
          <small>
            {over
              ? "No two sides can fight on"
              : hit
                ? `Hits land on ${plural(hit, "fighter")}`
                : "Nobody was hit"}
          </small>
          <b>{over ? outcomeOf(fight) : "Everyone has acted"}</b>
        </p>
      </NextAct>
      <MainAction onClick={() => act(over ? "endFight" : "endRound", {})}>
        {over ? "End fight" : "End round"}
      </MainAction>
    </>
  );
}
