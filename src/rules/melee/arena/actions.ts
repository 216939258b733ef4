import * as z from "zod/mini";
import { type Action, type Actions, actionOn } from "../../action";
import { wholeField } from "../../fields";
import { Refusal, report } from "../../report";
import { isOwner, ownerOnly } from "../../seat";
import { pass, rollFalls } from "../fight/acts";
import { amend, fighterAt } from "../fight/fighters";
import { takePlace } from "../fight/initiative";
import { nameOf } from "../fight/joining";
import { playsFigure } from "../fight/permission";
import { type Fight, facingField, idField, MAX_SIDES, MAX_TURN, OPTIONS } from "../fight/schema";
import { inSight } from "../fight/sight";
import { withNewTickets, withTickets } from "../fight/tickets";
import { figureSchema, hexField } from "../schema";
import { situationSchema } from "../situation";
import { attackOnMap } from "./attacks";
import { deedSchema } from "./deeds";
import { doDeed, landed } from "./doing";
import { fieldOf, hexesOf, isBody, isVacant, without } from "./field";
import { passIdle } from "./idle";
import { face, move, moveBody } from "./moves";
import { hasGo, playsSide } from "./permission";
import { endMove, openTurn } from "./phases";
import { withRanksDressed } from "./ranks";
import { push } from "./retreats";
import { landingsOf, onMap, pieceIn } from "./settle";
import { stageOf } from "./stage";
import { takeOption } from "./take-option";

const action = actionOn<Fight>();
const id = idField;
const pose = { facing: z.optional(facingField), extension: z.optional(figureSchema.shape.extension) };

const { kind: attackKind, ...overrulable } = situationSchema.shape;

/** A label may be shown to anyone, so it does not name a figure who is out of sight. */
const named = (deed: string) => (fight: Fight, args: { id: number }) => {
  const fighter = fighterAt(fight, args.id);
  return `${inSight(fight, fighter) ? nameOf(fighter) : "A figure"}: ${deed}`;
};

function during(fight: Fight, ...stages: ReturnType<typeof stageOf>["is"][]) {
  const { is } = stageOf(fight);
  if (stages.includes(is)) return fight;
  throw new Refusal(
    {
      placing: "The fight has not begun.",
      choosing: "The sides have yet to pick their order.",
      moving: "The sides are still moving.",
      acting: "Movement is over, and figures have yet to act.",
      retreats: "Movement is over for this turn.",
      decided: "The fight is decided.",
      ended: "The fight is over.",
    }[is],
  );
}

const afterMoving = (fight: Fight) => during(fight, "acting", "retreats");

