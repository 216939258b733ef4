// A fight on a map, as the seats of a live table see it and act in it.
import * as z from "zod/mini";
import type { Action, Actions } from "../../action";
import { headed, Refusal, report } from "../../report";
import { plays, type Seat } from "../../seat";
import { idOfSeen, seenField } from "../../sight";
import { findFighter } from "../fight/fighters";
import { checkMoving } from "../fight/initiative";
import { nameOf } from "../fight/joining";
import { type Fight, type Fighter, OPTIONS } from "../fight/schema";
import { isFighting, membersOf } from "../fight/sides";
import { inSight, seenFighters } from "../fight/sight";
import { PEOPLE_IDS } from "../peoples";
import { figureSchema, hexField, MAX_RADIUS } from "../schema";
import { situationSchema } from "../situation";
import { numbersOf } from "../view";
import { arenaActions, onTheMap } from "./actions";
import { armChokeUps } from "./choke-up";
import { STILL } from "./declaring";
import { deedSchema } from "./deeds";
import { fieldOf } from "./field";
import { type Go, goOf } from "./go";
import { type Hex, keyOf } from "./hexes";
import { canMove, moverOf } from "./moves";
import { reachOf, sensibleFacing } from "./moving";
import { endMove } from "./phases";
import { phalanxOf } from "./positions";
import { onMap, pieceIn } from "./settle";
import { knownTo, type MapView, mapView } from "./view";

export type SeatMap = MapView & { goes: Go[]; own: { id: number; adjDX: number; ma: number }[] };

const [text, number, flag] = [z.string(), z.number(), z.boolean()];
const [numbers, hexes, maybe] = [z.array(number), z.array(hexField), z.optional(flag)];
const upTo = (most: number) => z.int().check(z.gte(0), z.lte(most));
const bands = z.optional(z.array(z.object({ grade: z.literal([0, 1, 2, 3]), name: text, hexes })));
const option = z.enum(OPTIONS);

const pieceSchema = z.object({
  id: number,
  side: number,
  at: hexField,
  facing: upTo(5),
  posture: z.union([figureSchema.shape.posture, z.literal("body")]),
  extension: figureSchema.shape.extension,
  choked: flag,
  reach: number,
  pike: maybe,
  missile: maybe,
  pairs: z.optional(z.enum(["pikeman", "archer"])),
  big: maybe,
  rides: z.optional(number),
});

const goSchema = z.object({
  id: number,
  about: text,
  moving: z.optional(
    z.object({
      reach: bands,
      body: bands,
      tramples: z.array(z.object({ to: hexField, foes: z.array(z.object({ name: text, hexes })) })),
      facings: z.optional(numbers),
      extension: number,
      most: figureSchema.shape.extension,
      option: z.optional(option),
      options: z.array(option),
    }),
  ),
  acting: z.optional(
    z.object({
      weapon: text,
      hasGo: flag,
      attacks: z.array(
        z.object({
          target: number,
          kind: situationSchema.shape.kind,
          needed: number,
          dice: number,
          chance: number,
          terms: text,
          last: text,
          past: z.array(text),
        }),
      ),
      deeds: z.array(z.object({ label: text, deed: deedSchema })),
      due: z.optional(text),
    }),
  ),
});

export const seatMapSchema: z.ZodMiniType<SeatMap> = z.object({
  turn: number,
  stage: z.enum(["placing", "choosing", "moving", "acting", "retreats", "decided", "ended"]),
  says: text,
  field: z.object({ radius: upTo(MAX_RADIUS), pieces: z.array(pieceSchema) }),
  faces: z.array(
    z.object({
      id: number,
      name: text,
      people: z.enum(PEOPLE_IDS),
      side: number,
      number,
      st: z.optional(number),
      left: z.optional(number),
      done: flag,
      note: text,
    }),
  ),
  lying: z.array(z.object({ at: hexField, name: text })),
  trails: z.array(z.object({ from: hexField, to: hexField })),
  side: z.optional(number),
  places: numbers,
  plays: numbers,
  next: z.optional(number),
  pushes: z.array(z.object({ id: number, target: number, to: hexes, mayFollow: flag })),
  goes: z.array(goSchema),
  own: z.array(z.object({ id: number, adjDX: number, ma: number })),
});

/** It is worked out from those in sight alone. */
export function seatMap(value: Fight, seat: Seat): SeatMap {
  const view = mapView(value, seat);
  const { fight, refOf } = knownTo(value, seat);
  const hers = fight.fighters.filter(({ id }) => plays(seat, id));
  return {
    ...view,
    goes: hers.filter(({ id }) => view.plays.includes(refOf(id))).map(({ id }) => goOf(value, seat, id)),
    own: hers.map(({ id, figure }) => {
      const { adjDX, ma } = numbersOf(figure, fight.rules);
      return { id: refOf(id), adjDX, ma };
    }),
  };
}

