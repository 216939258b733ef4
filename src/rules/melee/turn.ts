import { explain } from "../derived";
import { headed, Refusal, type Report, report } from "../report";
import { readyWeapon } from "./carried";
import type { HouseRules } from "./editions";
import type { Carried, Figure } from "./schema";
import { type Facing, hitsStopped } from "./stats";
import { reelsAt, spillCrew, stateOf, takeHits, unseat } from "./wounds";

const NEW_TURN = { hits: 0, shotOnce: false, acted: false, struck: false, dealt: false };

export const RESTED = {
  hits: 0,
  reeling: false,
  posture: "standing",
  guard: "none",
  onBody: false,
  behindBody: false,
  grappling: false,
  extension: 0,
  chokeUp: 0,
  turn: NEW_TURN,
} as const;

/** Reeling lasts until the end of his next action. */
export const endAction = <F extends Figure>(figure: F): F => ({
  ...figure,
  reeling: false,
  turn: { ...figure.turn, acted: true },
});

/** Standing up is his action for the turn. */
export function setPosture<F extends Figure>(figure: F, posture: Figure["posture"], rules: HouseRules): F {
  const after = spillCrew({ ...figure, posture }, rules);
  return figure.posture === "fallen" && posture !== "fallen" ? endAction(after) : after;
}

export const ALREADY_ACTED = "He has already acted this turn.";

/** Why he has no action to spend on his gear, if he has none. */
export function actionObjection(figure: Figure, rules: HouseRules): string | undefined {
  const state = stateOf(figure, rules);
  if (state !== "fighting") return `He is ${state}.`;
  return figure.turn.acted || figure.turn.shotOnce ? ALREADY_ACTED : undefined;
}

/** Why he may not defend or dodge, if he may not. */
export function guardObjection(
  figure: Figure,
  guard: Figure["guard"],
  rules: HouseRules,
): string | undefined {
  if (guard === "none") return undefined;
  const state = stateOf(figure, rules);
  const weapon = readyWeapon(figure, rules);
  if (state !== "fighting") return `He is ${state}.`;
  if (guard === "defend" && weapon?.missile) return `He cannot defend with the ${weapon.name} ready.`;
  if (figure.posture !== "standing") return `He must stand to ${guard}.`;
  return figure.turn.acted && figure.guard === "none" ? ALREADY_ACTED : undefined;
}

/** Lowering a guard takes back the action, so it does not pay for the end of his reeling. */
export function setGuard<F extends Figure>(
  figure: F,
  guard: Figure["guard"],
  rules: HouseRules,
  overruled = false,
): F {
  const objection = guardObjection(figure, guard, rules);
  if (objection && !overruled) throw new Refusal(objection);
  const { reeling } = figure;
  const { beforeGuard, ...turn } = figure.turn;
  if (figure.guard === "none") {
    if (guard === "none") return figure;
    const kept = (reeling || turn.acted) && { beforeGuard: { reeling, acted: turn.acted } };
    return endAction({ ...figure, guard, turn: { ...turn, ...kept } });
  }
  if (guard !== "none") return { ...figure, guard };
  return {
    ...figure,
    guard,
    reeling: reeling || Boolean(beforeGuard?.reeling),
    turn: { ...turn, acted: Boolean(beforeGuard?.acted) },
  };
}

/** Takes damage as rolled: his armour comes off it, and from the front his shield. */
export function takeDamage<F extends Figure>(
  figure: F,
  damage: number,
  facing: Facing,
  rules: HouseRules,
  byStrike = true,
): Report<F> {
  const stopped = hitsStopped(figure, rules, facing);
  const hits = Math.max(0, damage - stopped.value);
  const line = `${damage} damage from the ${facing}${stopped.value ? `, less ${stopped.value} (${explain(stopped)})` : ""}`;
  if (!hits)
    return headed(
      report(figure, `${line}: nothing got through.`),
      "Armour holds",
      `${damage} from the ${facing}, all stopped`,
    );
  const hurt = takeHits(figure, hits, rules, byStrike);
  return { ...hurt, log: [`${line}.`, ...hurt.log] };
}

/** Whether a strike has wounded him this turn, so that the striker may push him back if unhurt himself. */
export const isStruck = (figure: Figure, rules: HouseRules) =>
  figure.turn.struck && stateOf(figure, rules) === "fighting";

/** Whether he can be pushed back as far as his own figure tells. A fight knows who struck whom: see `pushable`. */
export const canBeForcedBack = (figure: Figure, rules: HouseRules) =>
  isStruck(figure, rules) && !figure.turn.dealt;

export const retreat = <F extends Figure>(figure: F): Report<F> =>
  report(
    unseat({ ...figure, onBody: false, turn: { ...figure.turn, struck: false } }),
    `${figure.name.trim() || "He"} is forced back${figure.mount === "riding" ? ", and falls from the elephant" : ""}.`,
  );

const withCrew = <F extends Figure>(figure: F, change: (rider: Figure) => Figure): F =>
  figure.crew ? { ...figure, crew: figure.crew.map(change) } : figure;

const reloading = (item: Carried) =>
  item.ready && item.reload ? { ...item, reload: item.reload - 1 } : item;

/** Reeling from an earlier turn ends here, as his chance to act has passed. A choke-up waits. */
export const nextTurn = <F extends Figure>(figure: F): F =>
  withCrew(
    {
      ...figure,
      reeling: figure.reeling && figure.turn.hits >= reelsAt(figure),
      guard: "none",
      turn: NEW_TURN,
      weapons: figure.weapons.map(reloading),
    },
    nextTurn,
  );

/** Forgets what lasts only for a turn, when that turn is long past. */
export const clearTurn = <F extends Figure>(figure: F): F => ({
  ...figure,
  reeling: false,
  guard: "none",
  turn: NEW_TURN,
});

/** After the fight: healed, on his feet, with his gear picked up and loaded. What is broken stays broken. */
export function rest<F extends Figure>(figure: F): F {
  const inHand = figure.weapons.some(({ ready }) => ready)
    ? -1
    : figure.weapons.findIndex(({ broken }) => !broken);
  const weapons = figure.weapons.map(({ lost: _, lies: __, reload: ___, ...item }, at) => ({
    ...item,
    ready: item.ready || at === inHand,
  }));
  return withCrew(
    {
      ...figure,
      ...RESTED,
      posture: figure.pair === "pikeman" ? "kneeling" : "standing",
      shieldState: "ready",
      weapons,
    },
    (rider) => ({ ...rest(rider), mount: "riding" }),
  );
}

export const STANCE_NAMES = {
  grappling: "Hand to hand",
  onBody: "Standing on a body",
  behindBody: "Behind a body",
  reeling: "Reeling",
};
