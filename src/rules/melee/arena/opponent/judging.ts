// What the app knows of a fight, and what it takes a blow or a weapon to be worth.
import type { ArgsOf } from "../../../action";
import { hitChance } from "../../attack";
import { heldBy, isStrongEnough, readyWeapon, slotsOf } from "../../carried";
import { fighterAt } from "../../fight/fighters";
import type { Fight, Fighter } from "../../fight/schema";
import { inSight } from "../../fight/sight";
import { peopleOf } from "../../peoples";
import { canPlan, type Plan, planAttack } from "../../plan";
import { type Carried, type Figure, MAX_WEAPONS } from "../../schema";
import { PLAIN, type Situation, targetOf } from "../../situation";
import type { arenaActions } from "../actions";
import { lyingWeapons } from "../deeds";
import { type Field, fieldOf, isBody, type Piece } from "../field";

type Table = typeof arenaActions;

export type MapAct = { [Name in keyof Table]: [name: Name, args: ArgsOf<Table[Name]>] }[keyof Table];

export type Known = {
  fight: Fight;
  /** Without the foes whom the side cannot see. */
  field: Field;
  foes: Piece[];
};

/** A side knows of unrevealed foes only once there are no others to fight. */
export function knownTo(fight: Fight, side: number): Known {
  const whole = fieldOf(fight);
  const all = whole.pieces.filter((each) => each.side !== side && !isBody(each));
  const seen = all.filter(({ id }) => inSight(fight, fighterAt(fight, id)));
  const foes = seen.length ? seen : all;
  const pieces = whole.pieces.filter((each) => !all.includes(each) || foes.includes(each));
  return { fight, foes, field: foes.length < all.length ? { ...whole, pieces } : whole };
}

/** The first of the items that score most. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let found: T | undefined;
  let most = -Infinity;
  for (const item of items) {
    const scored = score(item);
    if (scored > most) [found, most] = [item, scored];
  }
  return found;
}

/** Roughly the wounds to expect: a low, a middling and a high damage roll stand for them all. */
export function woundsOf(plan: Plan) {
  const { dice, adds } = plan.damage;
  const through = (spread: number) =>
    Math.max(
      0,
      (dice * 3.5 + spread * Math.sqrt(dice) + adds) * plan.chargeFactor - (plan.stops?.value ?? 0),
    );
  // Double and triple damage leave every blow some hope.
  return hitChance(plan) * (0.1 + (through(-2) + through(0) + through(2)) / 3);
}

/** What the app takes a man's ST and DX to be. */
const USUAL_SCORE = 12;
/** The ST that a foe who is still fighting is taken to have left, at least. */
const LEAST_LEFT = 4;

/** A figure as a side knows him: his gear and hits are plain to see, but a foe's scores are a guess. */
export function figureSeenBy(fight: Fight, side: number, id: number): Figure {
  const { figure, side: his } = fighterAt(fight, id);
  if (his === side) return figure;
  const { st = USUAL_SCORE, dx = USUAL_SCORE } = peopleOf(figure.people).scores ?? {};
  const needed = readyWeapon(figure, fight.rules)?.st ?? 0;
  return { ...figure, st: Math.max(st, needed, figure.hits + LEAST_LEFT), dx };
}

/** A wound is worth more on one who has little ST left. */
export const frailty = (figure: Figure) => 1 + 3 / Math.max(2, figure.st - figure.hits);

/** Gives the worth of one figure's attack on another, working each out once. */
export function appraiser(fight: Fight, side: number) {
  const worths = new Map<string, number>();
  return (by: Piece, on: Piece, terms: Partial<Situation>) => {
    const key = [by.id, on.id, ...Object.values(terms)].join();
    let worth = worths.get(key);
    if (worth === undefined) {
      const [figure, foe] = [figureSeenBy(fight, side, by.id), figureSeenBy(fight, side, on.id)];
      const situation = { ...PLAIN, rearPikes: 0, ...terms };
      worth = canPlan(figure, fight.rules)
        ? woundsOf(planAttack(figure, targetOf(foe, fight.rules), situation, fight.rules)) * frailty(foe)
        : 0;
      worths.set(key, worth);
    }
    return worth;
  };
}

/** Above 0 if he can fight with it. Tusks and a trample serve too seldom to hold ready. */
export function meritOf({ rules }: Fight, { figure }: Fighter, item: Carried) {
  const weapon = heldBy(figure, item, rules);
  const useless = item.broken || !isStrongEnough(figure, weapon) || ["tusks", "trample"].includes(weapon.id);
  return useless ? 0 : 9 + weapon.damage.dice * 3.5 + weapon.damage.adds;
}

/** The weapon in his hand, if he can fight with it. */
export const armsOf = (fight: Fight, fighter: Fighter) =>
  fighter.figure.weapons.some((item) => item.ready && meritOf(fight, fighter, item))
    ? readyWeapon(fighter.figure, fight.rules)
    : undefined;

export const sparesOf = (fight: Fight, fighter: Fighter) =>
  slotsOf(fighter.figure).filter((item) => !item.ready && !item.lost && meritOf(fight, fighter, item));

export const findsOf = (fight: Fight, fighter: Fighter) =>
  lyingWeapons(fight).filter(
    ({ from, item }) =>
      meritOf(fight, fighter, item) && (from === fighter.id || fighter.figure.weapons.length < MAX_WEAPONS),
  );
