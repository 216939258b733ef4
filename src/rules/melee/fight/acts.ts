import type { Procedure } from "../../procedure";
import { headed, type Line, Refusal, type Report, report } from "../../report";
import type { AttackResult } from "../attack";
import { fall } from "../elephant";
import { playAttack } from "../play";
import { type Situation, targetOf } from "../situation";
import { endAction, retreat, setPosture } from "../turn";
import { stateOf, takeHits } from "../wounds";
import { falling, isPushable } from "./aftermath";
import { aimAt, amend, fighterAt, findFighter, withFigure } from "./fighters";
import { nameOf } from "./joining";
import { type Fight, type Fighter, MAX_FIGURES } from "./schema";
import { isAlive, isFighting, verdict } from "./sides";
import { discreet, inSight } from "./sight";

export { falling, isPushable, pushersOf } from "./aftermath";
export { discreet } from "./sight";

/**
 * His last target while that one can fight, or while one that he chose unconscious lives. Otherwise it is a foe in
 * sight and afoot, if there is one, whom the fewest of his friends are on; and of those, one who is on him.
 */
export function targetFor(fight: Fight, { id, side, target, finishing }: Fighter): Fighter | undefined {
  const last = findFighter(fight, target);
  if (last && (finishing ? isAlive : isFighting)(fight, last)) return last;
  const friendsOn = new Map<number | undefined, number>();
  for (const each of fight.fighters)
    if (each.side === side && each.target && isFighting(fight, each))
      friendsOn.set(each.target, (friendsOn.get(each.target) ?? 0) + 1);
  // Each drawback outweighs all that follow it.
  const drawback = (foe: Fighter) =>
    (Number(!inSight(fight, foe)) * 2 + Number(foe.figure.mount !== "none")) * MAX_FIGURES +
    (friendsOn.get(foe.id) ?? 0) +
    Number(foe.target !== id) / 2;
  const foes = fight.fighters.filter((each) => each.side !== side && isFighting(fight, each));
  const drawbacks = foes.map(drawback);
  return foes[drawbacks.indexOf(Math.min(...drawbacks))];
}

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

/** Who hit whom, and how hard. Two names fill the line, so the armour is left to the working. */
function hitDetail(fight: Fight, by: Fighter, before: Fighter) {
  const { figure } = fighterAt(fight, before.id);
  const felled = figure.posture === "fallen" && before.figure.posture !== "fallen";
  const verbs = { dead: "kills", unconscious: "knocks out", fighting: felled ? "fells" : "hits" };
  return `${nameOf(by)} ${verbs[stateOf(figure, fight.rules)]} ${nameOf(before)}`;
}

export type Blow = { made: Report<Fight>; result: AttackResult };

/** One attack, with its wounds and falls. */
export function* blowIn(
  fight: Fight,
  id: number,
  target: number,
  situation: Situation,
  overruled = false,
): Procedure<Blow> {
  if (id === target) throw new Refusal("A figure cannot attack himself.");
  const { rules } = fight;
  const [foe, attacker] = [fighterAt(fight, target), fighterAt(fight, id)];
  const played = yield* playAttack(attacker.figure, targetOf(foe.figure, rules), situation, rules, overruled);
  const { plan, result, ...told } = played;
  const struck = withFigure(aimAt(fight, id, target), id, played.after);
  if (!result.hit) return { result, made: { ...told, after: struck } };
  if (!result.wounds)
    return { result, made: { ...told, after: struck, detail: hitDetail(struck, attacker, foe) } };
  const hurt = takeHits(fighterAt(struck, target).figure, result.wounds, rules, plan.kind === "strike");
  const strikers = (foe.figure.turn.struck && foe.struckBy) || [];
  const noted =
    plan.kind === "strike"
      ? amend(struck, target, { struckBy: [...new Set([...strikers, id])].slice(-MAX_FIGURES) })
      : struck;
  const { after, log } = yield* rollFalls(
    report(withFigure(noted, target, hurt.after), ...played.log, ...hurt.log),
  );
  const detail = hitDetail(after, attacker, foe);
  return { result, made: { ...told, ...report(after, ...log, verdict(after)), detail } };
}

export function* attackIn(
  fight: Fight,
  id: number,
  target: number,
  situation: Situation,
  overruled = false,
): Procedure<Report<Fight>> {
  const { made } = yield* blowIn(fight, id, target, situation, overruled);
  return discreet(fight, [id, target], made);
}

export function pass(fight: Fight, id: number): Report<Fight> {
  const fighter = fighterAt(fight, id);
  const line = `${nameOf(fighter)} is done for this turn`;
  const made = report(withFigure(fight, id, endAction(fighter.figure)), `${line}.`);
  return discreet(fight, [id], headed(made, "Pass", line));
}

/** @deprecated Use the `standUp` action. */
export function standUp(fight: Fight, id: number): Report<Fight> {
  const fighter = fighterAt(fight, id);
  const risen = setPosture(fighter.figure, "standing", fight.rules);
  return report(withFigure(fight, id, risen), `${nameOf(fighter)} stood up.`);
}

export const pushable = (fight: Fight) => fight.fighters.filter((each) => isPushable(fight, each));

export function* forceBack(fight: Fight, id: number): Procedure<Report<Fight>> {
  const fighter = fighterAt(fight, id);
  if (!isPushable(fight, fighter))
    throw new Refusal(
      "A figure is forced back only if he was wounded by a strike, and the striker took no hits this turn.",
    );
  const { after, log } = retreat(fighter.figure);
  const made = yield* rollFalls(report(withFigure(fight, id, after), ...log));
  const detail = `${nameOf(fighter)} ${after.mount === "falling" ? "falls from the elephant" : "gives ground"}`;
  return discreet(fight, [id], headed(made, "Forced back", detail));
}

export const endFight = (fight: Fight): Report<Fight> =>
  headed(
    report({ ...fight, ended: true }, `The fight ended in turn ${fight.turn}.`, verdict(fight)),
    "The fight is over",
    verdict(fight) ?? `Broken off in turn ${fight.turn}`,
  );

export const fightOn = (fight: Fight): Report<Fight> =>
  headed(
    report({ ...fight, ended: false, resumed: (fight.resumed ?? 0) + 1 }),
    "The fight goes on",
    `Turn ${fight.turn}`,
  );
