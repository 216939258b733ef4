import { outcomes } from "../../odds";
import { type AttackResult, afterAttack, attack } from "../attack";
import { heldBy } from "../carried";
import type { HouseRules } from "../editions";
import { type Plan, planAttack } from "../plan";
import type { Figure } from "../schema";
import { attackKinds, PLAIN, type Target, targetOf } from "../situation";
import { adjDX } from "../stats";
import { nextTurn } from "../turn";
import { fallsAt, reelsAt, stateOf, wound } from "../wounds";
import { nextWeapon, recover } from "./tactics";

/** One way an attack can end. `below` is its chance added to those of the ways listed before it. */
type Blow = { below: number; result: AttackResult };
type Attack = { plan: Plan; blows: Blow[]; after: State[] };

/** A condition that one duellist can be in, with the steps out of it that have been worked out so far. */
export type State = {
  figure: Figure;
  adjDX: number;
  beaten: boolean;
  acted: boolean;
  /** States that look alike to an attacker share a number. */
  look: number;
  recovered: State | false | undefined;
  next: State | undefined;
  wounded: State[];
  attacks: Attack[];
};

function remembered<T>(known: Map<string, T>, key: string, make: () => T): T {
  const found = known.get(key);
  if (found !== undefined) return found;
  const value = make();
  known.set(key, value);
  return value;
}

/** The attack's exact odds, with endings that come to the same thing merged and the likeliest first. */
function blowsOf(plan: Plan): Blow[] {
  const merged = new Map<string, { chance: number; result: AttackResult }>();
  for (const { result, chance } of outcomes(() => attack(plan))) {
    const key = `${result.wounds} ${result.drops} ${result.breaks}`;
    remembered(merged, key, () => ({ chance: 0, result })).chance += chance;
  }
  let below = 0;
  return [...merged.values()]
    .sort((one, other) => other.chance - one.chance)
    .map(({ chance, result }, at, all) => {
      below += chance;
      return { below: at === all.length - 1 ? Infinity : below, result };
    });
}

/** All of a figure that changes in a duel and bears on it. */
function keyOf(figure: Figure) {
  const { hits, reeling, posture, turn } = figure;
  const slot = nextWeapon(figure);
  const turnHits = Math.min(turn.hits, fallsAt(figure));
  return `${hits} ${reeling} ${posture} ${turnHits} ${turn.acted} ${turn.shotOnce} ${slot?.at} ${slot?.ready} ${slot?.lost} ${slot?.reload || 0}`;
}

/**
 * The rules of play for one duellist, each step worked out once and then remembered. Thousands of duels
 * pass through the same few states, so nearly every step is a look-up.
 */
export function duellist(start: Figure, rival: Figure, rules: HouseRules) {
  const hitTwice = rival.weapons.some((item) => heldBy(rival, item, rules).fasterAt);
  const states = new Map<string, State>();
  const looks = new Map<string, number>();
  const odds = new Map<string, Blow[]>();

  const stateFor = (figure: Figure) =>
    remembered(states, keyOf(figure), (): State => {
      const { fallen, shield } = targetOf(figure, rules);
      return {
        figure,
        adjDX: adjDX(figure, rules).value,
        beaten: stateOf(figure, rules) !== "fighting" || !nextWeapon(figure),
        acted: figure.turn.acted,
        look: remembered(looks, `${fallen} ${shield?.stops}`, () => looks.size),
        recovered: undefined,
        next: undefined,
        wounded: [],
        attacks: [],
      };
    });

  /** With one blow a turn there is no tally to keep, beyond whether he reels. That leaves far fewer states. */
  function hurt(figure: Figure, hits: number): Figure {
    const after = wound(figure, hits, rules);
    if (hitTwice) return after;
    return { ...after, turn: { ...after.turn, hits: hits < reelsAt(after) ? 0 : reelsAt(after) } };
  }

  function attackOn(figure: Figure, target: Target): Attack {
    const plan = planAttack(figure, target, { ...PLAIN, kind: attackKinds(figure, rules)[0] }, rules);
    const { id } = plan.weapon;
    const key = `${id === "custom" ? nextWeapon(figure)?.at : id} ${plan.needed.value} ${plan.stops?.value}`;
    return { plan, blows: remembered(odds, key, () => blowsOf(plan)), after: [] };
  }

  return {
    start: stateFor(start),
    recovered(state: State) {
      if (state.recovered === undefined) {
        const figure = recover(state.figure, rules);
        state.recovered = figure ? stateFor(figure) : false;
      }
      return state.recovered;
    },
    attack(state: State, foe: State) {
      state.attacks[foe.look] ??= attackOn(state.figure, targetOf(foe.figure, rules));
      return state.attacks[foe.look] as Attack;
    },
    afterAttack(state: State, { plan, after }: Attack, result: AttackResult) {
      const mishap = result.breaks ? 2 : Number(result.drops);
      after[mishap] ??= stateFor(afterAttack(state.figure, plan, result, rules));
      return after[mishap];
    },
    wounded(state: State, hits: number) {
      state.wounded[hits] ??= stateFor(hurt(state.figure, hits));
      return state.wounded[hits];
    },
    nextTurn(state: State) {
      state.next ??= stateFor(nextTurn(state.figure));
      return state.next;
    },
  };
}
