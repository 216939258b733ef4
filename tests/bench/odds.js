// What the scripts that print win rates share.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

export function gamesAsked(usual) {
  const games = Number(process.argv[2] ?? usual);
  if (Number.isInteger(games) && games >= 1 && games <= 100_000) return games;
  console.error("Give the number of games for each row: a whole number from 1 to 100000.");
  process.exit(1);
}

export const load = async (file) =>
  (await runnerImport(fileURLToPath(new URL(file, import.meta.url)))).module;

/** With its 95% Wilson interval, which holds near 0% and 100% too. */
export function shareOf(wins, games) {
  const z = 1.96;
  const margin = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  const bound = (sign) =>
    Math.abs(Math.round((100 * (wins + z ** 2 / 2 + sign * margin)) / (games + z ** 2)));
  return `${Math.round((100 * wins) / games)}% (${bound(-1)}–${bound(1)})`;
}

export const row = (...cells) =>
  console.log(
    cells
      .map((cell) => String(cell).padEnd(15))
      .join("")
      .trimEnd(),
  );

export function spreadOf(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (part) => `${sorted[Math.floor(part * (sorted.length - 1))].toFixed(1)} ms`;
  return `median ${at(0.5)}, 99th percentile ${at(0.99)}, most ${at(1)}`;
}
