import * as z from "zod/mini";
import { actionOn, noArgs } from "../../action";
import { listField, nameField, wholeField } from "../../fields";
import { isOwner, plays, type Seat } from "../../seat";
import { idOfSeen, type Seen, seenField } from "../../sight";
import { PHYSICAL } from "../character/condition";
import { BELT_MODES } from "../character/schema";
import { situationSchema } from "../combat/schema";
import { attack, draw, reload } from "./attacking";
import { correct, setCover, setLight, switchBelt } from "./conditions";
import { rejoin, settleControl } from "./control";
import { fighterOf, findFighter } from "./fighters";
import { evade, move, pass } from "./moving";
import { begin, slipAway } from "./opening";
import { whyIdle } from "./order";
import { fightOn } from "./outcome";
import { castOpenly, isForReferee, powerOrderSchema, stopPower } from "./powers";
import { endFight, endRound, place } from "./rounds";
import { type Firefight, idField, MAX_BAND, MAX_FIGHTERS, openingSchema, serialField } from "./schema";
import { seenFighters } from "./view";
import { volley } from "./volley";

const action = actionOn<Firefight>();

const overruled = z.optional(z.boolean());
const ids = z.array(idField).check(z.minLength(1), z.maxLength(MAX_FIGHTERS));
const band = wholeField(-MAX_BAND, MAX_BAND);
const { single, strike, weakened, modifier, cover, light } = situationSchema.shape;

/** The referee gives another fighter by his id. A player does not know it, and gives him as her view does. */
const who = z.union([idField, seenField]);
type Who = number | Seen;

const idOf = (fight: Firefight, who: Who) =>
  typeof who === "number" ? who : idOfSeen(seenFighters(fight), who);

const aimed = <Order extends { target: Who; neighbors?: Who[] }>(fight: Firefight, order: Order) => ({
  ...order,
  target: idOf(fight, order.target),
  neighbors: order.neighbors?.map((each) => idOf(fight, each)),
});

const order = z.strictObject({
  id: idField,
  target: who,
  neighbors: z.optional(listField(who, 9)),
  single,
  strike,
  weakened,
  modifier,
  overruled,
});

const referee = (_: Firefight, seat: Seat) => isOwner(seat);

type Asked = {
  id?: number;
  ids?: number[];
  target?: Who;
  neighbors?: Who[];
  overruled?: boolean;
  modifier?: number;
};

/** A player acts for her own fighters, while they are in sight and their own masters. Only the referee overrules, or adds a modifier. */
function whoever(fight: Firefight, seat: Seat, args: Asked) {
  const isHers = (id: number) => {
    const fighter = findFighter(fight, id);
    return plays(seat, id) && fighter?.revealed && !fighter.turned;
  };
  const namesAnId = [args.target, ...(args.neighbors ?? [])].some((each) => typeof each === "number");
  return (
    isOwner(seat) ||
    (!args.overruled && !args.modifier && !namesAnId && (args.ids ?? [args.id ?? 0]).every(isHers))
  );
}

/** For what the referee may do at any time, as a correction. */
const inHerGo = (fight: Firefight, seat: Seat, args: { id: number }) =>
  isOwner(seat) ||
  (whoever(fight, seat, args) && !fight.ended && !fight.landed && !whyIdle(fight, fighterOf(fight, args.id)));

