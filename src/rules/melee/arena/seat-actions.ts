// What the seats of a live table can ask for on a map. No answer tells of a figure who is out of sight.
import * as z from "zod/mini";
import type { Action, Actions } from "../../action";
import { headed, Refusal, report } from "../../report";
import { plays, type Seat, WATCHER } from "../../seat";
import { idOfSeen, seenField } from "../../sight";
import { amend, fighterAt, findFighter } from "../fight/fighters";
import { nameOf } from "../fight/joining";
import type { Fight, Fighter } from "../fight/schema";
import { isFighting, membersOf } from "../fight/sides";
import { inSight, seenFighters } from "../fight/sight";
import { arenaActions, onTheMap } from "./actions";
import { armChokeUps } from "./choke-up";
import { STILL } from "./declaring";
import { sensibleFacing } from "./facing";
import { fieldOf } from "./field";
import { type Hex, keyOf } from "./hexes";
import { canMove, facingsOf, moverOf } from "./moves";
import { reachOf } from "./moving";
import { endMove } from "./phases";
import { phalanxOf } from "./positions";
import { FIGURE_KEYS } from "./seat-map";
import { onMap, pieceIn } from "./settle";
import { isAwaited } from "./table";
import { knownTo } from "./view";

const NOT_HERS = "That is not yours to do.";
const NOT_ALLOWED = "The map does not allow that now. Choose again, or ask the referee.";

const seenIn = (fight: Fight) => knownTo(fight, WATCHER);

/** A seat gives figures as they are seen, and a side by its number. One who is done moving speaks for her own figures. */
export function mapArgsOf(fight: Fight, seat: Seat, { name, args }: { name: string; args: unknown }) {
  const real = JSON.parse(JSON.stringify(args ?? {}), (key, given) => {
    if (key === "side") return seenIn(fight).fight.sides[Number(given) - 1]?.id;
    if (!FIGURE_KEYS.includes(key)) return given;
    const who = seenField.safeParse(given).data;
    if (!who) throw new Refusal(NOT_HERS);
    return idOfSeen(seenFighters(fight), who);
  });
  const hers = fight.fighters.find(({ id }) => id === real?.id && plays(seat, id));
  if (hers && !isFighting(fight, hers)) throw new Refusal(`${nameOf(hers)} is out of the fight.`);
  if (name !== "endMove") return real;
  return { ids: membersOf(fight, real?.side).flatMap(({ id }) => (isHers(fight, seat, id) ? id : [])) };
}

function isHers(fight: Fight, seat: Seat, id: number) {
  const fighter = findFighter(fight, id);
  return fighter !== undefined && plays(seat, id) && inSight(fight, fighter) && isFighting(fight, fighter);
}

const ofHers = (fight: Fight, seat: Seat, { id }: { id: number }) => isHers(fight, seat, id);

// Each of these says why play has passed a request, from what a player can see.

function lateToTurn(fight: Fight, { id }: { id: number }) {
  const [{ stage }, fighter] = [seenIn(fight), fighterAt(fight, id)];
  if (stage.is !== "moving" || stage.side !== fighter.side) return "It is not your side’s move.";
  return fighter.move?.done && `${nameOf(fighter)} has finished moving.`;
}

function lateToMove(fight: Fight, args: { id: number }) {
  const fighter = fighterAt(fight, args.id);
  return lateToTurn(fight, args) || (fighter.move && `${nameOf(fighter)} has moved already.`);
}

function lateToAct(fight: Fight, { id }: { id: number }) {
  const [{ stage }, fighter] = [seenIn(fight), fighterAt(fight, id)];
  if (stage.is === "acting" && stage.id === id) return undefined;
  return `${nameOf(fighter)} ${fighter.figure.turn.acted ? "has acted already" : "is not next to act"}.`;
}

function lateToPick(fight: Fight, { side }: { side: number }) {
  const { stage } = seenIn(fight);
  if (stage.is === "choosing" && stage.side === side) return undefined;
  const { ranking = [], places = [] } = fight.initiative ?? {};
  return places[ranking.indexOf(side)] === undefined
    ? "It is not your side’s turn to pick its place."
    : "Your side’s place has been picked already.";
}

/** The rules' own refusals may be the doing of a figure out of sight, so they all get the same words. */
const asked = <Args>(
  action: Action<Fight, Args>,
  late: (fight: Fight, args: Args) => string | false | undefined = () => undefined,
): Action<Fight, Args> => ({
  ...action,
  *run(fight, args) {
    const why = late(fight, args);
    if (why) throw new Refusal(why);
    try {
      const started = action.run(fight, args);
      return "after" in started ? started : yield* started;
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(NOT_ALLOWED) : error;
    }
  },
});

