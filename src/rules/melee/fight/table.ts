// A fight as the seats of a live table see it, and hear of it.

import * as z from "zod/mini";
import { formatChance } from "../../odds";
import { Refusal } from "../../report";
import { isFirst, plays, type Seat } from "../../seat";
import { seenField } from "../../sight";
import { choosing, type Deed, deedSchema, inSeenNames, withIds } from "../../telling";
import { capitalise, plural, unsigned } from "../../text";
import { hitChance } from "../attack";
import { readyWeapon } from "../carried";
import { objection } from "../objection";
import { PEOPLE_IDS } from "../peoples";
import { canPlan, planAttack } from "../plan";
import { isReloading, remedyFor, usualGuard } from "../remedy";
import type { Warrior } from "../schema";
import { ATTACK_NAMES, attackKinds, PLAIN, type Situation, situationSchema, targetOf } from "../situation";
import { FACINGS } from "../stats";
import { guardObjection } from "../turn";
import { looksOf, numbersOf } from "../view";
import { isPushable, pushersOf, targetFor } from "./acts";
import { withCharge } from "./charges";
import { DISENGAGING, declaredBy, declaredText, isTurnOpening } from "./declared";
import { deedsOf } from "./deeds";
import { addWarrior, nameOf, storedWarriors } from "./joining";
import { seenQueue } from "./order";
import type { Fight, Fighter } from "./schema";
import { openingSchema, openingView } from "./seat-opening";
import { isAlive, isFighting, isUnderWay } from "./sides";
import { seenFighters } from "./sight";
import { withTickets } from "./tickets";

const [text, number] = [z.string(), z.number()];

export const tableViewSchema = z.object({
  /** Whose go it is, or else how the fight stands. */
  stage: text,
  turn: number,
  opening: z.optional(openingSchema),
  fighters: z.array(
    z.object({
      number,
      name: text,
      side: text,
      people: z.enum(PEOPLE_IDS),
      gear: text,
      condition: text,
      declared: z.optional(text),
      part: z.enum(["acts", "waits", "done", "out"]),
      own: z.optional(z.object({ st: number, stLeft: number, adjDX: number, ma: number, stops: number })),
    }),
  ),
  /** The figure of hers whose go it is, or that she chose, or who is next to act, or else any who can fight. */
  next: z.optional(
    z.object({
      id: seenField,
      name: text,
      weapon: text,
      hasGo: z.boolean(),
      /** The `number` of his usual target. */
      target: z.optional(number),
      /** The `number` of each foe, in the order of every aim's `odds`. */
      foes: z.array(number),
      ways: z.array(
        z.object({
          name: text,
          aims: z.array(
            z.object({
              label: text,
              situation: situationSchema,
              odds: z.array(z.object({ needs: text, why: z.optional(text) })),
            }),
          ),
        }),
      ),
      /** What he has to do before he can attack. */
      remedy: z.optional(deedSchema),
      guard: z.optional(deedSchema),
      /** All else that he can do, by the title that it is listed under. */
      deeds: z.record(text, z.array(deedSchema)),
    }),
  ),
});

export type TableView = z.infer<typeof tableViewSchema>;
type Seen = ReturnType<typeof seenFighters>;
type Aim = [label: string, situation: Partial<Situation>];

const RANGES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const FACED = FACINGS.map((facing): Aim => [capitalise(facing), { facing }]);
const AIMS = {
  strike: FACED,
  throw: RANGES.map((hexes): Aim => [plural(hexes, "hex", "hexes"), { hexes }]),
  shot: RANGES.map((step): Aim => [`To ${step * 2} megahexes`, { megahexes: step * 2 }]),
};

function waysOf(fight: Fight, fighter: Fighter, foes: Seen) {
  const { rules } = fight;
  const { id, figure } = fighter;
  const targets = foes.map(({ fighter: foe }) => [foe.id, targetOf(foe.figure, rules)] as const);
  const leaving = declaredBy(fighter) === "disengage" ? DISENGAGING : undefined;
  const way = (name: string, kind: Situation["kind"], charge = PLAIN.charge) => ({
    name,
    aims: AIMS[kind].map(([label, aim]) => {
      const situation = { ...PLAIN, kind, charge, ...aim };
      const odds = targets.map(([foe, target]) => {
        const plan =
          canPlan(figure, rules) && planAttack(figure, target, withCharge(fight, id, foe, situation), rules);
        const needs = plan
          ? `${unsigned(plan.needed.value)} or less${plan.dice > 3 ? " on 4d" : ""} · ${formatChance(hitChance(plan))}`
          : "No weapon";
        return { needs, why: leaving ?? objection(figure, target, situation, rules) };
      });
      return { label, situation, odds };
    }),
  });
  return [
    ...attackKinds(figure, rules).map((kind) => way(ATTACK_NAMES[kind], kind)),
    ...(readyWeapon(figure, rules)?.pole
      ? [way("Charge", "strike", "charging"), way("Meet a charge", "strike", "standing")]
      : []),
  ];
}