/** Every act of play in a firefight. */
export const firefightActions = {
  begin: action({
    args: z.strictObject({ ...openingSchema.shape, serial: serialField }),
    may: referee,
    label: () => "Begin",
    run: (fight, { serial, ...opening }) => begin(serial ? { ...fight, serial } : fight, opening),
  }),
  slipAway: action({ args: noArgs, may: referee, label: () => "Slip away", run: slipAway }),
  move: action({
    args: z.strictObject({
      ids,
      to: z.union([z.strictObject({ band }), z.strictObject({ by: band }), z.strictObject({ touch: who })]),
      overruled,
    }),
    may: (fight, seat, { to, ...args }) =>
      whoever(fight, seat, { ...args, ...("touch" in to && { target: to.touch }) }),
    label: () => "Move",
    run: (fight, { ids, to, overruled }) =>
      move(fight, ids, "touch" in to ? { touch: idOf(fight, to.touch) } : to, overruled),
  }),
  evade: action({
    args: z.strictObject({ ids, overruled }),
    may: whoever,
    label: () => "Evade",
    run: (fight, args) => evade(fight, args.ids, args.overruled),
  }),
  pass: action({
    args: z.strictObject({ ids }),
    may: whoever,
    label: () => "Pass",
    run: (fight, args) => pass(fight, args.ids),
  }),
  draw: action({
    args: z.strictObject({ id: idField, weapon: nameField }),
    may: inHerGo,
    label: () => "Draw",
    run: (fight, { id, weapon }) => draw(fight, id, weapon),
  }),
  reload: action({
    args: z.strictObject({ id: idField, overruled }),
    may: whoever,
    label: () => "Reload",
    run: (fight, args) => reload(fight, args.id, args.overruled),
  }),
  attack: action({
    args: order,
    may: whoever,
    label: () => "Attack",
    run: (fight, args) => attack(fight, aimed(fight, args)),
  }),
  volley: action({
    args: order,
    may: referee,
    label: () => "All attack",
    run: (fight, args) => volley(fight, aimed(fight, args)),
  }),
  cover: action({
    args: z.strictObject({ ids, cover }),
    may: referee,
    label: () => "Cover",
    run: (fight, args) => setCover(fight, args.ids, args.cover),
  }),
  light: action({
    args: z.strictObject({ light }),
    may: referee,
    label: () => "Light",
    run: (fight, args) => setLight(fight, args.light),
  }),
  belt: action({
    args: z.strictObject({ id: idField, mode: z.enum(BELT_MODES) }),
    may: inHerGo,
    label: () => "Switch a belt",
    run: (fight, { id, mode }) => switchBelt(fight, id, mode),
  }),
  correct: action({
    args: z.strictObject({ id: idField, on: z.enum(PHYSICAL), left: wholeField(0, 199) }),
    may: referee,
    label: () => "Correct a wound",
    run: (fight, { id, on, left }) => correct(fight, id, on, left),
  }),
  usePower: action({
    args: z.extend(powerOrderSchema, { target: z.optional(who) }),
    may: (fight, seat, args) =>
      isOwner(seat) ||
      (whoever(fight, seat, args) &&
        !(args.target && isForReferee(args.power, fighterOf(fight, idOf(fight, args.target))))),
    label: () => "Use a power",
    run: (fight, { target, ...order }) =>
      castOpenly(fight, { ...order, target: target && idOf(fight, target) }),
  }),
  stopPower: action({
    args: z.strictObject({ id: idField, power: z.int() }),
    may: whoever,
    label: () => "Stop a power",
    run: (fight, { id, power }) => stopPower(fight, id, power),
  }),
  rejoin: action({
    args: z.strictObject({ id: idField }),
    may: referee,
    label: () => "Change sides",
    run(fight, { id }) {
      const made = rejoin(fight, id);
      const { after, log } = settleControl(made.after);
      return { ...made, after, log: [...made.log, ...log] };
    },
  }),
  endRound: action({ args: noArgs, may: referee, label: () => "End the round", run: endRound }),
  place: action({
    args: z.strictObject({ id: idField, on: z.optional(z.enum(PHYSICAL)) }),
    may: (fight, seat, { id }) =>
      isOwner(seat) || (plays(seat, id) && Boolean(findFighter(fight, id)?.revealed)),
    label: () => "Place a wound",
    run: (fight, { id, on }) => place(fight, id, on),
  }),
  fightOn: action({ args: noArgs, may: referee, label: () => "Fight on", run: fightOn }),
  endFight: action({ args: noArgs, may: referee, label: () => "End the fight", run: endFight }),
};
