// Prints the app's win rates on Melee's map: npm run melee:odds -- [games for each row] [scenarios|mirrors|time]
import { gamesAsked, load, row, shareOf, spreadOf } from "./odds.js";

/** The opponent and the scenarios were tuned on seeds below this. */
const FIRST_SEED = 1001;
const PARTS = { scenarios, mirrors, time };

const games = gamesAsked(100);
const asked = process.argv[3];
if (asked && !Object.hasOwn(PARTS, asked)) {
  console.error(`Name one part to run, or none for all: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}
const { SCENARIOS, TURN_LIMIT, app, mirrored, playFight, random, scenarioFight, timeMoves } =
  await load("./melee-play.ts");

/** `play` gives a fight's result, in which side 1 is the row's first. */
function tally(names, play) {
  const results = Array.from({ length: games }, (_, at) => play(FIRST_SEED + at));
  const wins = (side) => results.filter(({ winner }) => winner === side).length;
  const turns = results.map(({ fight }) => fight.turn).sort((a, b) => a - b);
  const length = `${turns[games >> 1]} (${turns.at(-1)})`;
  row(...names, shareOf(wins(1), games), shareOf(wins(2), games), wins(undefined), length);
}

function scenarios() {
  row("Scenario", "First side", "Second side", "No winner", "Turns (most)");
  for (const [id, { title }] of Object.entries(SCENARIOS))
    tally([title], (seed) => playFight(scenarioFight(id), [app, app], seed));
}

function mirrors() {
  row("Mirror of", "App wins", "Random wins", "No winner", "Turns (most)");
  for (const [id, { sides }] of Object.entries(SCENARIOS))
    for (const [at, [name]] of sides.entries()) {
      const start = mirrored(scenarioFight(id), at + 1);
      // The app takes each end in turn.
      tally([name], (seed) => {
        const { fight, winner } = playFight(start, seed % 2 ? [app, random] : [random, app], seed);
        return { fight, winner: winner && (seed % 2 ? winner : 3 - winner) };
      });
    }
}

function time() {
  const { moves, acts } = timeMoves(FIRST_SEED);
  console.log(`Planning and making the move of 20 figures (${moves.length} moves): ${spreadOf(moves)}.`);
  console.log(`One act of those, which is the longest that a screen waits: ${spreadOf(acts)}.`);
}

console.log(
  `${games} games a row, with 95% intervals. No one wins a fight that outlasts turn ${TURN_LIMIT}.`,
);
for (const part of asked ? [PARTS[asked]] : Object.values(PARTS)) {
  console.log();
  part();
}
