// Tells a difference between two states of a plain sheet as the acts that would make it by hand. The acts' own
// rules are run on that sheet, so the words are theirs, and nothing of what really caused the change gets in.

import { SIDES } from "../dice";
import { sumOf } from "../numbers";
import { drive, type Procedure, type Thrown } from "../procedure";
import { Refusal, type Report, report, withDice } from "../report";
import { woundsOf } from "./character/condition";
import { headedHarm, headedPlacing, placeNext, placeWound, takeWound } from "./character/damage";
import { ACT_LABELS } from "./character/labels";
import { addGear, countGear, dropGear, transact } from "./character/possessions";
import { countShots } from "./character/shots";
import { learn } from "./character/skills";
import { endFight, heal, healAll, PHYSICAL, stateChange } from "./character/wounds";
import { putOnBelt, removeBelt, setBeltMode, wearBelt } from "./character/zentag";
import { passHours } from "./path/clock";
import { newPsion, type Psion } from "./schema";
import { psionicsOf, same, withoutItems, withPsionics } from "./secret";

/** One step in a plain sheet's history. */
export type PlainStep = { label: string; made: Report<Psion> };

/** Gives the next act on the way from `now` to `goal`, in one part of the sheet, or none if that part is there. */
type NextAct = (now: Psion, goal: Psion) => PlainStep | undefined;

const NOT_FROM_HERE = "Make that change on her own sheet.";
const MAX_ACTS = 1000;

const step = (label: string, made: Report<Psion>): PlainStep => ({ label, made });

/** Runs a rule on single dice that show these faces, and reports them as the app's own dice would be. */
function onDice(procedure: Procedure<Report<Psion>>, faces: readonly number[] = []) {
  const thrown: Thrown[] = [];
  const made = drive(procedure, (request) => {
    const total = faces[thrown.length] ?? request.dice;
    thrown.push({ ...request, total, faces: Array(request.dice).fill(total / request.dice) });
    return total;
  });
  return withDice(made, thrown);
}

const credits: NextAct = (now, goal) => {
  const amount = goal.credits - now.credits;
  return amount ? step(amount < 0 ? ACT_LABELS.spend : ACT_LABELS.earn, transact(now, amount)) : undefined;
};

const gear: NextAct = (now, goal) => {
  for (const [at, item] of now.gear.entries()) {
    const wanted = goal.gear[at];
    if (now.gear.length === goal.gear.length && wanted?.name === item.name && wanted.count !== item.count)
      return step(
        ACT_LABELS.countGear,
        countGear(now, at, item.name, (wanted.count ?? 1) - (item.count ?? 1)),
      );
    if (now.gear.length === goal.gear.length && wanted?.name === item.name && wanted.fired !== item.fired)
      return step(ACT_LABELS.countShots, countShots(now, at, item.name, wanted.fired ?? 0));
  }
  const [dropped] = withoutItems(now.gear, goal.gear);
  if (dropped) return step(ACT_LABELS.dropGear, dropGear(now, dropped.name, dropped.kg, dropped.count));
  const [added] = withoutItems(goal.gear, now.gear);
  if (!added) return;
  const { name, kg, ...more } = added;
  return step(ACT_LABELS.addGear, addGear(now, name, kg, more));
};

const skills: NextAct = (now, goal) => {
  const [learned] = withoutItems(goal.skills, now.skills);
  return learned && step(ACT_LABELS.learn, learn(now, learned));
};

const belt: NextAct = (now, { belt: wanted }) => {
  if (same(now.belt, wanted)) return;
  if (!wanted) return step(ACT_LABELS.removeBelt, removeBelt(now));
  if (!now.belt) return step(ACT_LABELS.addBelt, putOnBelt(now));
  if (now.belt.mode !== wanted.mode) return step(ACT_LABELS.beltMode, setBeltMode(now, wanted.mode));
  return step(ACT_LABELS.beltRound, onDice(wearBelt(now, Math.max(0, wanted.charge - now.belt.charge))));
};

const healing: NextAct = (now, goal) => {
  const [first, another] = PHYSICAL.filter((id) => goal.wounds[id] < now.wounds[id]);
  if (!first) return;
  const whole = healAll(now);
  if ((another || now.unplaced.length) && sameHarm(whole.after, goal)) return step(ACT_LABELS.healAll, whole);
  return step(ACT_LABELS.heal, heal(now, first, woundsOf(now, first) - goal.wounds[first]));
};

const harmOf = ({ wounds, unplaced }: Psion) => sumOf([...Object.values(wounds), ...unplaced]);
const sameHarm = (one: Psion, other: Psion) =>
  same([one.wounds, one.unplaced], [other.wounds, other.unplaced]);

