import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { unsigned } from "../../text";
import { adjDX } from "../stats";
import { nextTurn } from "../turn";
import { actsFirst } from "./charges";
import { amend } from "./fighters";
import { nameOf } from "./joining";
import { type Fight, type Fighter, MAX_TIE_DICE, MAX_TURN } from "./schema";
import { isFighting, sidesLeft } from "./sides";
import { inSight } from "./sight";

export const speedOf = ({ rules }: Fight, { figure }: Fighter) => adjDX(figure, rules).value;

/** Those who can fight, by their adjDX as it stands now, so a wound can cost a figure his place. */
export const turnOrder = (fight: Fight): Fighter[] =>
  fight.fighters
    .filter((each) => isFighting(fight, each))
    .map((fighter) => ({
      fighter,
      first: Number(actsFirst(fight, fighter)),
      speed: speedOf(fight, fighter),
      dice: fighter.tie.join(""),
    }))
    .sort(
      (a, b) => b.first - a.first || b.speed - a.speed || Number(b.dice > a.dice) - Number(b.dice < a.dice),
    )
    .map(({ fighter }) => fighter);

export const waiting = (fight: Fight) => turnOrder(fight).filter(({ figure }) => !figure.turn.acted);

/** Those in sight who have yet to act. A player never waits for anyone else, as that would give him away. */
export const seenQueue = (fight: Fight) => waiting(fight).filter((each) => inSight(fight, each));

/** Those level with a foe. Friends who are level with each other alone need no die. */
function tied(fight: Fight) {
  const order = turnOrder(fight).map((each) => ({
    ...each,
    place: [speedOf(fight, each), ...each.tie].join(),
  }));
  return order.filter(
    (a) => a.tie.length < MAX_TIE_DICE && order.some((b) => a.place === b.place && a.side !== b.side),
  );
}

/** Rolls for each tie in adjDX that this turn's dice have yet to break. */
export function* breakTies(fight: Fight): Procedure<Report<Fight>> {
  let after = fight;
  for (let level = tied(after); level.length; level = tied(after))
    for (const each of level) {
      const die = yield {
        dice: 1,
        why: `${nameOf(each)} is tied at adjDX ${unsigned(speedOf(after, each))}`,
      };
      after = amend(after, each.id, { tie: [...each.tie, die] });
    }
  const rolls = turnOrder(after)
    .filter(({ tie }) => tie.length)
    .map((each) => `${nameOf(each)} rolled ${each.tie.join(", then ")}`);
  return report(after, after !== fight && `Ties: ${rolls.join("; ")}.`);
}

/** The fight in its first or next turn, without what lasts only for a turn. */
export function withNewTurn({ initiative: _, ...fight }: Fight): Fight {
  if (!fight.turn && sidesLeft(fight).length < 2)
    throw new Refusal("Put figures on at least two sides first.");
  if (fight.turn >= MAX_TURN) throw new Refusal(`A fight lasts ${unsigned(MAX_TURN)} turns at most.`);
  const fighters = fight.fighters.map(({ struckBy, option, charges, first, began, move, fell, ...each }) => ({
    ...each,
    tie: [],
    figure: fight.turn ? nextTurn(each.figure) : each.figure,
  }));
  return { ...fight, turn: fight.turn + 1, fighters };
}

/** Begins the fight or its next turn: ends what should end, and breaks ties. */
export function* startTurn(fight: Fight): Procedure<Report<Fight>> {
  const { after, log } = yield* breakTies(withNewTurn(fight));
  const order = turnOrder(after);
  const made = report(
    after,
    `Turn ${after.turn}.${order[0] ? ` ${nameOf(order[0])} goes first.` : ""}`,
    ...log,
  );
  const first = order.find((each) => inSight(after, each));
  // No one die decides the order, so the ties are left to the working.
  return { ...headed(made, `Turn ${after.turn}`, first && `${nameOf(first)} goes first`), dice: [] };
}
