import * as z from "zod/mini";
import type { Action } from "../action";
import { wholeField } from "../fields";
import type { Procedure } from "../procedure";
import { headed, Refusal, type Report, report } from "../report";
import { isOwner, type Seat } from "../seat";
import { capitalise, unsigned } from "../text";
import { ARMOR_IDS, armorOf, shieldOf } from "./armor";
import {
  dropWeapon,
  itemName,
  makeReady,
  mend,
  pickUp,
  readySlot,
  readyWeapon,
  type Slot,
  setShield,
} from "./carried";
import type { HouseRules } from "./editions";
import { fall } from "./elephant";
import { goHandToHand } from "./grapple";
import { extend, extraHexes, foeClosesIn, joinPair, takeRank } from "./reach";
import { MAX_SAVING_DICE, SAVING_SCORES, savingRoll } from "./saving";
import { type Figure, figureSchema, MAX_HITS, MAX_WEAPONS } from "./schema";
import { adjDX, FACINGS, hitsStopped } from "./stats";
import { rollToBreak } from "./stone";
import { actionObjection, endAction, retreat, STANCE_NAMES, setGuard, setPosture, takeDamage } from "./turn";
import { ALL_WEAPON_IDS } from "./weapons";
import { stateOf, takeHits } from "./wounds";

type Shape = z.core.$ZodShape;
type Strict<S extends Shape> = z.ZodMiniObject<S, z.core.$strict>;
type Made<T> = Report<T> | Procedure<Report<T>>;

/** An act of one figure, wherever he is kept. */
type FigureAction<Args> = {
  /** Whether it corrects the figure or overrules the game, which no player may do for herself. */
  ownerOnly?: (args: Args) => boolean;
  label: (figure: Figure, args: Args, rules: HouseRules) => string;
  /** `inTurns` is on in a fight under way, where taking up gear is his action for the turn. */
  run: (figure: Figure, args: Args, rules: HouseRules, inTurns: boolean) => Made<Figure>;
};

const action = <S extends Shape>(shape: S, rest: FigureAction<z.output<Strict<S>>>) => ({
  args: z.strictObject(shape),
  ...rest,
});

const field = figureSchema.shape;
const always = () => true;

/** Heads the report of an act that throws no dice. The detail gives the numbers that he is left with. */
function told(made: Report<Figure>, verdict: string, rules: HouseRules, detail?: string) {
  const { after } = made;
  const name = after.name.trim();
  const line =
    detail ??
    `adjDX ${unsigned(adjDX(after, rules).value)}, stops ${hitsStopped(after, rules, "front").value}`;
  return headed(made, capitalise(verdict), name ? `${name}: ${line}` : line);
}

const GUARDING = {
  none: ["Guard lowered", "3 dice to hit him"],
  defend: ["Defending", "4 dice to strike him"],
  dodge: ["Dodging", "4 dice to shoot him"],
} as const;

const slotField = z.strictObject({
  at: wholeField(0, MAX_WEAPONS - 1),
  id: z.enum([...ALL_WEAPON_IDS, "custom"]),
});
const overruledField = z.optional(z.boolean());
const isOverruled = ({ overruled = false }: { overruled?: boolean }) => overruled;

function weaponReport(after: Figure, { at }: Slot, done: string, rules: HouseRules) {
  const item = after.weapons[at];
  const name = item ? itemName(item) : "weapon";
  return told(report(after, `${done} the ${name}.`), `${name} ${done.toLowerCase()}`, rules);
}

const weaponAction = (done: string, rule: typeof mend, ownerOnly?: () => boolean) =>
  action(
    { slot: slotField },
    {
      ownerOnly,
      label: () => done,
      run: (figure, { slot }, rules) => weaponReport(rule(figure, slot), slot, done, rules),
    },
  );

const HANDS_BUSY = "Hand to hand he can take up only a dagger. Leave hand to hand first, under Stance.";

function spendAction(figure: Figure, rules: HouseRules) {
  const objection = actionObjection(figure, rules);
  if (objection) throw new Refusal(objection);
  return endAction(figure);
}