/** Each act that might have dealt or placed the goal's new damage, likeliest first. */
function* woundingActs(now: Psion, goal: Psion): Generator<PlainStep> {
  const points = harmOf(goal) - harmOf(now);
  if (now.unplaced.length && !points)
    for (const id of PHYSICAL)
      if (goal.wounds[id] > now.wounds[id]) yield step(ACT_LABELS.placeWound, placeWound(now, id));
  if (points <= 0) return;
  const hit = (bloodied: boolean, dice: number, adds: number, faces: number[]) =>
    step(ACT_LABELS.wound, onDice(takeWound({ ...now, bloodied }, { dice, adds }), faces));
  yield hit(true, 0, points, []);
  // The die that places a first wound starts from the wound's size, so that the log does not always show a low face.
  for (let face = 0; face < SIDES; face++) yield hit(false, 0, points, [((points + face) % SIDES) + 1]);
  const lots = goal.unplaced.slice(now.unplaced.length);
  const dice = lots.filter((lot) => lot <= SIDES);
  yield hit(true, dice.length, points - sumOf(dice), dice);
}

const wounding: NextAct = (now, goal) => {
  if (sameHarm(now, goal)) return;
  for (const act of woundingActs(now, goal)) if (sameHarm(act.made.after, goal)) return act;
  // Psionics took part of the damage, so no single act fits. What is left is told as placed, lot by lot.
  const id = PHYSICAL.find((each) => goal.wounds[each] > now.wounds[each]);
  if (!id)
    return step(
      ACT_LABELS.placeWound,
      headedHarm(
        now,
        report({ ...now, unplaced: goal.unplaced }, ACT_LABELS.placeWound),
        ACT_LABELS.placeWound,
      ),
    );
  const { after, log } = placeNext({ ...now, unplaced: [goal.wounds[id] - now.wounds[id]] }, id);
  const placed = { ...after, unplaced: goal.unplaced, bloodied: goal.bloodied };
  return step(
    ACT_LABELS.placeWound,
    headedPlacing(now, report(placed, ...log, stateChange(now, placed)), id),
  );
};

const time: NextAct = (now, goal) => {
  const span = goal.hours - now.hours;
  if (span <= 0) return;
  // Psionics on the plain sheet are its player's to look after, so they neither rest nor throw.
  const bare = withPsionics(now, psionicsOf(newPsion()));
  return step(ACT_LABELS.passTime, onDice(passHours(bare, span)));
};

/** Age is typed in a box, so its step has no verdict and is logged under its label. */
const age: NextAct = (now, goal) =>
  now.age === goal.age ? undefined : step(ACT_LABELS.age, report({ ...now, age: goal.age }, ACT_LABELS.age));

// Time comes before the belt, since it empties one.
const PARTS = [credits, gear, skills, time, belt, healing, wounding, age];

/**
 * The step that takes a plain sheet to `goal`, or none if its player would see no change. Several acts share one step,
 * under the last one's label and headline.
 * Refuses a change that no act here makes, rather than log it in words of its own.
 */
export function asDoneByHand(plain: Psion, goal: Psion): PlainStep | undefined {
  const steps: PlainStep[] = [];
  // States are compared as text, so their fields are put in one order.
  const ordered = (psion: Psion) => withPsionics(psion, psionicsOf(psion));
  let now = ordered(plain);
  const take = ({ label, made }: PlainStep) => {
    const after = withPsionics(made.after, psionicsOf(plain));
    if (same(after, now) || steps.length >= MAX_ACTS) throw new Refusal(NOT_FROM_HERE);
    steps.push({ label, made });
    now = after;
  };
  for (const nextAct of PARTS) for (let act = nextAct(now, goal); act; act = nextAct(now, goal)) take(act);
  if (!steps.length && plain.bloodied && !goal.bloodied) take(step(ACT_LABELS.endFight, endFight(now)));
  // Whether a fight is on, and how long she has rested, follow from the acts told, as they would by hand.
  const compared = (psion: Psion) =>
    ordered({ ...psion, bloodied: false, earlierWounds: undefined, recovery: undefined });
  if (!same(compared(now), compared(goal))) throw new Refusal(NOT_FROM_HERE);
  const last = steps.at(-1);
  // A wound may be told as a first or a later one, whichever fits, so what she brought into the fight is set here.
  const { earlierWounds: _, ...told } = now;
  const after = { ...told, ...(goal.earlierWounds && { earlierWounds: goal.earlierWounds }) };
  return (
    last && step(last.label, { ...last.made, ...report(after, ...steps.flatMap(({ made }) => made.log)) })
  );
}