const table = {
  /** Puts a figure anywhere, at any time: to set up, or to overrule. */
  place: action({
    args: z.strictObject({ id, at: z.optional(hexField), facing: z.optional(facingField) }),
    may: ownerOnly,
    label: named("Placed"),
    run(fight, { id, ...given }) {
      const piece = pieceIn(fight, id);
      const { at = piece.at, facing = piece.facing } = given;
      const { grapples, figure } = fighterAt(fight, id);
      const field = without(
        fieldOf(fight),
        piece,
        ...fieldOf(fight).pieces.filter((each) => isBody(piece) || each.id === grapples),
      );
      if (piece.rides !== undefined) throw new Refusal("A rider goes where his elephant does.");
      if (!hexesOf({ ...piece, at, facing }).every((hex) => isVacant(field, hex)))
        throw new Refusal("There is no room there.");
      const after = amend(fight, id, {
        spot: { at, facing },
        figure: {
          ...figure,
          grappling: figure.grappling && !given.at,
          extension: fight.turn ? figure.extension : 0,
        },
      });
      return report(fight.turn ? after : withRanksDressed(after, piece.side));
    },
  }),
  /** `ending` is the turn on screen, or 0 to begin, so that two requests do not end two turns. */
  openTurn: action({
    args: z.strictObject({
      ending: wholeField(0, MAX_TURN),
      serial: z.optional(z.string().check(z.regex(/^\w{8,24}$/))),
    }),
    may: ownerOnly,
    label: (_, { ending }) => (ending ? "Next turn" : "Began the fight"),
    run(fight, { ending, serial }) {
      if (fight.ended) throw new Refusal("The fight is over.");
      if (fight.turn !== ending) throw new Refusal(`It is turn ${fight.turn} now.`);
      return openTurn(!ending && serial ? withNewTickets(fight, serial) : fight);
    },
  }),
  playByApp: action({
    args: z.strictObject({ side: id, on: z.boolean() }),
    may: ownerOnly,
    label: (_, { on }) => (on ? "Handed a side to the app" : "Took a side back from the app"),
    run(fight, { side, on }) {
      if (!fight.sides.some(({ id }) => id === side)) throw new Refusal("That side is no longer there.");
      const sides = fight.sides.map((each) => (each.id === side ? { ...each, byApp: on } : each));
      return report({ ...fight, sides });
    },
  }),
  takePlace: action({
    args: z.strictObject({ side: id, place: wholeField(0, MAX_SIDES - 1) }),
    may: playsSide,
    label: () => "Picked the moving order",
    run: (fight, { side, place }) => takePlace(during(fight, "choosing"), side, place),
  }),
  move: action({
    args: z.strictObject({
      id,
      to: hexField,
      ...pose,
      option: z.optional(z.enum(OPTIONS)),
      aside: z.optional(z.array(hexField).check(z.maxLength(4))),
    }),
    may: playsFigure,
    label: named("Moved"),
    run: (fight, { id, ...going }) => move(during(fight, "moving"), id, going),
  }),
  moveBody: action({
    args: z.strictObject({ id, to: hexField }),
    may: ownerOnly,
    label: () => "Moved a phalanx",
    run: (fight, { id, to }) => moveBody(during(fight, "moving"), id, to),
  }),
  face: action({
    args: z.strictObject({ id, ...pose }),
    may: playsFigure,
    label: named("Turned"),
    run: (fight, { id, ...going }) => face(during(fight, "moving"), id, going),
  }),
  takeOption: action({
    args: z.strictObject({ id, option: z.enum(OPTIONS) }),
    may: playsFigure,
    label: named("Chose an option"),
    run: (fight, { id, option }) => takeOption(during(fight, "moving"), id, option),
  }),
  endMove: action({
    args: z.strictObject({ side: id }),
    may: ownerOnly,
    label: () => "Finished moving",
    run: (fight, { side }) => endMove(during(fight, "moving"), side),
  }),
  attack: action({
    args: z.strictObject({
      id,
      target: id,
      kind: z.optional(attackKind),
      overrules: z.optional(z.partial(z.strictObject({ ...overrulable, clear: z.boolean() }))),
      overruled: z.optional(z.boolean()),
    }),
    may: (fight, seat, args) =>
      isOwner(seat) ||
      (!args.overrules &&
        !args.overruled &&
        hasGo(fight, seat, args) &&
        inSight(fight, fighterAt(fight, args.target))),
    label: named("Attack"),
    run: (fight, { id, target, ...how }) => attackOnMap(afterMoving(fight), id, target, how),
  }),
  /** A guard may be raised out of turn, since it must be up before a faster foe strikes. */
  deed: action({
    args: z.strictObject({ id, deed: deedSchema }),
    may: (fight, seat, args) =>
      (["dodge", "defend"].includes(args.deed.is) ? playsFigure : hasGo)(fight, seat, args),
    label: named("Acted"),
    run: (fight, { id, deed }) => doDeed(afterMoving(fight), id, deed),
  }),
  wait: action({
    args: z.strictObject({ id }),
    may: hasGo,
    label: () => "Passed",
    run: (fight, { id }) =>
      landingsOf(afterMoving(fight), fighterAt(fight, id)).length
        ? report(landed(fight, id))
        : pass(fight, id),
  }),
  waitAll: action({
    args: z.strictObject({ side: id }),
    may: ownerOnly,
    label: () => "All passed",
    run: (fight, { side }) => passIdle(afterMoving(fight), side),
  }),
  push: action({
    args: z.strictObject({ id, target: id, to: z.optional(hexField), follow: z.optional(z.boolean()) }),
    may: playsFigure,
    label: () => "Forced a retreat",
    run: (fight, { id, target, to, follow }) => push(during(fight, "retreats"), id, target, to, follow),
  }),
};

/** Has each action start from, and leave, a fight that is in line with its map. */
export function onTheMap<Table extends Actions<Fight>>(actions: Table): Table {
  const wrap = (each: Action<Fight>): Action<Fight> => ({
    ...each,
    may: (fight, seat, args) => each.may(onMap(fight), seat, args),
    *run(fight, args) {
      const started = each.run(onMap(withTickets(fight)), args);
      const made = "after" in started ? started : yield* started;
      // Hits that were entered by hand may have unseated a rider.
      const { after, log } = yield* rollFalls(made);
      return { ...made, after: onMap(after), log };
    },
  });
  return Object.fromEntries(Object.entries(actions).map(([name, each]) => [name, wrap(each)])) as Table;
}

/** The acts of a fight on a map. A fight's plain actions still serve for wounds, gear, sight and its end. */
export const arenaActions = onTheMap(table);
