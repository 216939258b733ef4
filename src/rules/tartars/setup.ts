import { type Procedure, rollWith } from "../procedure";
import { type Line, Refusal, type Report, report } from "../report";
import { seededDie } from "../seeded";
import { MAP } from "./board";
import {
  BOTH_SIDES,
  enemyOf,
  MEN,
  manOf,
  nameOf,
  numberOf,
  SIDE_NAMES,
  sideOf,
  tracksOf,
  UNKNOWN,
  withMan,
} from "./counters";
import {
  type CounterId,
  type Game,
  type Man,
  MIN_START,
  type Settings,
  type Side,
  type TrackName,
} from "./schema";
import { expectStep, firstStep } from "./steps";
import { keepsSecrets } from "./victory";
import { showsSide } from "./view";
import { turnText, WAY_NAMES } from "./words";

const STARTING_DICE = 2;
const BLANK: Man = {
  vitality: UNKNOWN,
  resistance: UNKNOWN,
  dead: false,
  beheaded: false,
  converted: false,
  stunned: 0,
  hex: null,
  movedFrom: null,
  forded: false,
};

export const newGame = (): Game => ({
  name: "",
  way: "pass",
  mine: "tartars",
  terrain: false,
  shockAndDoubt: false,
  onScreen: true,
  step: "choose",
  round: 1,
  turn: "tartars",
  curtain: false,
  men: Object.fromEntries(MEN.map((id) => [id, BLANK])) as Game["men"],
  orders: [],
  thisTurn: { shots: [], falls: [] },
  lastTurn: { shots: [], falls: [] },
});

/** The settings are fixed once there are numbers, or a change of way would show them. */
export function configure(game: Game, settings: Partial<Settings>): Game {
  expectStep(game, "choose");
  const after = { ...game, ...settings };
  return { ...after, onScreen: after.onScreen || after.way === "app" };
}

export function begin(game: Game, settings: Partial<Settings> = {}): Report<Game> {
  let after: Game = { ...configure(game, settings), step: "setup" };
  if (after.onScreen)
    for (const id of MEN)
      after = withMan(after, id, { hex: MAP.starts[sideOf(id)][numberOf(id) - 1] ?? null });
  const options = [
    WAY_NAMES[after.way],
    after.onScreen ? "on-screen board" : "physical board",
    after.terrain && "terrain",
    after.shockAndDoubt && "shock and doubt",
  ];
  return report(after, `New game: ${options.filter(Boolean).join(", ")}.`);
}

export const shownSides = (game: Game) => BOTH_SIDES.filter((side) => showsSide(game, side));
const numbersOf = (side: Side) =>
  MEN.filter((id) => sideOf(id) === side).flatMap((id) => tracksOf(id).map((name) => ({ id, name })));
const withStart = (game: Game, id: CounterId, name: TrackName, start: number | null) =>
  withMan(game, id, { [name]: { start, left: null } });

/** How many of the numbers in view have been rolled or typed. */
export function filled(game: Game): "none" | "some" | "all" {
  const known = shownSides(game)
    .flatMap(numbersOf)
    .map(({ id, name }) => manOf(game, id)[name].start !== null);
  if (known.every(Boolean)) return "all";
  return known.some(Boolean) ? "some" : "none";
}

export function expectOwnTrack(game: Game, id: CounterId, name: TrackName) {
  if (!showsSide(game, sideOf(id)))
    throw new Refusal(`The numbers of ${nameOf(id)} are for the other player.`);
  if (!tracksOf(id).includes(name)) throw new Refusal(`${nameOf(id)} has no ${name}.`);
}

/** Sets one starting number by hand, and no other. */
export function setStart(game: Game, id: CounterId, name: TrackName, points: number | null): Game {
  expectStep(game, "setup");
  expectOwnTrack(game, id, name);
  return withStart(game, id, name, points);
}

function* rollSheets(game: Game, sides: Side[], afresh: boolean): Procedure<Report<Game>> {
  expectStep(game, "setup");
  let after = game;
  const log: Line[] = [];
  for (const side of sides) {
    const rolls: string[] = [];
    for (const { id, name } of numbersOf(side)) {
      if (!afresh && manOf(game, id)[name].start !== null) continue;
      const total = yield { dice: STARTING_DICE, why: `${nameOf(id)} ${name}` };
      after = withStart(after, id, name, total);
      rolls.push(`${id} ${name} ${total}`);
    }
    if (rolls.length) log.push({ side, text: `${SIDE_NAMES[side]}s rolled: ${rolls.join(", ")}.` });
  }
  return report(after, ...log);
}

/** Rolls every number in view that is still unknown. Typed ones are kept. */
export const rollBlanks = (game: Game) => rollSheets(game, shownSides(game), false);
export const rollAfresh = (game: Game) => rollSheets(game, shownSides(game), true);

/** Rolls one of the sheets in view, and leaves the other alone. */
export function* rollSheet(game: Game, side: Side, afresh: boolean): Procedure<Report<Game>> {
  expectStep(game, "setup");
  if (!showsSide(game, side)) throw new Refusal(`The ${SIDE_NAMES[side]} sheet is for the other player.`);
  return yield* rollSheets(game, [side], afresh);
}

/** `seed` rolls the app's own sheet, which must never pass through the table's dice. */
export function finishSetup(game: Game, seed: number): Report<Game> {
  expectStep(game, "setup");
  for (const { id, name } of shownSides(game).flatMap(numbersOf))
    if ((manOf(game, id)[name].start ?? 0) < MIN_START)
      throw new Refusal(`Roll the ${name} of ${nameOf(id)}, or type it: 2 to 12.`);
  const curtain = game.way === "pass";
  if (curtain && game.turn === "tartars")
    return { after: { ...game, turn: "martyrs", curtain }, log: ["The Tartar sheet is ready."], final: true };
  const appSides = game.way === "app" ? [enemyOf(game.mine)] : [];
  const { after, log } = rollWith(rollSheets(game, appSides, true), seededDie(seed));
  const started: Game = { ...after, turn: "tartars", curtain };
  return {
    after: { ...started, step: firstStep(started) },
    log: [...log, `${turnText(started)}.`],
    final: keepsSecrets(game),
  };
}
