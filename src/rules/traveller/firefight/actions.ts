import * as z from "zod/mini";
import { actionOn, noArgs } from "../../action";
import { nameField, wholeField } from "../../fields";
import { isOwner, plays, type Seat } from "../../seat";
import { PHYSICAL } from "../character/condition";
import { BELT_MODES } from "../character/schema";
import { situationSchema } from "../combat/schema";
import { attack, draw, reload } from "./attacking";
import { correct, setCover, setLight, switchBelt } from "./conditions";
import { rejoin, settleControl } from "./control";
import { evade, move, pass } from "./moving";
import { begin, slipAway } from "./opening";
import { fightOn } from "./outcome";
import { castOpenly, powerOrderSchema, stopPower } from "./powers";
import { endFight, endRound, place } from "./rounds";
import { type Firefight, idField, MAX_BAND, MAX_FIGHTERS, openingSchema, serialField } from "./schema";
import { volley } from "./volley";

const action = actionOn<Firefight>();

const overruled = z.optional(z.boolean());
const ids = z.array(idField).check(z.minLength(1), z.maxLength(MAX_FIGHTERS));
const band = wholeField(-MAX_BAND, MAX_BAND);
const { single, strike, weakened, modifier, cover, light } = situationSchema.shape;

const order = z.strictObject({
  id: idField,
  target: idField,
  neighbors: z.optional(z.array(idField).check(z.maxLength(9))),
  single,
  strike,
  weakened,
  modifier,
  overruled,
});

const referee = (_: Firefight, seat: Seat) => isOwner(seat);

/** A player acts for her own fighters. Only the referee overrules, or adds a modifier. */
const whoever = (
  _: Firefight,
  seat: Seat,
  args: { id?: number; ids?: number[]; overruled?: boolean; modifier?: number },
) =>
  isOwner(seat) ||
  (!args.overruled && !args.modifier && (args.ids ?? [args.id ?? 0]).every((id) => plays(seat, id)));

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
      to: z.union([
        z.strictObject({ band }),
        z.strictObject({ by: band }),
        z.strictObject({ touch: idField }),
      ]),
      overruled,
    }),
    may: whoever,
    label: () => "Move",
    run: (fight, args) => move(fight, args.ids, args.to, args.overruled),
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
    may: whoever,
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
    run: attack,
  }),
  volley: action({ args: order, may: referee, label: () => "All attack", run: volley }),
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
    may: whoever,
    label: () => "Switch a belt",
    run: (fight, { id, mode }) => switchBelt(fight, id, mode),
  }),
  correct: action({
    args: z.strictObject({ id: idField, on: z.enum(PHYSICAL), left: wholeField(0, 199) }),
    may: referee,
    label: () => "Correct a wound",
    run: (fight, { id, on, left }) => correct(fight, id, on, left),
  }),
  usePower: action({ args: powerOrderSchema, may: whoever, label: () => "Use a power", run: castOpenly }),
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
    may: whoever,
    label: () => "Place a wound",
    run: (fight, { id, on }) => place(fight, id, on),
  }),
  fightOn: action({ args: noArgs, may: referee, label: () => "Fight on", run: fightOn }),
  endFight: action({ args: noArgs, may: referee, label: () => "End the fight", run: endFight }),
};