function nextOf(
  fight: Fight,
  { fighter, number, name }: Seen[number],
  seen: Seen,
  hasGo: boolean,
  others: Deed[],
): TableView["next"] {
  const { rules } = fight;
  const { figure } = fighter;
  const id = { number, name };
  const deed = (label: string, name: string, args = {}) => ({ label, name, args: { id, ...args } });
  const foes = seen.filter((each) => each.fighter.side !== fighter.side && isAlive(fight, each.fighter));
  const target = targetFor({ ...fight, fighters: seen.map((each) => each.fighter) }, fighter);
  const remedy =
    declaredBy(fighter) === "disengage"
      ? { label: "Disengage", name: "pass", args: {} }
      : remedyFor(figure, rules);
  const guard = usualGuard(figure, rules);
  const pushes = foes
    .filter(({ fighter: foe }) => isPushable(fight, foe) && pushersOf(fight, foe).includes(fighter))
    .map(({ number, name }) => ({
      label: `Force ${name} back`,
      name: "forceBack",
      args: { target: { number, name } },
    }));
  return {
    id,
    name,
    weapon: readyWeapon(figure, rules)?.name ?? "unarmed",
    hasGo,
    target: foes.find((each) => each.fighter === target)?.number,
    foes: foes.map((each) => each.number),
    ways: waysOf(fight, fighter, foes),
    remedy: remedy
      ? deed(remedy.label, remedy.name, remedy.args)
      : isReloading(figure)
        ? deed("Reload", "pass")
        : undefined,
    guard:
      figure.turn.acted || guardObjection(figure, guard, rules)
        ? undefined
        : deed(capitalise(guard), "guard", { guard }),
    deeds: { Foes: pushes, ...deedsOf(figure, rules, id), "Your other figures": others },
  };
}

/** It is worked out from those in sight alone, so it is the same whoever else is there. */
export function tableView(fight: Fight, seat: Seat): TableView {
  const { rules, turn, ended } = fight;
  const seen = seenFighters(fight);
  const playing = isUnderWay(fight);
  const queue = playing ? seenQueue(fight) : [];
  const seenAs = (fighter?: Fighter) => seen.find((each) => each.fighter === fighter);
  const actor = seenAs(queue[0]);
  const able = seen.filter(({ fighter }) => playing && plays(seat, fighter.id) && isFighting(fight, fighter));
  const hers = [
    actor,
    able.find(({ fighter }) => isFirst(seat, fighter.id)),
    ...queue.map(seenAs),
    ...able,
  ].find((each) => each && able.includes(each));
  const others = able.filter((each) => each !== hers).map(({ number, name }) => choosing({ number, name }));
  const stage = actor ? `${actor.name} to act` : "Everyone has acted";
  return {
    stage: playing ? stage : ended ? "The fight is over" : "The fight has yet to begin",
    turn,
    opening: openingView(fight, seat),
    fighters: seen.map(({ fighter, ...known }) => {
      const { id, figure } = fighter;
      const part = fighter === queue[0] ? "acts" : playing && figure.turn.acted ? "done" : "waits";
      return {
        ...known,
        ...looksOf(figure, rules),
        people: figure.people,
        declared: playing ? declaredText(fight, fighter, (foe) => seenAs(foe)?.name) : undefined,
        part: isFighting(fight, fighter) ? part : "out",
        own: plays(seat, id) ? numbersOf(figure, rules) : undefined,
      };
    }),
    next: hers && nextOf(fight, hers, seen, hers === actor, hers === actor ? [] : others),
  };
}

/** The count of those in sight is part of it, since one who leaves passes his number and name to the next. */
export const momentOf = (fight: Fight) => `${fight.turn} ${fight.ended} ${seenFighters(fight).length}`;

/** Says why a figure of hers can no longer do what she asked. */
export function argsOf(fight: Fight, seat: Seat, request: { name: string; args: unknown }) {
  const args = withIds(seenFighters(fight), request.args);
  const hers = fight.fighters.find(({ id }) => id === args.id && plays(seat, id));
  if (hers && !isFighting(fight, hers)) throw new Refusal(`${nameOf(hers)} is out of the fight.`);
  if (hers && ["strike", "pass"].includes(request.name) && seenQueue(fight)[0] !== hers)
    throw new Refusal(
      `${nameOf(hers)} ${hers.figure.turn.acted ? "has acted already" : "is not next to act"}.`,
    );
  if (request.name === "declare" && !isTurnOpening(fight))
    throw new Refusal("Figures have begun to act, so only the referee can change that now.");
  return args;
}

/** From here to its end, a line gives a figure's own numbers. */
const NUMBERS =
  /(,? needing |: \S+ or less| is tied at |: adjDX |: (adjDX|DX|ST) \S+ or less| against (adjDX|DX|ST) |: \S+ of \d+ ST left).*/;

/** An act of a figure out of sight has no detail, so an empty text is not told, and its verdict goes with it. */
export function tell(fight: Fight, said: string, seat: Seat) {
  const seen = seenFighters(fight);
  const told = inSeenNames(fight, seen, nameOf, said);
  const subject = told && /^(.*?)(:| rolled|, \d+ hit)/.exec(told)?.[1]?.toLowerCase();
  const named = seen.filter(({ name }) => name.toLowerCase() === subject);
  const isHers = named.length > 0 && named.every(({ fighter }) => plays(seat, fighter.id));
  return (isHers ? told : told?.replace(NUMBERS, "")) || undefined;
}

/** A player's warrior joins the first side, which is the party's. */
export function admit(fight: Fight, { id, value }: { id: string; value: Warrior }, now: number) {
  if (fight.ended || storedWarriors(fight).includes(id)) return undefined;
  const made = addWarrior(withTickets(fight), fight.sides[0]?.id ?? 0, value, id);
  return { ...made, after: withTickets(made.after, now.toString(36)) };
}