/** Turning to the nearest foe would point at one who is out of sight. */
function seenFacing(value: Fight, { id, to }: { id: number; to: Hex }) {
  const { fight } = seenIn(value);
  const [field, piece] = [fieldOf(fight), pieceIn(fight, id)];
  const end = reachOf(field, piece, moverOf(fight, fighterAt(fight, id)), to).get(keyOf(to));
  return end ? sensibleFacing(field, piece, { at: to, facings: facingsOf(fight, id, end) }) : piece.facing;
}

/** Her figures stand as they are. The side's move ends once that is so of all who could move. */
const doneMoving: Action<Fight, { ids: number[] }> = {
  args: z.strictObject({ ids: z.array(z.number()) }),
  may: (fight, seat, { ids }) => ids.length > 0 && ids.every((id) => isHers(fight, seat, id)),
  label: () => "Finished moving",
  *run(fight, { ids }) {
    const hers = fight.fighters.filter(({ id }) => ids.includes(id));
    const first = hers[0] as Fighter;
    const fighters = fight.fighters.map((each) =>
      hers.includes(each) ? { ...each, move: { ...(each.move ?? STILL), done: true } } : each,
    );
    const still = hers.filter((each) => canMove(fight, each)).map(({ id }) => id);
    const { after, log } = armChokeUps({ ...fight, fighters }, still);
    const line = `${nameOf(first)}${hers[1] ? " and others" : ""} finished moving`;
    if (membersOf(after, first.side).some((each) => isAwaited(after, each)))
      return headed(report(after, `${line}.`, ...log), "Done moving", line);
    const ended = yield* endMove(onMap(after), first.side);
    return { ...ended, log: [...ended.log, ...log] };
  },
};

const { takePlace, move, moveBody, face, takeOption, attack, deed, wait, push } = arenaActions;

const moveAsSeen: typeof move = {
  ...move,
  may: ofHers,
  run: (fight, args) => move.run(fight, { ...args, facing: args.facing ?? seenFacing(fight, args) }),
};

/** A man out of sight in her phalanx is not hers to move, and that is told no differently from a blocked hex. */
const bodyOfHers: typeof moveBody = {
  ...moveBody,
  may(value, seat, args) {
    if (!ofHers(value, seat, args)) return false;
    const { fight } = seenIn(value);
    return phalanxOf(fieldOf(fight), pieceIn(fight, args.id)).every(({ id }) => isHers(value, seat, id));
  },
  run(value, args) {
    const fight = onMap(value);
    const men = phalanxOf(fieldOf(fight), pieceIn(fight, args.id));
    if (men.some(({ id }) => !inSight(fight, fighterAt(fight, id)))) throw new Refusal(NOT_ALLOWED);
    return moveBody.run(fight, args);
  },
};

/** One who steps clear turns to a foe that he can see. */
const deedAsSeen: typeof deed = {
  ...deed,
  may: ofHers,
  *run(value, args) {
    const started = deed.run(value, args);
    const made = "after" in started ? started : yield* started;
    const { fight } = seenIn(value);
    const [from, { at, facing }] = [pieceIn(fight, args.id), pieceIn(made.after, args.id)];
    if (!("to" in args.deed) || args.deed.is === "land" || from.big || keyOf(at) === keyOf(from.at))
      return made;
    const seen = sensibleFacing(fieldOf(fight), from, { at });
    return seen === facing
      ? made
      : { ...made, after: onMap(amend(made.after, args.id, { spot: { at, facing: seen } })) };
  },
};

/** A fight's plain actions know nothing of positions, so none is here. */
export const seatActions: Actions<Fight> = {
  takePlace: asked(takePlace, lateToPick),
  move: asked(moveAsSeen, lateToMove),
  moveBody: asked(bodyOfHers, lateToMove),
  face: asked<Parameters<typeof face.run>[1]>(face, lateToTurn),
  takeOption: asked<Parameters<typeof takeOption.run>[1]>(takeOption, lateToTurn),
  endMove: asked(onTheMap({ doneMoving }).doneMoving, (fight, { ids }) => {
    const whys = ids.map((id) => lateToTurn(fight, { id }));
    return whys.every(Boolean) && whys[0];
  }),
  attack: asked<Parameters<typeof attack.run>[1]>(
    {
      ...attack,
      may: (fight, seat, args) => !args.overrules && !args.overruled && ofHers(fight, seat, args),
    },
    lateToAct,
  ),
  // A guard may be raised out of turn, since it must be up before a faster foe strikes.
  deed: asked(
    deedAsSeen,
    (fight, args) => !["dodge", "defend"].includes(args.deed.is) && lateToAct(fight, args),
  ),
  wait: asked({ ...wait, may: ofHers }, lateToAct),
  push: asked(push),
};
