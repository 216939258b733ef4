import { BOTH_SIDES } from "../../rules/tartars/counters";
import { exampleGame } from "../../rules/tartars/example";
import { gameSchema } from "../../rules/tartars/schema";
import { filled, newGame } from "../../rules/tartars/setup";
import { standing } from "../../rules/tartars/victory";
import { defineKind } from "../../ui/sheet";
import { GameSheet } from "./GameSheet";

export const kind = defineKind({
  migrations: [],
  schema: gameSchema,
  create: newGame,
  example: exampleGame,
  summarize: (game) => ({
    name: game.name.trim() || "Tartars & Martyrs",
    line: filled(game, BOTH_SIDES) === "none" ? "Not rolled yet" : standing(game),
  }),
  Sheet: GameSheet,
});
