import * as z from "zod/mini";
import { type Action, actionOn, noArgs } from "../action";
import { listField, wholeField } from "../fields";
import { Refusal, report } from "../report";
import { isOwner, ownerOnly } from "../seat";
import { enterAsHit, enterFall, enterHit, finishListening } from "./announced";
import { correct, correctStun, restoreEnemy } from "./correct";
import { nameOf, sideOf } from "./counters";
import { beginInPrivate } from "./curtain";
import { expectOwnDice, withdraw } from "./declare";
import * as say from "./headlines";
import { moveForMe, passPlay } from "./helped";
import { backToMoving, moveCounter } from "./move";
import { moveAgain } from "./moveAgain";
import { playAppTurn } from "./opponent";
import { announcing } from "./paired";
import { type CounterId, type Game, MAX_ACTORS, MAX_POINTS, MIN_START, parts } from "./schema";
import { commands, corrects, fillsIn, fillsInAll, isUp } from "./seats";
import { finishSetup, rollAfresh, rollBlanks, rollSheet, setStart } from "./setup";
import { behead, declareAll, finishAndAim, quickStart, retarget, takeOff } from "./shortcuts";
import { firstStep } from "./steps";
import { rollTurn } from "./turn";
import { confirmEnding } from "./victory";

const untold = actionOn<Game>();

/** An action whose report is headed by `tell`. */
const action = <Schema extends z.ZodMiniType>({
  tell,
  ...rest
}: Action<Game, z.output<Schema>> & { args: Schema; tell: say.Telling<z.output<Schema>> }) =>
  untold<Schema>({ ...rest, run: say.told(rest.run, tell) });

const { counterId: id, terrain } = parts;
const track = z.enum(["vitality", "resistance"]);
/** The seed rolls the app's sheet, so whoever picks the seed could work the sheet out. */
const seed = z.int();
const declaration = z.strictObject({
  actor: id,
  target: id,
  action: z.optional(parts.action),
  range: z.optional(z.int()),
  from: z.optional(terrain),
  to: z.optional(terrain),
  woodsBetween: z.optional(z.boolean()),
});

const setUp = {
  /** Rolls every sheet and starts. Real dice are thrown `inSight`, so two secret sheets are rolled one at a time. */
  start: action({
    args: z.strictObject({ seed, inSight: z.boolean() }),
    may: ownerOnly,
    tell: say.tellSetUp,
    label: () => "Start the game",
    run: (game, { seed, inSight }) =>
      inSight && game.way === "pass" ? beginInPrivate(game) : quickStart(game, seed, inSight),
  }),
  beginSetup: action({
    args: noArgs,
    may: ownerOnly,
    tell: say.tellSetUp,
    label: () => "Set up the sheets",
    run: beginInPrivate,
  }),
  setStart: untold({
    args: z.strictObject({ id: parts.manId, track, points: z.nullable(wholeField(MIN_START, MAX_POINTS)) }),
    may: (game, seat, { id }) => fillsIn(game, seat, sideOf(id)),
    label: (_game, { id, track }) => `Set ${nameOf(id)} ${track}`,
    run: (game, { id, track, points }) =>
      report(setStart(game, id, track, points), {
        side: sideOf(id),
        text: `${nameOf(id)} ${track} ${points === null ? "is left blank" : `starts at ${points}`}.`,
      }),
  }),
  /** Rolls the blanks, or every number `afresh`, of one side or else of all in view. */
  rollNumbers: action({
    args: z.strictObject({ side: z.optional(parts.side), afresh: z.optional(z.boolean()) }),
    may: (game, seat, { side }) => (side ? fillsIn(game, seat, side) : fillsInAll(game, seat)),
    tell: say.tellNumbers,
    label: (_game, { afresh }) => (afresh ? "Reroll" : "Roll the numbers"),
    run: (game, { side, afresh = false }) =>
      side ? rollSheet(game, side, afresh) : (afresh ? rollAfresh : rollBlanks)(game),
  }),
  finishSetup: action({
    args: z.strictObject({ seed }),
    may: (game, seat) => (game.way === "app" ? isOwner(seat) : fillsInAll(game, seat)),
    tell: say.tellSetUp,
    label: () => "Ready to play",
    run: (game, { seed }) => finishSetup(game, seed),
  }),
};

