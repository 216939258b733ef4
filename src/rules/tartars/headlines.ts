import type { Procedure, Thrown } from "../procedure";
import { headed, type Report } from "../report";
import { listOf, plural } from "../text";
import { distance, hexName, MAP } from "./board";
import { nameOf, SIDE_NAMES } from "./counters";
import type { CounterId, Events, Fall, Game, Shot } from "./schema";
import { appToPlay } from "./steps";
import { ENDINGS } from "./victory";
import { findCounter, living, type View, viewFor } from "./view";
import { needsText, stunName, tallyText, WAY_NAMES } from "./words";

/** `deciding` is the shot whose throw the strip shows. */
type Headline = { verdict: string; detail: string; deciding?: Shot };
export type Telling<Args> = (after: View, args: Args, before: View) => Headline;
type Run<Args> = (game: Game, args: Args) => Report<Game> | Procedure<Report<Game>>;

/**
 * Gives an act its verdict and detail. Everyone reads those, so they are made from an onlooker's view alone,
 * and the only dice shown are a turn's attacks.
 */
export const told = <Args>(run: Run<Args>, tell: Telling<NoInfer<Args>>) =>
  function* (game: Game, args: Args): Procedure<Report<Game>> {
    const started = run(game, args);
    const thrown: Thrown[] = [];
    const made = "after" in started ? started : yield* noting(started, thrown);
    const [before, after] = [viewFor(game, null), viewFor(made.after, null)];
    const own = tell(after, args, before);
    const { verdict, detail } =
      after.result !== "playing" && before.result === "playing"
        ? { verdict: ENDINGS[after.result].title, detail: ENDINGS[after.result].why }
        : own;
    const actor = own.deciding?.actor;
    return { ...headed(made, verdict, detail), dice: actor ? hisFirst(thrown, actor) : [] };
  };

function hisFirst(thrown: Thrown[], actor: CounterId) {
  const his = thrown.filter(({ why }) => why.startsWith(nameOf(actor)));
  return [...his, ...thrown.filter((each) => !his.includes(each))];
}

function* noting<T>(procedure: Procedure<T>, thrown: Thrown[]): Procedure<T> {
  let step = procedure.next();
  while (!step.done) {
    const total = yield step.value;
    thrown.push({ ...step.value, total });
    step = procedure.next(total);
  }
  return step.value;
}

const sides = (view: View) => `${SIDE_NAMES[view.turn]}s`;
const FATES = { killed: "dies", beheaded: "beheaded", converted: "converts" };

function fallsText(falls: Fall[]) {
  const [first] = falls;
  if (first && falls.length === 1) return `${nameOf(first.id)} ${FATES[first.fate]}`;
  const fate = falls.every((each) => each.fate === "converted") ? "convert" : "fall";
  return `${plural(falls.length, "man", "men")} ${fate}`;
}

export const tellTurn = (view: View): Headline => ({
  verdict: `${sides(view)} to move`,
  detail: `Round ${view.round}: ${plural(living(view, "tartars").length, "Tartar")} against ${living(view, "martyrs").length}`,
});

export function tellSetUp(view: View): Headline {
  if (view.step !== "setup") return tellTurn(view);
  return {
    verdict: view.way === "pass" ? `${sides(view)} muster` : "The men muster",
    detail: `${WAY_NAMES[view.way]}: numbers come next`,
  };
}

export const tellNumbers = (): Headline => ({ verdict: "Numbers rolled", detail: "They are on the sheet" });

export function tellMove(view: View, { id }: { id: CounterId }): Headline {
  const { hex, movedFrom, forded, role } = findCounter(view, id) ?? {};
  const [from, to] = [movedFrom ?? 0, hex ?? 0];
  if (movedFrom === null)
    return { verdict: `${nameOf(id)} is put back`, detail: `He stands at ${hexName(MAP, to)} again` };
  const way = plural(distance(MAP, from, to), "hex", "hexes");
  return {
    verdict: `${nameOf(id)} to ${hexName(MAP, to)}`,
    detail: `${forded ? "Fords the stream" : `${role === "martyr" ? "Walks" : "Rides"} ${way}`} from ${hexName(MAP, from)}`,
  };
}