/** Takes a weapon in hand. `overruled` makes it a correction, which costs him no action. */
const armingAction = (done: string, rule: typeof mend) =>
  action(
    { slot: slotField, overruled: overruledField },
    {
      ownerOnly: isOverruled,
      label: () => done,
      run(figure, { slot, overruled }, rules, inTurns) {
        const armed = rule(figure, slot);
        if (readySlot(armed)?.at === slot.at && !readyWeapon(armed, rules)) throw new Refusal(HANDS_BUSY);
        const costs = inTurns && !overruled && armed !== figure;
        return weaponReport(costs ? spendAction(armed, rules) : armed, slot, done, rules);
      },
    },
  );

function shieldDeed({ shieldState }: Figure, to: Figure["shieldState"]) {
  if (to === "ready") return shieldState === "dropped" ? "Picked up" : "Readied";
  return to === "slung" ? "Slung" : "Dropped";
}

/** All that a figure does or suffers apart from an attack. A warrior's sheet and a fight both lift these. */
export const figureActions = {
  takeHits: action(
    { damage: wholeField(1, MAX_HITS), from: z.enum([...FACINGS, "direct"]), missile: z.boolean() },
    {
      label: () => "Took hits",
      run: (figure, { damage, from, missile }, rules) =>
        from === "direct"
          ? takeHits(figure, damage, rules, !missile)
          : takeDamage(figure, damage, from, rules, !missile),
    },
  ),
  correctHits: action(
    { hits: field.hits },
    {
      ownerOnly: always,
      label: () => "Changed the hits taken",
      run: (figure, { hits }) => report({ ...figure, hits }),
    },
  ),
  standUp: action(
    {},
    {
      label: () => "Stood up",
      run(figure, _, rules) {
        const state = stateOf(figure, rules);
        if (state !== "fighting") throw new Refusal(`He is ${state}.`);
        if (figure.posture === "standing") throw new Refusal("He is standing already.");
        const made = report(setPosture(figure, "standing", rules), `${figure.name.trim() || "He"} stood up.`);
        return told(made, "On his feet", rules);
      },
    },
  ),
  fall: action({}, { label: () => "Fall", run: (figure, _, rules) => fall(figure, rules) }),
  savingRoll: action(
    { against: z.enum(SAVING_SCORES), dice: wholeField(1, MAX_SAVING_DICE) },
    {
      label: () => "Saving roll",
      run: (figure, { against, dice }, rules) => savingRoll(figure, against, dice, rules),
    },
  ),
  rollToBreak: action(
    { armor: z.enum(ARMOR_IDS) },
    {
      label: () => "Roll to break",
      run: (figure, { armor }, rules) => rollToBreak(figure, armorOf(armor, rules), rules),
    },
  ),
  retreat: action(
    {},
    {
      label: () => "Forced back",
      run: (figure, _, rules) =>
        told(
          retreat(figure),
          "Forced back",
          rules,
          figure.mount === "riding" ? "off the elephant" : "one hex",
        ),
    },
  ),
  guard: action(
    { guard: field.guard, overruled: overruledField },
    {
      ownerOnly: isOverruled,
      label: (_, { guard }) => (guard === "none" ? "Lowered his guard" : `Chose to ${guard}`),
      run(figure, { guard, overruled }, rules) {
        const [verdict, detail] = GUARDING[guard];
        return told(report(setGuard(figure, guard, rules, overruled)), verdict, rules, detail);
      },
    },
  ),
  posture: action(
    { posture: field.posture },
    {
      label: (_, { posture }) => `Now ${posture}`,
      run: (figure, { posture }, rules) => told(report(setPosture(figure, posture, rules)), posture, rules),
    },
  ),
  stance: action(
    { which: z.enum(["grappling", "onBody", "behindBody", "reeling"]), on: z.boolean() },
    {
      ownerOnly: ({ which }) => which === "reeling",
      label: (_, { which, on }) => `${STANCE_NAMES[which]}: ${on ? "yes" : "no"}`,
      run: (figure, { which, on }, rules) =>
        told(
          which === "grappling" && on ? goHandToHand(figure, rules) : report({ ...figure, [which]: on }),
          `${on ? "" : "Not "}${STANCE_NAMES[which].toLowerCase()}`,
          rules,
        ),
    },
  ),
  ready: armingAction("Readied", makeReady),
  pickUp: armingAction("Picked up", pickUp),
  drop: weaponAction("Dropped", dropWeapon),
  mend: weaponAction("Mended", mend, always),
  shield: action(
    { state: field.shieldState, overruled: overruledField },
    {
      ownerOnly: isOverruled,
      label: (figure, { state }) => shieldDeed(figure, state),
      run(figure, { state, overruled }, rules, inTurns) {
        if (figure.shield === "none") throw new Refusal("He has no shield.");
        const takesUp = state === "ready" && figure.shieldState !== "ready";
        if (takesUp && figure.grappling) throw new Refusal(HANDS_BUSY);
        const after = setShield(
          takesUp && inTurns && !overruled ? spendAction(figure, rules) : figure,
          state,
        );
        const line = `${shieldDeed(figure, state)} the ${shieldOf(figure.shield).name}.`;
        return told(report(after, line), `Shield ${shieldDeed(figure, state).toLowerCase()}`, rules);
      },
    },
  ),
  extend: action(
    { extension: field.extension },
    {
      label: (figure, { extension }, rules) =>
        `Held the ${readyWeapon(figure, rules)?.name ?? "weapon"} at ${extraHexes(extension)}`,
      run: (figure, { extension }, rules) =>
        told(
          report(extend(figure, extension, rules)),
          extension ? `Reach: ${extraHexes(extension)}` : "Held close",
          rules,
        ),
    },
  ),
  foeClosesIn: action({}, { label: () => "Foe closed in", run: (figure) => foeClosesIn(figure) }),
  phalanx: action(
    { on: z.boolean() },
    {
      label: (_, { on }) => (on ? "Joined the phalanx" : "Left the phalanx"),
      run: (figure, { on }, rules) =>
        told(report({ ...figure, phalanx: on }), on ? "In the phalanx" : "Out of the phalanx", rules),
    },
  ),
  takeRank: action(
    { rank: field.rank },
    {
      label: () => "Changed rank",
      run: (figure, { rank }, rules) => told(report(takeRank(figure, rank, rules)), `Rank ${rank}`, rules),
    },
  ),
  correctRanksBehind: action(
    { ranksBehind: field.ranksBehind },
    {
      ownerOnly: always,
      label: () => "Changed the ranks behind",
      run: (figure, { ranksBehind }) => report({ ...figure, ranksBehind }),
    },
  ),
  pair: action(
    { role: field.pair },
    {
      label: (_, { role }) => (role === "none" ? "Left the pair" : `Became the pair’s ${role}`),
      run: (figure, { role }, rules) =>
        told(
          report(joinPair(figure, role)),
          role === "none" ? "Out of the pair" : `The pair’s ${role}`,
          rules,
        ),
    },
  ),
};

