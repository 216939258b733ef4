// The app's acts, gathered into steps that each take one Undo and one entry in the log.
import { prepare } from "../../../action";
import type { Procedure, Thrown } from "../../../procedure";
import { headed, type Report, withDice } from "../../../report";
import { OWNER } from "../../../seat";
import { plural } from "../../../text";
import { fighterAt } from "../../fight/fighters";
import { seenSideName } from "../../fight/initiative";
import { nameOf } from "../../fight/joining";
import type { Fight, Fighter } from "../../fight/schema";
import { isFighting, sidesLeft } from "../../fight/sides";
import { inSight } from "../../fight/sight";
import { arenaActions } from "../actions";
import { onMap, pieceIn } from "../settle";
import { stageOf } from "../stage";
import type { MapAct } from "./judging";
import { nextAct } from "./next";

/** The app's side that the fight waits for. Only when no one else is left to do so does the app end a turn. */
export function appToPlay(given: Fight): number | undefined {
  const fight = onMap(given);
  const stage = stageOf(fight);
  const left = sidesLeft(fight);
  const own = left.filter(({ byApp }) => byApp).map(({ id }) => id);
  if (stage.is === "retreats")
    return own.find((id) => nextAct(fight, id)) ?? (own.length === left.length ? own[0] : undefined);
  const side = "side" in stage ? stage.side : stage.is === "acting" && pieceIn(fight, stage.id).side;
  return own.find((id) => id === side);
}

const MOST_NAMED = 3;

type Done = { act: MapAct; made: Report<Fight> };

/** All may read a headline, so it counts only figures who are in sight. */
function summed(before: Fight, side: number, done: readonly Done[], after: Fight): [string, string?] {
  const seen = after.fighters.filter((each) => inSight(after, each));
  const total = (count: (each: Fighter) => number, fight: Fight) =>
    fight.fighters.reduce((sum, each) => sum + (seen.some(({ id }) => id === each.id) ? count(each) : 0), 0);
  const more = (count: (each: Fighter) => number) => total(count, after) - total(count, before);
  const list = (...parts: (string | 0)[]) => parts.filter(Boolean).join(", ");
  const name = seenSideName(after, side) ?? "The app";
  if (stageOf(before).is === "moving") {
    const moved = more(({ move }) => Number(Boolean(move?.steps)));
    const choked = more(({ figure }) => Number(figure.chokeUp > 0));
    return [
      `${name} ${moved ? "moved" : "stood fast"}`,
      list(moved && plural(moved, "figure"), choked && `${plural(choked, "pike")} choked up`) ||
        "No one left his hex",
    ];
  }
  const count = (kind: MapAct[0]) =>
    done.filter(
      ({ act: [name, args] }) => name === kind && seen.some(({ id }) => "id" in args && id === args.id),
    ).length;
  const [attacks, pushes] = [count("attack"), count("push")];
  const hits = more(({ figure }) => figure.hits);
  const out = more((each) => Number(!isFighting(after, each)));
  const broken = more(({ figure }) => figure.weapons.filter((item) => item.broken).length);
  // A player has no log to look in, so a few who are hurt are named.
  const hurt = seen.flatMap((each) => {
    const taken = each.figure.hits - fighterAt(before, each.id).figure.hits;
    if (taken <= 0) return [];
    return isFighting(after, each) ? `${plural(taken, "hit")} on ${nameOf(each)}` : `${nameOf(each)} down`;
  });
  const harm = hurt.length > MOST_NAMED ? [`${hits} damage`, out && `${out} down`] : hurt;
  return [
    `${name}: ${attacks ? plural(attacks, "attack") : pushes ? plural(pushes, "push", "pushes") : "no attack"}`,
    attacks
      ? list(...(harm[0] ? harm : ["No wounds"]), broken && `${plural(broken, "weapon")} broken`)
      : undefined,
  ];
}

/**
 * Plays a side's whole move, or its run of actions or pushes, through the map's actions. It yields after each act,
 * so that a screen can breathe. `roll` throws the dice that a procedure asks for, and gives those throws.
 * A step is `idle` if everyone in it passed.
 */
export function* appStep(
  given: Fight,
  side: number,
  roll: (procedure: Procedure<unknown>) => Thrown[],
): Generator<void, Report<Fight> & { idle?: boolean }> {
  const before = onMap(given);
  const done: Done[] = [];
  let after = before;
  let act: MapAct | undefined = nextAct(before, side) ?? ["openTurn", { ending: before.turn }];
  while (act) {
    const { start } = prepare<Fight>(arenaActions, after, OWNER, act[0], act[1]);
    let made: Report<Fight> = { after, log: [] };
    const dice = roll(
      (function* () {
        made = yield* start();
      })(),
    );
    done.push({ act, made: withDice(made, dice) });
    after = made.after;
    yield;
    act = stageOf(after).is === stageOf(before).is ? nextAct(after, side) : undefined;
  }
  const log = done.flatMap(({ made }) => made.log);
  const [first, second] = done.filter(({ act }) => act[0] !== "wait");
  return first && !second && first.act[0] !== "endMove"
    ? { ...first.made, after, log }
    : { ...headed({ after, log }, ...summed(before, side, done, after)), idle: !first };
}
