// What the map's screen shows, as plain JSON. The owner knows figures and sides by their ids, and a seat by their numbers.
import { isOwner, plays, type Seat } from "../../seat";
import { itemName } from "../carried";
import { nameOf } from "../fight/joining";
import type { Fight, Fighter } from "../fight/schema";
import { isFighting, sideName, verdict } from "../fight/sides";
import { seenFighters } from "../fight/sight";
import { lyingWeapons } from "./deeds";
import { type Face, facesOf } from "./faces";
import { type Field, fieldOf, once } from "./field";
import type { Hex } from "./hexes";
import { canMove } from "./movers";
import type { Push } from "./pushes";
import { onMap } from "./settle";
import { type Stage, stageAfterMoving, stageOf } from "./stage";

export type MapView = {
  turn: number;
  stage: Stage["is"];
  /** What the fight waits for, in words. */
  says: string;
  field: Field;
  faces: Face[];
  lying: { at: Hex; name: string }[];
  trails: { from: Hex; to: Hex }[];
  /** The side that this seat is to choose or move for, and the places in the order that are free. */
  side?: number;
  places: number[];
  /** The figures that it can move or act with now, and the one of them to begin with. */
  plays: number[];
  next?: number;
  pushes: Push[];
};

/** The fight as if only those in sight were in it, under the names that the players know. */
const seenFight = once((fight: Fight): Fight => {
  const seen = seenFighters(fight);
  return onMap({
    ...fight,
    sides: fight.sides.flatMap((side) => {
      const name = seen.find(({ fighter }) => fighter.side === side.id)?.side;
      return name ? { ...side, name } : [];
    }),
    fighters: fight.fighters.flatMap((each) => {
      const name = seen.find(({ fighter }) => fighter === each)?.name;
      return name ? { ...each, figure: { ...each.figure, name } } : [];
    }),
  });
});

/** A player never waits for the act of one who is out of sight, as that would give him away. */
const seenStage = once((whole: Fight): Stage => {
  const stage = stageOf(whole);
  if (stage.is !== "acting" && stage.is !== "retreats") return stage;
  return stageAfterMoving(seenFight(whole));
});

/** The fight and its stage as a seat knows them, and what she calls a figure by. */
export function knownTo(value: Fight, seat: Seat) {
  const whole = onMap(value);
  if (isOwner(seat)) return { fight: whole, stage: stageOf(whole), refOf: (id: number) => id };
  const refOf = (id: number) => seenFighters(whole).findIndex(({ fighter }) => fighter.id === id) + 1;
  return { fight: seenFight(whole), stage: seenStage(whole), refOf };
}

export function mapView(value: Fight, seat: Seat): MapView {
  const { fight, stage, refOf } = knownTo(value, seat);
  const { sides, fighters } = fight;
  const owner = isOwner(seat);
  const placeOf = (side: number) => sides.findIndex(({ id }) => id === side);
  const sideRef = (side: number) => (owner ? side : placeOf(side) + 1);
  const isHers = (each: Fighter) =>
    plays(seat, each.id) && !sides[placeOf(each.side)]?.byApp && isFighting(fight, each);
  const up = "side" in stage ? stage.side : undefined;
  const actor = fighters.find(({ id }) => stage.is === "acting" && id === stage.id);
  const movers = fighters.filter((each) => each.side === up && isHers(each) && (owner || !each.move?.done));
  const acting = stage.is === "acting" || stage.is === "retreats";
  const able = acting
    ? fighters.filter((each) => isHers(each) && (each === actor || !each.figure.turn.acted))
    : movers;
  const toMove = able.filter((each) => canMove(fight, each));
  const next = acting
    ? able.find((each) => each === actor)
    : (toMove.find(({ figure }) => figure.posture === "standing") ?? toMove[0]);
  const who = up && placeOf(up) >= 0 ? sideName(fight, up) : "The referee";
  const field = fieldOf(fight);
  return {
    turn: fight.turn,
    stage: stage.is,
    says: {
      placing: "The fight has yet to begin",
      choosing: `${who} to pick the order`,
      moving: `${who} to move`,
      acting: `${actor && nameOf(actor)} to act`,
      retreats: "Everyone has acted",
      decided: verdict(fight) ?? "",
      ended: "The fight is over",
    }[stage.is],
    field: owner
      ? field
      : {
          radius: field.radius,
          pieces: field.pieces.map((piece) => ({
            ...piece,
            id: refOf(piece.id),
            side: sideRef(piece.side),
            rides: piece.rides && refOf(piece.rides),
          })),
        },
    faces: facesOf(fight, seat, refOf, (each) =>
      acting ? each.figure.turn.acted : each.side === up && Boolean(each.move),
    ),
    lying: [
      ...lyingWeapons(fight).map(({ at, item }) => ({ at, name: itemName(item) })),
      ...fighters.flatMap(({ shieldLies }) => (shieldLies ? { at: shieldLies, name: "shield" } : [])),
    ],
    // The app moves a whole side at once, so its trails stay for the turn.
    trails: fighters.flatMap(({ side, began, spot, move }) =>
      (stage.is === "moving" || sides[placeOf(side)]?.byApp) && began && spot && move?.steps
        ? { from: began.at, to: spot.at }
        : [],
    ),
    side: up && movers[0] && sideRef(up),
    places: stage.is === "choosing" ? stage.places : [],
    plays: stage.is === "choosing" ? [] : able.map(({ id }) => refOf(id)),
    next: stage.is === "choosing" ? undefined : next && refOf(next.id),
    pushes: (stage.is === "retreats" ? stage.pushes : [])
      .filter(({ id }) => fighters.some((each) => each.id === id && isHers(each)))
      .map((push) => ({ ...push, id: refOf(push.id), target: refOf(push.target) })),
  };
}