export type FigureActions = typeof figureActions;

/** How a kind of record holds its figures. The arguments in `address` pick out one of them. */
type Holder<T, S extends Shape, Address = z.output<Strict<S>>> = {
  address: S;
  may: (value: T, seat: Seat, address: Address) => boolean;
  /** Whether every figure has one action a turn. A sheet by itself also serves between fights, so it counts none. */
  inTurns?: (value: T) => boolean;
  get: (value: T, address: Address) => Figure;
  put: (value: T, address: Address, made: Report<Figure>) => Report<T>;
  label: (value: T, address: Address, deed: string) => string;
};

type Lifted<T, S extends Shape> = {
  [Name in keyof FigureActions]: Action<T> & { args: Strict<FigureActions[Name]["args"]["shape"] & S> };
};

/** Makes every act of a figure an action on the record that holds him. */
export function liftFigureActions<T extends { rules: HouseRules }, S extends Shape>(holder: Holder<T, S>) {
  const lift = (each: FigureAction<never> & { args: Strict<Shape> }): Action<T> => ({
    args: z.strictObject({ ...each.args.shape, ...holder.address }),
    may: (value, seat, args) => isOwner(seat) || (holder.may(value, seat, args) && !each.ownerOnly?.(args)),
    label: (value, args) => holder.label(value, args, each.label(holder.get(value, args), args, value.rules)),
    *run(value, args) {
      const made = each.run(holder.get(value, args), args, value.rules, holder.inTurns?.(value) ?? false);
      return holder.put(value, args, "after" in made ? made : yield* made);
    },
  });
  // `Object.fromEntries` forgets which name has which arguments.
  return Object.fromEntries(
    Object.entries(figureActions).map(([name, each]) => [name, lift(each)]),
  ) as Lifted<T, S>;
}
