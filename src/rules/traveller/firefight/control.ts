// Mind control in a firefight. The victim changes sides, and the telepath's running power remembers who he is.

import { clamp } from "../../numbers";
import { headed, Refusal, type Report, report } from "../../report";
import { isDead } from "../character/condition";
import { RANGES, type Range, rangeAt } from "../ranges";
import type { Psion } from "../schema";
import { type Ending, stop } from "../uses/running";
import { BAND_METRES, rangeAcross, rangeBetween } from "./bands";
import { amend, fighterOf, findFighter, isAble, nameOf, sideName } from "./fighters";
import { shownName } from "./order";
import type { Fighter, Firefight } from "./schema";

/** Past the longest shot, a power still reaches by the distance itself. */
export function rangeOver(fight: Firefight, bands: number): Range {
  return rangeAcross(fight, bands) ?? rangeAt(Math.max(501, bands * BAND_METRES)) ?? "planetary";
}

export const rangeTo = (fight: Firefight, one: Fighter, other: Fighter) =>
  rangeBetween(fight, one, other) ?? rangeOver(fight, Math.abs(one.band - other.band));

/** Sends a fighter back to his own side, if that is still in the fight. */
export function rejoin(fight: Firefight, id: number): Report<Firefight> {
  const fighter = fighterOf(fight, id);
  const { turned, ...free } = fighter;
  const name = nameOf(fighter);
  if (!turned) throw new Refusal(`${name} has not changed sides.`);
  const side = fight.sides.some((each) => each.id === turned.from) ? turned.from : free.side;
  const fighters = fight.fighters.map((each) => (each === fighter ? { ...free, side } : each));
  const told = !isDead(free.sheet) && `${name} is back with ${sideName(fight, side)}.`;
  return headed(report({ ...fight, fighters }, told), "Changes sides", shownName(fighter));
}

/** A fight and one psion in it, after a change. `log` is the true account, and `seen` is what anyone could see. */
export type Aftermath = {
  fight: Firefight;
  psion: Psion;
  log: Report<Psion>["log"];
  seen: Report<Psion>["log"];
};

/** An enhancement counts for blows, Needs and Best while it runs. */
export function withBoost(fight: Firefight, id: number, power: string, points: number) {
  const part = (["strength", "endurance"] as const).find((each) => power === `enhance-${each}`);
  if (!part) return fight;
  const { began } = fighterOf(fight, id);
  return amend(fight, id, { began: { ...began, [part]: clamp(began[part] + points, 0, 199) } });
}

/** Stops one of a fighter's powers, and takes back from the fight whatever has stopped with it. */
export function stopIn(
  fight: Firefight,
  id: number,
  psion: Psion,
  power: number,
  ending?: Ending,
): Aftermath {
  const { after, log } = stop(psion, power, ending);
  let made = report(fight);
  for (const { victim, power, boost = 0 } of psion.running.filter((each) => !after.running.includes(each))) {
    const freed = findFighter(made.after, victim?.id)?.turned && victim && rejoin(made.after, victim.id);
    made = report(
      withBoost((freed || made).after, id, power, -boost),
      ...made.log,
      ...(freed ? freed.log : []),
    );
  }
  return { fight: made.after, psion: after, log, seen: made.log };
}

/** Ends each of a telepath's holds whose victim is dead or out of range, or all if she has fallen or the fight is over. */
export function lapse(fight: Firefight, id: number, psion: Psion): Aftermath {
  const telepath = fighterOf(fight, id);
  const endings = psion.running.flatMap(
    ({ id: power, victim: held }): { power: number; ending: Ending }[] => {
      const victim = findFighter(fight, held?.id);
      if (!held) return [];
      if (!victim?.turned || fight.ended) return [{ power, ending: "dropped" }];
      if (isDead(victim.sheet) && !isDead(telepath.sheet)) return [{ power, ending: "died" }];
      if (!isAble(telepath)) return [{ power, ending: "dropped" }];
      if (victim.sheet.artificialShield && !held.despiteShield) return [{ power, ending: "shielded" }];
      const far = RANGES.indexOf(rangeTo(fight, telepath, victim)) > RANGES.indexOf(held.range);
      return far ? [{ power, ending: "range" }] : [];
    },
  );
  const first = endings.find(({ ending }) => ending === "died") ?? endings[0];
  if (!first) return { fight, psion, log: [], seen: [] };
  const made = stopIn(fight, id, psion, first.power, first.ending);
  const rest = lapse(made.fight, id, made.psion);
  return { ...rest, log: [...made.log, ...rest.log], seen: [...made.seen, ...rest.seen] };
}

/** Puts an open psion's own sheet back in the fight, with the whole account. */
export const openly = (id: number, { fight, psion, log, seen }: Aftermath) =>
  report(
    amend(fight, id, { sheet: psion }),
    log.length > 0 && `${nameOf(fighterOf(fight, id))}: ${log.join(" ")}`,
    ...seen,
  );

/** Ends the holds that have lapsed. One whose telepath is secret stands until the fight ends, or her record ends it. */
export function settleControl(fight: Firefight): Report<Firefight> {
  let made = report(fight);
  const add = ({ after, log }: Report<Firefight>) => report(after, ...made.log, ...log);
  for (const { id, sheet } of fight.fighters)
    if (sheet.running.some(({ victim }) => victim)) made = add(openly(id, lapse(made.after, id, sheet)));
  for (const { id, turned } of made.after.fighters) {
    const held = findFighter(made.after, turned?.by)?.sheet.running.some(({ victim }) => victim?.id === id);
    if (turned && (fight.ended || (turned.by && !held))) made = add(rejoin(made.after, id));
  }
  return made;
}