const turn = {
  /** The side in play takes the phone. If that side has the phone already, nothing changes. */
  takePhone: untold({
    args: noArgs,
    may: isUp,
    label: () => "Lift the curtain",
    run: (game) => report({ ...game, curtain: false }),
  }),
  move: action({
    args: z.strictObject({ id, to: z.int() }),
    may: commands,
    tell: say.tellMove,
    label: (_game, { id }) => `Move ${nameOf(id)}`,
    run: (game, { id, to }) => moveCounter(game, id, to),
  }),
  moveAgain: action({
    args: z.strictObject({ id, to: z.int() }),
    may: commands,
    tell: say.tellMove,
    label: (_game, { id }) => `Move ${nameOf(id)} again`,
    run: (game, { id, to }) => moveAgain(game, id, to),
  }),
  moveForMe: action({
    args: noArgs,
    may: commands,
    tell: say.tellAim,
    label: () => "Move for me",
    run(game) {
      expectOwnDice(game);
      if (!game.onScreen) throw new Refusal("The app cannot see a board on the table.");
      return moveForMe(game);
    },
  }),
  finishMoving: action({
    args: noArgs,
    may: commands,
    tell: say.tellAim,
    label: () => "End move",
    run: finishAndAim,
  }),
  backToMoving: action({
    args: noArgs,
    may: commands,
    tell: say.tellBack,
    label: () => "Back to moving",
    run: (game) => report(backToMoving(game)),
  }),
  declare: action({
    args: declaration,
    may: commands,
    tell: say.tellOrder,
    label: (_game, { actor }) => `Target for ${nameOf(actor)}`,
    run: retarget,
  }),
  /** Repeats an earlier turn's declarations, leaving out those that are no longer legal. */
  declareAgain: action({
    args: z.strictObject({ declarations: listField(declaration, MAX_ACTORS) }),
    may: commands,
    tell: say.tellAim,
    label: () => "Same targets",
    run(game, { declarations }) {
      expectOwnDice(game);
      return declareAll(game, declarations);
    },
  }),
  withdraw: action({
    args: z.strictObject({ actor: id }),
    may: commands,
    tell: say.tellOrder,
    label: (_game, { actor }) => `No target for ${nameOf(actor)}`,
    run: (game, { actor }) => report(withdraw(game, actor)),
  }),
  rollTurn: action({
    args: noArgs,
    may: commands,
    tell: say.tellRoll,
    label: () => "Roll the turn",
    run: rollTurn,
  }),
  /** Ends the turn, and plays the next if it is the app's. */
  endTurn: action({ args: noArgs, may: isUp, tell: say.tellEnd, label: () => "End the turn", run: passPlay }),
  playAppTurn: action({
    args: noArgs,
    may: isUp,
    tell: say.tellRoll,
    label: () => "The app's turn",
    run: playAppTurn,
  }),
};

const announcements = {
  /** From here on, the other side's turns are entered by hand. */
  unpair: untold({
    args: noArgs,
    may: ownerOnly,
    label: () => "Unpair",
    run({ pair, ...game }) {
      if (!pair) throw new Refusal("This game is not paired with another phone.");
      const step = game.step === "move" ? firstStep(game) : game.step;
      return report<Game>({ ...game, step }, "The game goes on without the other phone.");
    },
  }),
  enterHit: action({
    args: z.strictObject({
      target: id,
      action: parts.action,
      points: z.optional(z.int()),
      beheaded: z.optional(z.boolean()),
    }),
    may: isUp,
    tell: say.tellHit,
    label: () => "Enter a hit",
    run: enterHit,
  }),
  finishListening: action({
    args: noArgs,
    may: isUp,
    tell: say.tellTally,
    label: () => "Tally the hits",
    run: finishListening,
  }),
  enterFall: action({
    args: z.strictObject({ id, fate: z.enum(["killed", "converted"]), vitality: z.optional(z.int()) }),
    may: isUp,
    tell: say.tellCorrection,
    label: (_game, { id, fate }) => `${nameOf(id)} ${fate === "killed" ? "dies" : "is converted"}`,
    run: (game, { id, fate, vitality }) => enterFall(game, id, fate, vitality),
  }),
};

const correction = {
  may: corrects,
  tell: say.tellCorrection,
  label: (_game: Game, { id }: { id: CounterId }) => `Correct ${nameOf(id)}`,
};

const corrections = {
  correct: action({
    ...correction,
    args: z.strictObject({ id, track, left: z.int() }),
    run: (game, { id, track, left }) => correct(game, id, track, left),
  }),
  takeOff: action({
    ...correction,
    args: z.strictObject({ id, track, points: wholeField(1, MAX_POINTS) }),
    tell: say.tellLoss,
    run: (game, { id, track, points }) =>
      enterAsHit(game, id, track, points) ?? takeOff(game, id, track, points),
  }),
  behead: action({
    ...correction,
    args: z.strictObject({ id }),
    run: (game, { id }) => enterAsHit(game, id, "vitality", "beheaded") ?? behead(game, id),
  }),
  correctStun: action({
    ...correction,
    args: z.strictObject({ id, turns: z.int() }),
    run: (game, { id, turns }) => correctStun(game, id, turns),
  }),
  restoreEnemy: action({
    ...correction,
    args: z.strictObject({ id }),
    run: (game, { id }) => restoreEnemy(game, id),
  }),
  confirmEnding: action({
    args: noArgs,
    may: isUp,
    tell: say.tellEnding,
    label: () => "Confirm the ending",
    run: confirmEnding,
  }),
};

/** Every act of play in Tartars & Martyrs. */
export const actions = announcing({ ...setUp, ...turn, ...announcements, ...corrections });
