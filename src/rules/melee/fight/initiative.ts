// Who moves when, with miniatures or on the map.
import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import type { Fight } from "./schema";
import { sideName, sidesLeft } from "./sides";
import { inSight } from "./sight";

const MOST_REROLLS = 20;

export const PLACE_NAMES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/** Where a turn's movement stands. */
export type Movement =
  { is: "choosing"; side: number; places: number[] } | { is: "moving"; side: number } | { is: "over" };

export function movementOf(fight: Fight): Movement | undefined {
  if (!fight.initiative) return undefined;
  const { ranking, places, moved } = fight.initiative;
  const chooser = ranking[places.length];
  if (chooser !== undefined)
    return {
      is: "choosing",
      side: chooser,
      places: [...ranking.keys()].filter((at) => !places.includes(at)),
    };
  const left = sidesLeft(fight).map(({ id }) => id);
  const side = ranking
    .map((_, place) => ranking[places.indexOf(place)] ?? 0)
    .find((id) => left.includes(id) && !moved.includes(id));
  return side === undefined ? { is: "over" } : { is: "moving", side };
}

/** All may read a headline, so it does not name a side that is wholly out of sight. */
export const seenSideName = (fight: Fight, side: number) =>
  fight.fighters.some((each) => each.side === side && inSight(fight, each))
    ? sideName(fight, side)
    : undefined;

/** Each side rolls a die, and those that are level roll again. */
export function* rollInitiative(fight: Fight): Procedure<Report<Fight>> {
  const rolls = sidesLeft(fight).map(({ id }) => ({ id, name: sideName(fight, id), dice: "" }));
  for (let round = 0; round < MOST_REROLLS; round++)
    for (const side of rolls.filter((one) => rolls.some((other) => other !== one && other.dice === one.dice)))
      side.dice += yield { dice: 1, why: `Initiative: ${side.name}${round ? ", again" : ""}` };
  const ranked = rolls.toSorted((a, b) => b.dice.localeCompare(a.dice));
  const ranking = ranked.map(({ id }) => id);
  const thrown = ranked.map(({ dice }) => [...dice].map(Number));
  const made = report(
    { ...fight, initiative: { ranking, rolls: thrown, places: ranking.length === 1 ? [0] : [], moved: [] } },
    `Initiative: ${ranked.map(({ name, dice }) => `${name} rolled ${[...dice].join(", then ")}`).join("; ")}.`,
  );
  const winner = ranking.map((id) => seenSideName(fight, id)).find(Boolean);
  return { ...headed(made, `Turn ${fight.turn}`, winner && `Initiative: ${winner}`), dice: [] };
}

/** The last side takes the place that is left. */
export function takePlace(fight: Fight, side: number, place: number): Report<Fight> {
  const now = movementOf(fight);
  if (!fight.initiative || now?.is !== "choosing" || now.side !== side)
    throw new Refusal("It is not that side’s turn to pick its place.");
  if (!now.places.includes(place)) throw new Refusal("That place in the order is not free.");
  const rest = now.places.filter((each) => each !== place);
  const places = [...fight.initiative.places, place, ...(rest.length === 1 ? rest : [])];
  const made = report(
    { ...fight, initiative: { ...fight.initiative, places } },
    `${sideName(fight, side)} chose to move ${PLACE_NAMES[place]}.`,
  );
  return headed(made, `Moving ${PLACE_NAMES[place]}`, seenSideName(fight, side));
}

export function checkMoving(fight: Fight, side: number) {
  const now = movementOf(fight);
  if (now?.is !== "moving" || now.side !== side)
    throw new Refusal(`It is not the move of ${sideName(fight, side)}.`);
}

/** Marks a side as having moved. */
export function withSideMoved(fight: Fight, side: number): Fight {
  checkMoving(fight, side);
  const { initiative } = fight;
  return initiative ? { ...fight, initiative: { ...initiative, moved: [...initiative.moved, side] } } : fight;
}