export function tellAim(view: View): Headline {
  if (view.step === "listen")
    return { verdict: `${sides(view)} have moved`, detail: "Listen for their hits" };
  const targets = [...new Set(view.orders.map(({ target }) => target))].sort();
  return targets.length
    ? {
        verdict: `${sides(view)} take aim`,
        detail: `${plural(view.orders.length, "man", "men")} at ${listOf(targets)}`,
      }
    : { verdict: "No one has a target", detail: `The ${sides(view)} cannot attack` };
}

export const tellBack = (view: View): Headline => ({
  verdict: "Back to moving",
  detail: `The ${sides(view)} drop their targets`,
});

export function tellOrder(view: View, { actor }: { actor: CounterId }): Headline {
  const order = view.orders.find((each) => each.actor === actor);
  return order
    ? { verdict: `${actor} picks ${nameOf(order.target)}`, detail: `He ${needsText(order, view.terrain)}` }
    : { verdict: `${nameOf(actor)} holds back`, detail: "He has no target this turn" };
}

/** A shot counts for most if it felled its man, and then by its points. Of misses, the nearest counts. */
function decidingShot({ shots, falls }: Events) {
  const weight = ({ target, points, beheaded, roll, needed }: Shot) => {
    if (!points && !beheaded) return (roll ?? 0) - (needed ?? 0);
    return (falls.some(({ id }) => id === target) ? 100 : 0) + (beheaded ? 50 : points);
  };
  return [...shots].sort((a, b) => weight(b) - weight(a))[0];
}

export function tellRoll(view: View): Headline {
  const { shots, falls } = view.thisTurn;
  const deciding = decidingShot(view.thisTurn);
  if (!deciding?.actor) return { verdict: "No attacks", detail: `The ${sides(view)} bide their time` };
  const hits = shots.filter(({ points, beheaded }) => points || beheaded).length;
  if (!hits)
    return {
      verdict: shots.every(({ action }) => action === "preach") ? "Deaf ears" : "No hits",
      detail: `${deciding.actor} needed ${deciding.needed}, rolled ${deciding.roll}`,
      deciding,
    };
  const score = shots.length > 1 ? `${hits} of ${shots.length} hit` : `${nameOf(deciding.actor)} hits`;
  return { verdict: falls.length ? fallsText(falls) : score, detail: tallyText(shots), deciding };
}

/** Ending a turn against the app plays the app's turn too. */
export const tellEnd = (view: View): Headline =>
  view.way === "app" && view.turn !== view.mine && !appToPlay(view) ? tellRoll(view) : tellTurn(view);

export const tellHit = (view: View, { target }: { target: CounterId }): Headline => ({
  verdict: `${nameOf(target)} is hit`,
  detail: tallyText(view.thisTurn.shots),
});

export const tellTally = ({ thisTurn: { shots, falls } }: View): Headline => ({
  verdict: falls.length ? fallsText(falls) : "No one falls",
  detail: tallyText(shots) || "No hits were announced",
});

/** A correction says what became of the man, and never his numbers. */
export function tellCorrection(view: View, { id }: { id: CounterId }, before: View): Headline {
  const { state = "living", stunned } = findCounter(view, id) ?? {};
  const was = findCounter(before, id);
  const detail =
    view.way === "own" && was?.side !== view.mine ? "As the other player says" : "Entered by hand";
  if (state !== was?.state)
    return { verdict: `${nameOf(id)} ${state === "living" ? "is back" : FATES[state]}`, detail };
  if (stunned !== was.stunned)
    return { verdict: `${nameOf(id)} ${stunned ? stunName(id) : "recovers"}`, detail };
  return { verdict: `${nameOf(id)} corrected`, detail };
}

export function tellLoss(view: View, args: { id: CounterId; track: string; points: number }, before: View) {
  const { verdict } = tellCorrection(view, args, before);
  const { state, stunned } = findCounter(view, args.id) ?? {};
  const unchanged = state === "living" && stunned === findCounter(before, args.id)?.stunned;
  return {
    verdict: unchanged ? `${nameOf(args.id)} is hit` : verdict,
    detail: `He loses ${args.points} ${args.track}`,
  };
}

export const tellEnding = (): Headline => ({ verdict: "The game is over", detail: "Both sheets are shown" });
