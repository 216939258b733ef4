// Prints each side's win rate on the app's map: npm run tartars:odds -- [games for each row]
import { gamesAsked, load, row, shareOf, spreadOf } from "./odds.js";

const games = gamesAsked(200);
const { BASIC, BOTH_OPTIONS, choosePlan, playGames, randomPlan } = await load("./tartars-play.ts");

const times = [];
function timedPlan(game) {
  const began = performance.now();
  const plan = choosePlan(game);
  times.push(performance.now() - began);
  return plan;
}

const share = (wins) => shareOf(wins, games);
const players = { app: timedPlan, random: randomPlan };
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
console.log(`\nThe app's time to choose a turn: ${spreadOf(times)}.`);
