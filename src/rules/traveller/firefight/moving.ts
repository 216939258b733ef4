import { headed, Refusal, type Report, report } from "../../report";
import { listOf, plural } from "../../text";
import { ruled } from "../combat/house";
import { areTouching } from "./bands";
import { amend, blowsLeft, fighterOf, inRound, isAble, nameOf } from "./fighters";
import { mustBeUnderWay, overruling, RUN_BANDS, shownName, whyIdle } from "./order";
import { type Fighter, type Firefight, MAX_BAND } from "./schema";

const isTouchingAnyone = (fight: Firefight, fighter: Fighter) =>
  fight.fighters.some((each) => each !== fighter && areTouching(each, fighter) && isAble(each));

/** What it costs him to get to a band, or to touch someone: breaking off and closing are a band's move each. */
export function bandsTo(fight: Firefight, fighter: Fighter, goal: { band: number } | { touch: Fighter }) {
  if ("touch" in goal && areTouching(fighter, goal.touch)) return 0;
  const [band, closing] = "touch" in goal ? [goal.touch.band, 1] : [goal.band, 0];
  return Number(isTouchingAnyone(fight, fighter)) + Math.abs(band - fighter.band) + closing;
}

export type Goal = { band: number } | { by: number } | { touch: number };

function moveOne(fight: Firefight, id: number, goal: Goal, overruled?: boolean): Report<Firefight> {
  const fighter = fighterOf(fight, id);
  const touch = "touch" in goal ? fighterOf(fight, goal.touch) : undefined;
  const band = touch?.band ?? ("by" in goal ? fighter.band + goal.by : "band" in goal ? goal.band : 0);
  const cost = touch === fighter ? 0 : bandsTo(fight, fighter, touch ? { touch } : { band });
  const name = nameOf(fighter);
  if (!cost) throw new Refusal(`${name} is there already.`);
  if (Math.abs(band) > MAX_BAND) throw new Refusal("That is off the map.");
  const moved = fighter.round.moved + cost;
  const tooFar =
    moved > RUN_BANDS && `${name} can move ${RUN_BANDS} bands in a round, and that makes ${moved}.`;
  const ruling = overruling(fighter, [whyIdle(fight, fighter) ?? tooFar], overruled);
  const runs = moved >= RUN_BANDS && fighter.round.moved < RUN_BANDS;
  const blowsSpent =
    fighter.blowsSpent + (runs ? Math.min(blowsLeft(fighter), ruled(fight.house, "runningBlows")) : 0);
  const huddle = touch && (touch.huddle ?? fight.nextId);
  const { huddle: _left, ...apart } = fighter;
  const there = {
    ...apart,
    band,
    blowsSpent,
    round: { ...fighter.round, moved: Math.min(99, moved) },
    ...(huddle && { huddle }),
  };
  let after = { ...fight, fighters: fight.fighters.map((each) => (each === fighter ? there : each)) };
  if (touch && !touch.huddle) after = { ...amend(after, touch.id, { huddle }), nextId: fight.nextId + 1 };
  const how = touch
    ? `closes with ${nameOf(touch)}`
    : band === fighter.band
      ? "breaks off"
      : `${runs ? "runs" : "walks"} ${plural(Math.abs(band - fighter.band), "band")}`;
  return report(after, `${name} ${how}.`, ruling);
}

/** Whether he has the move left to get there. */
export function canMove(fight: Firefight, fighter: Fighter, goal: Goal) {
  const there =
    "touch" in goal
      ? { touch: fighterOf(fight, goal.touch) }
      : { band: "by" in goal ? fighter.band + goal.by : goal.band };
  const cost = bandsTo(fight, fighter, there);
  return cost > 0 && !whyIdle(fight, fighter) && fighter.round.moved + cost <= RUN_BANDS;
}

/** The move that brings him nearer to a foe, by one band. */
export function approach(fight: Firefight, fighter: Fighter, target: Fighter) {
  const by = Math.sign(target.band - fighter.band);
  return by && canMove(fight, fighter, { by }) ? { by } : undefined;
}

/** Moves one fighter, or several as a body. */
export function move(fight: Firefight, ids: readonly number[], goal: Goal, overruled?: boolean) {
  mustBeUnderWay(fight);
  const made = ids.reduce((earlier: Report<Firefight>, id) => {
    const { after, log } = moveOne(earlier.after, id, goal, overruled);
    return report(after, ...earlier.log, ...log);
  }, report(fight));
  const ran = ids.some((id) => fighterOf(made.after, id).round.moved >= RUN_BANDS);
  const seen = [...ids, ...("touch" in goal ? [goal.touch] : [])].every(
    (id) => fighterOf(fight, id).revealed,
  );
  const detail =
    ids.length > 1
      ? `${ids.length} move together`
      : seen
        ? String(made.log[0]).slice(0, -1)
        : "Someone moves";
  return headed(made, ran ? "A run" : "A move", detail);
}

function spendRound(fight: Firefight, ids: readonly number[], deed: "evades" | "acted", overruled?: boolean) {
  mustBeUnderWay(fight);
  const fighters = ids.map((id) => fighterOf(fight, id));
  const rulings = fighters.map((each) =>
    overruling(
      each,
      [whyIdle(fight, each) ?? (deed === "evades" && each.round.moved > 0 && `${nameOf(each)} has moved.`)],
      overruled,
    ),
  );
  const after = ids.reduce((latest, id) => inRound(latest, id, { [deed]: true }), fight);
  const [verdict, names] = [deed === "evades" ? "Evading" : "Holding fire", listOf(fighters.map(nameOf))];
  return headed(report(after, `${verdict}: ${names}.`, ...rulings), verdict, listOf(fighters.map(shownName)));
}

export const evade = (fight: Firefight, ids: readonly number[], overruled?: boolean) =>
  spendRound(fight, ids, "evades", overruled);
export const pass = (fight: Firefight, ids: readonly number[]) => spendRound(fight, ids, "acted");
