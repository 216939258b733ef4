import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import type { Game } from "../../src/sheet/game.ts";

/** The games' descriptions. A plain import would bundle every screen behind them into the build's configuration. */
export async function readGames() {
  const list = fileURLToPath(new URL("../../src/games/index.ts", import.meta.url));
  return (await runnerImport<{ games: Game[] }>(list)).module.games;
}