/** The arguments that name a figure. */
export const FIGURE_KEYS = ["id", "target", "from"];

const seenIn = (value: Fight) => knownTo(value, { role: "player", plays: [] });

/** A seat gives figures as they are seen, and a side by its number. One who is done moving speaks for her own figures. */
export function mapArgsOf(fight: Fight, seat: Seat, { name, args }: { name: string; args: unknown }) {
  const real = JSON.parse(JSON.stringify(args ?? {}), (key, given) => {
    if (key === "side") return seenIn(fight).fight.sides[Number(given) - 1]?.id;
    if (!FIGURE_KEYS.includes(key)) return given;
    const who = seenField.safeParse(given).data;
    if (!who) throw new Refusal("That is not yours to do.");
    return idOfSeen(seenFighters(fight), who);
  });
  if (name !== "endMove") return real;
  const hers = membersOf(fight, real?.side).filter((each) => isHers(fight, seat, each.id));
  return { ids: hers.map(({ id }) => id) };
}

function isHers(fight: Fight, seat: Seat, id: number) {
  const fighter = findFighter(fight, id);
  return fighter !== undefined && plays(seat, id) && inSight(fight, fighter) && isFighting(fight, fighter);
}

const mayMove = (fight: Fight, seat: Seat, { id }: { id: number }) =>
  isHers(fight, seat, id) && !findFighter(fight, id)?.move?.done;

function hasGo(fight: Fight, seat: Seat, { id }: { id: number }) {
  const { stage } = knownTo(fight, seat);
  return isHers(fight, seat, id) && stage.is === "acting" && stage.id === id;
}

/** Turning to the nearest foe would point at one who is out of sight. */
function seenFacing(value: Fight, { id, to }: { id: number; to: Hex }) {
  const { fight } = seenIn(value);
  const [field, piece] = [fieldOf(fight), pieceIn(fight, id)];
  const end = reachOf(field, piece, moverOf(fight, findFighter(fight, id) as Fighter), to).get(keyOf(to));
  return end ? sensibleFacing(field, piece, end) : piece.facing;
}

/** Her figures stand as they are. The side's move ends once that is so of all who could move. */
const doneMoving: Action<Fight, { ids: number[] }> = {
  args: z.strictObject({ ids: z.array(number) }),
  may: (fight, seat, { ids }) => ids.length > 0 && ids.every((id) => isHers(fight, seat, id)),
  label: () => "Finished moving",
  *run(fight, { ids }) {
    const hers = fight.fighters.filter(({ id }) => ids.includes(id));
    const first = hers[0] as Fighter;
    checkMoving(fight, first.side);
    const fighters = fight.fighters.map((each) =>
      hers.includes(each) ? { ...each, move: { ...(each.move ?? STILL), done: true } } : each,
    );
    const still = hers.filter((each) => canMove(fight, each)).map(({ id }) => id);
    const { after, log } = armChokeUps({ ...fight, fighters }, still);
    const awaited = (each: Fighter) =>
      each.move ? !each.move.done && isFighting(after, each) : canMove(after, each);
    const line = `${nameOf(first)}${hers[1] ? " and others" : ""} finished moving`;
    if (membersOf(after, first.side).some(awaited))
      return headed(report(after, `${line}.`, ...log), "Done moving", line);
    const ended = yield* endMove(onMap(after), first.side);
    return { ...ended, log: [...ended.log, ...log] };
  },
};

const { takePlace, move, moveBody, face, takeOption, attack, deed, wait, push } = arenaActions;

/** All that a seat can ask for on a map. A fight's plain actions know nothing of positions, so none is here. */
export const seatActions: Actions<Fight> = {
  takePlace,
  move: {
    ...move,
    may: mayMove,
    run: (fight, args) => move.run(fight, { ...args, facing: args.facing ?? seenFacing(fight, args) }),
  } satisfies typeof move,
  moveBody: {
    ...moveBody,
    may: (value, seat, args) =>
      mayMove(value, seat, args) &&
      phalanxOf(fieldOf(onMap(value)), pieceIn(onMap(value), args.id)).every(({ id }) =>
        isHers(value, seat, id),
      ),
  } satisfies typeof moveBody,
  face: { ...face, may: mayMove },
  takeOption: { ...takeOption, may: mayMove },
  ...onTheMap({ endMove: doneMoving }),
  attack: {
    ...attack,
    may: (fight, seat, args) => !args.overrules && !args.overruled && hasGo(fight, seat, args),
  } satisfies typeof attack,
  deed: {
    ...deed,
    may: (fight, seat, args) =>
      ["dodge", "defend"].includes(args.deed.is) ? isHers(fight, seat, args.id) : hasGo(fight, seat, args),
  } satisfies typeof deed,
  wait: { ...wait, may: hasGo },
  push,
};
