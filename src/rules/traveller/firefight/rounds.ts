import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { capitalise, listOf } from "../../text";
import type { Physical } from "../character/condition";
import { placeWound } from "../character/damage";
import { closeFight, isKnockedOut } from "../character/recovery";
import { ruled } from "../combat/house";
import { settleControl } from "./control";
import { amend, fighterOf, findFighter, isAble, lookOf, nameOf, stateOf } from "./fighters";
import { landAll, placeAll, ROUNDS_IN_MINUTE, STUN_ROUNDS } from "./landing";
import { leaderOf, testMorale } from "./morale";
import { mustBeUnderWay, shownName } from "./order";
import { outcomeOf } from "./outcome";
import { type Fighter, type Firefight, FRESH_ROUND, MAX_ROUND } from "./schema";

export const waitingToPlace = ({ fighters }: Firefight) =>
  fighters.filter(({ sheet }) => sheet.unplaced.length);

function* testAlarm(fight: Firefight): Procedure<Report<Firefight>> {
  const { surprise, ...alarmed } = fight;
  if (!surprise) return report(fight);
  if (surprise.noise) return report(alarmed, "The shots raise the alarm.");
  const victims = (fight.landed?.victims ?? []).flatMap((id) => findFighter(fight, id) ?? []);
  const crying = victims.find(isAble);
  if (crying) return report(alarmed, `${nameOf(crying)} raises the alarm.`);
  const needed = ruled(fight.house, "alarm");
  const log = [];
  for (const victim of victims) {
    const rolled = yield { dice: 2, why: `Is the fall of ${shownName(victim)} noticed? ${needed}+` };
    log.push(
      `The fall of ${nameOf(victim)} is ${rolled >= needed ? "" : "not "}noticed (rolled ${rolled}, on ${needed}+).`,
    );
    if (rolled >= needed) return report(alarmed, ...log);
  }
  return report(fight, ...log);
}

/** Standing idle for long enough restores his blows. */
function afterRest({ house }: Firefight, { rested = 0, ...fighter }: Fighter): Fighter {
  const { moved, evades, fought } = fighter.round;
  if (!fighter.blowsSpent || moved || evades || fought) return fighter;
  const enough = rested + 1 >= ruled(house, "restMinutes") * ROUNDS_IN_MINUTE;
  return enough ? { ...fighter, blowsSpent: 0 } : { ...fighter, rested: rested + 1 };
}

function nextRound({ landed: _, ...fight }: Firefight): Firefight {
  const round = Math.min(MAX_ROUND, fight.round + 1);
  return {
    ...fight,
    round,
    fighters: fight.fighters.map((each) => ({ ...afterRest(fight, each), round: FRESH_ROUND })),
  };
}

/** Ten minutes wake one who was blasted, and one with a single characteristic at 0, who comes halfway back. */
function wake(fight: Firefight): Report<Firefight> {
  const log: Report<Firefight>["log"] = [];
  const fighters = fight.fighters.map((each) => {
    const { stunnedUntil = 0, outUntil = fight.round + STUN_ROUNDS, ...rest } = each;
    const out = isKnockedOut(each.sheet);
    const rallies = out && outUntil <= fight.round;
    const after = {
      ...rest,
      ...(stunnedUntil > fight.round && { stunnedUntil }),
      ...(rallies ? { sheet: closeFight(each.sheet).after } : out && { outUntil }),
    };
    if (isAble(after) && !isAble(each)) log.push(`${nameOf(each)} wakes.`);
    return after;
  });
  return { after: { ...fight, fighters }, log };
}

