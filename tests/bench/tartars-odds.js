// Prints each side's win rate on the app's map: npm run tartars:odds -- [games for each row]
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const games = Number(process.argv[2] ?? 200);
if (!Number.isInteger(games) || games < 1 || games > 100_000) {
  console.error("Give the number of games for each row: a whole number from 1 to 100000.");
  process.exit(1);
}

const source = fileURLToPath(new URL("./tartars-play.ts", import.meta.url));
const { BASIC, BOTH_OPTIONS, choosePlan, playGames, randomPlan } = (await runnerImport(source)).module;

const times = [];
function timedPlan(game) {
  const began = performance.now();
  const plan = choosePlan(game);
  times.push(performance.now() - began);
  return plan;
}

/** With its 95% Wilson interval, which holds near 0% and 100% too. */
function share(wins) {
  const z = 1.96;
  const margin = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  const bound = (sign) =>
    Math.abs(Math.round((100 * (wins + z ** 2 / 2 + sign * margin)) / (games + z ** 2)));
  return `${Math.round((100 * wins) / games)}% (${bound(-1)}–${bound(1)})`;
}

const players = { app: timedPlan, random: randomPlan };
const row = (...cells) =>
  console.log(
    cells
      .map((cell) => String(cell).padEnd(15))
      .join("")
      .trimEnd(),
  );
for (const [title, options] of [
  ["Basic game", BASIC],
  ["Terrain, shock and doubt", BOTH_OPTIONS],
]) {
  console.log(`\n${title}: ${games} games a row, with 95% intervals`);
  row("Tartars", "Martyrs", "Tartars win", "Martyrs win", "Draw", "Unfinished", "Rounds (most)");
  for (const tartars of Object.keys(players)) {
    for (const martyrs of Object.keys(players)) {
      const tally = playGames(games, options, { tartars: players[tartars], martyrs: players[martyrs] });
      const rounds = `${tally.rounds.toFixed(1)} (${tally.longest})`;
      row(
        tartars,
        martyrs,
        share(tally.tartars),
        share(tally.martyrs),
        share(tally.draw),
        tally.playing,
        rounds,
      );
    }
  }
}
times.sort((a, b) => a - b);
const at = (part) => `${times[Math.floor(part * (times.length - 1))].toFixed(1)} ms`;
console.log(
  `\nThe app's time to choose a turn: median ${at(0.5)}, 99th percentile ${at(0.99)}, most ${at(1)}.`,
);
