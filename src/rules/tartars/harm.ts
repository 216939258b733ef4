import { type Line, type Report, report } from "../report";
import { livingIds, manOf, nameOf, pointsLeft, roleOf, sideOf, UNKNOWN, withMan } from "./counters";
import { type CounterId, type Fall, type Game, type Shot, STUN_TURNS, type TrackName } from "./schema";
import { STUNS_ON } from "./shot";
import { fallText, shotText, stunText } from "./words";

/** Whether one hit of so many points puts a man in shock or doubt. */
export const causesStun = (game: Game, id: CounterId, name: TrackName, points: number) =>
  game.shockAndDoubt && points >= STUNS_ON && (name === "resistance" || roleOf(id) === "martyr");

/** Marks one shot on its target, as far as this record knows his numbers. The target falls only when the turn is settled. */
export function applyShot(game: Game, shot: Shot): Report<Game> {
  const { target, action, points, beheaded } = shot;
  const man = manOf(game, target);
  const name = action === "preach" ? "resistance" : "vitality";
  const before = pointsLeft(man[name]);
  const left = before === null ? null : beheaded ? 0 : Math.max(0, before - points);
  const stuns = causesStun(game, target, name, points);
  const after = withMan(game, target, {
    [name]: points || beheaded ? { ...man[name], left } : man[name],
    beheaded: man.beheaded || beheaded,
    stunned: stuns ? STUN_TURNS : man.stunned,
  });
  return report(
    { ...after, thisTurn: { ...game.thisTurn, shots: [...game.thisTurn.shots, shot] } },
    shotText(shot),
    stuns && stunText(target),
    points > 0 &&
      left !== null && { side: sideOf(target), text: `${nameOf(target)} has ${left} ${name} left.` },
  );
}

/** Removes a man or hands him over. A convert's sheet starts from the vitality he brings. */
export function applyFall(game: Game, fall: Fall): Report<Game> {
  const { id, fate, vitality } = fall;
  const falls = [...game.thisTurn.falls.filter((each) => each.id !== id), fall];
  const noted = { ...game, thisTurn: { ...game.thisTurn, falls } };
  const told = fallText({ ...fall, vitality: null });
  if (fate !== "converted") return report(withMan(noted, id, { dead: true, stunned: 0 }), told);
  const leavesRecord = game.way === "own" && game.mine === "tartars";
  const formerVitality = manOf(game, id).vitality;
  const after = withMan(noted, id, {
    ...(formerVitality.start !== null && { formerVitality }),
    converted: true,
    stunned: 0,
    vitality: leavesRecord ? UNKNOWN : { start: vitality, left: null },
  });
  return report(after, told, {
    side: leavesRecord ? "tartars" : "martyrs",
    text: `${nameOf(id)} is handed over with vitality ${vitality ?? "unknown"}.`,
  });
}

/** What a man's marks have done to him. Death comes before conversion. */
export function fallOf(game: Game, id: CounterId): Fall | undefined {
  const man = manOf(game, id);
  const vitality = pointsLeft(man.vitality);
  if (man.beheaded || vitality === 0)
    return { id, fate: man.beheaded ? "beheaded" : "killed", vitality: null };
  return roleOf(id) === "tartar" && pointsLeft(man.resistance) === 0
    ? { id, fate: "converted", vitality }
    : undefined;
}

/** Hands over the new converts and removes the dead. */
export function settle(game: Game): Report<Game> {
  let after: Game = { ...game, step: "handover", orders: [] };
  const log: Line[] = [];
  for (const fall of livingIds(game).flatMap((id) => fallOf(game, id) ?? [])) {
    const made = applyFall(after, fall);
    after = made.after;
    log.push(...made.log);
  }
  return { after, log };
}