/** Once no wound waits to be placed: the alarm, morale, and the next round. */
function* closeRound(
  made: Report<Firefight>,
  leaders: ReadonlyMap<number, number | undefined>,
): Procedure<Report<Firefight>> {
  const { round } = made.after;
  const hasFallen = (side: number) => {
    const leader = findFighter(made.after, leaders.get(side));
    return leader && !isAble(leader);
  };
  const fight = {
    ...made.after,
    sides: made.after.sides.map((side) => (hasFallen(side.id) ? { ...side, leaderFell: round } : side)),
  };
  const [waiting] = waitingToPlace(fight);
  if (waiting)
    return { ...made, after: fight, detail: made.detail ?? `${shownName(waiting)} has wounds to place` };
  const control = settleControl(fight);
  const alarm = yield* testAlarm(control.after);
  const morale = yield* testMorale(alarm.after);
  // A telepath who flees lets go too.
  const left = settleControl(morale.after);
  const next = wake(nextRound(left.after));
  const detail =
    morale.broken.join(" · ") ||
    made.detail ||
    (fight.surprise && !alarm.after.surprise ? "The alarm is raised" : `Round ${round + 1} begins`);
  return {
    ...made,
    after: next.after,
    log: [...made.log, ...control.log, ...alarm.log, ...morale.log, ...left.log, ...next.log],
    detail,
    turn: `Round ${round}`,
  };
}

const leadersOf = (fight: Firefight) => new Map(fight.sides.map(({ id }) => [id, leaderOf(fight, id)?.id]));

export function* endRound(fight: Firefight): Procedure<Report<Firefight>> {
  // Whoever had wounds to place may since have been healed or taken out.
  if (fight.landed && !waitingToPlace(fight).length)
    return yield* closeRound(headed(report(fight), `Round ${fight.round} ends`), leadersOf(fight));
  mustBeUnderWay(fight);
  const { after, log } = yield* landAll(fight);
  const changed = after.fighters.flatMap((each) => {
    const before = fighterOf(fight, each.id);
    return each.sheet === before.sheet && each.stunnedUntil === before.stunnedUntil ? [] : { each, before };
  });
  const imploded = changed
    .filter(({ each, before }) => before.sheet.belt && !each.sheet.belt)
    .map(({ each }) => each);
  const fallen = changed
    .filter(({ each, before }) => !isAble(each) && stateOf(each) !== stateOf(before))
    .map(({ each }) => each);
  const victims = [...new Set(fight.falling.map(({ on }) => on))].filter((id) =>
    isAble(fighterOf(fight, id)),
  );
  const [first] = fallen;
  const verdict = imploded.length
    ? "A belt implodes"
    : !first
      ? `Round ${fight.round} ends`
      : fallen.length > 1
        ? `${fallen.length} fall`
        : capitalise(lookOf(first));
  const detail = listOf([...new Set([...imploded, ...fallen])].map(shownName)) || undefined;
  const made = report({ ...after, landed: { victims } }, `Round ${fight.round} ends.`, ...log);
  return yield* closeRound(headed(made, verdict, detail), leadersOf(fight));
}

/** A player places her next lot. Without `on`, the app places them all for her. */
export function* place(fight: Firefight, id: number, on?: Physical): Procedure<Report<Firefight>> {
  const fighter = fighterOf(fight, id);
  if (!fighter.sheet.unplaced.length) throw new Refusal("No wound is waiting to be placed.");
  const placed = on ? placeWound(fighter.sheet, on) : placeAll(report(fighter.sheet));
  const [first, ...rest] = placed.log;
  const made = headed(
    report(amend(fight, id, { sheet: placed.after }), `${nameOf(fighter)}: ${first}`, ...rest),
    placed.verdict ?? "Wounds placed",
    placed.detail && `${shownName(fighter)}: ${placed.detail}`,
  );
  return fight.landed ? yield* closeRound(made, leadersOf(fight)) : made;
}

export function endFight(fight: Firefight) {
  mustBeUnderWay(fight);
  if (fight.falling.length) throw new Refusal("Wounds have yet to land. End the round first.");
  const detail = outcomeOf(fight, true);
  const { after, log } = settleControl({ ...fight, ended: true });
  return headed(report(after, `The fight ends. ${detail}.`, ...log), "The fight ends", detail);
}
