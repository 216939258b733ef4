import type { Procedure } from "../../procedure";
import { type Line, Refusal, type Report, report } from "../../report";
import { fall } from "../elephant";
import { playAttack } from "../play";
import { type Situation, targetOf } from "../situation";
import { canBeForcedBack, endAction, retreat, setPosture } from "../turn";
import { takeHits } from "../wounds";
import { amend, fighterAt, withFigure } from "./fighters";
import { nameOf } from "./joining";
import type { Fight, Fighter } from "./schema";
import { isFighting, verdict } from "./sides";

/** His last target while that one can fight, or else the first foe who can, afoot if there is one. */
export function targetFor(fight: Fight, { side, target }: Fighter): Fighter | undefined {
  const able = fight.fighters.filter((each) => isFighting(fight, each));
  const foes = able.filter((each) => each.side !== side);
  return (
    able.find(({ id }) => id === target) ?? foes.find(({ figure }) => figure.mount === "none") ?? foes[0]
  );
}

export const falling = ({ fighters }: Fight) => fighters.filter(({ figure }) => figure.mount === "falling");

/** Rolls for every rider who is on his way down, after whatever was done to send him there. */
export function* rollFalls({ after, log }: Report<Fight>): Procedure<Report<Fight>> {
  const lines: Line[] = [...log];
  let fight = after;
  for (const { id } of falling(after)) {
    const landed = yield* fall(fighterAt(fight, id).figure, fight.rules);
    fight = withFigure(fight, id, landed.after);
    lines.push(...landed.log);
  }
  return report(fight, ...lines);
}

export function* attackIn(
  fight: Fight,
  id: number,
  target: number,
  situation: Situation,
  overruled = false,
): Procedure<Report<Fight>> {
  if (id === target) throw new Refusal("A figure cannot attack himself.");
  const { rules } = fight;
  const foe = targetOf(fighterAt(fight, target).figure, rules);
  const played = yield* playAttack(fighterAt(fight, id).figure, foe, situation, rules, overruled);
  const struck = withFigure(amend(fight, id, { target }), id, played.after);
  const { wounds } = played.result;
  if (!wounds) return report(struck, ...played.log);
  const hurt = takeHits(fighterAt(struck, target).figure, wounds, rules, played.plan.kind === "strike");
  const { after, log } = yield* rollFalls(
    report(withFigure(struck, target, hurt.after), ...played.log, ...hurt.log),
  );
  return report(after, ...log, verdict(after));
}

export function pass(fight: Fight, id: number): Report<Fight> {
  const fighter = fighterAt(fight, id);
  return report(
    withFigure(fight, id, endAction(fighter.figure)),
    `${nameOf(fighter)} is done for this turn.`,
  );
}

/** @deprecated Use the `standUp` action. */
export function standUp(fight: Fight, id: number): Report<Fight> {
  const fighter = fighterAt(fight, id);
  const risen = setPosture(fighter.figure, "standing", fight.rules);
  return report(withFigure(fight, id, risen), `${nameOf(fighter)} stood up.`);
}

export const pushable = ({ fighters, rules }: Fight) =>
  fighters.filter(({ figure }) => canBeForcedBack(figure, rules));

export function* forceBack(fight: Fight, id: number): Procedure<Report<Fight>> {
  const fighter = fighterAt(fight, id);
  if (!pushable(fight).includes(fighter))
    throw new Refusal("Only a figure who was wounded by a strike, and wounded no one, can be forced back.");
  const { after, log } = retreat(fighter.figure);
  return yield* rollFalls(report(withFigure(fight, id, after), ...log));
}

export const endFight = (fight: Fight): Report<Fight> =>
  report({ ...fight, ended: true }, `The fight ended in turn ${fight.turn}.`, verdict(fight));

export const fightOn = (fight: Fight): Report<Fight> =>
  report({ ...fight, ended: false, resumed: (fight.resumed ?? 0) + 1 });
