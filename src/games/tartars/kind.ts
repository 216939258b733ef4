import { exampleGame } from "../../rules/tartars/example";
import { gameSchema } from "../../rules/tartars/schema";
import { newGame } from "../../rules/tartars/setup";
import { holder, showsSide, viewFor } from "../../rules/tartars/view";
import { standing } from "../../rules/tartars/words";
import { defineKind } from "../../sheet/edit";
import { gameFacts } from "./facts";
import { GameSheet } from "./GameSheet";

export const kind = defineKind({
  migrations: [],
  schema: gameSchema,
  create: newGame,
  example: exampleGame,
  summarize: (game) => ({
    name: game.name.trim() || "Skirmish",
    line: standing(viewFor(game, null)),
  }),
  showsSide,
  inView: (game) => viewFor(game, holder(game)),
  facts: gameFacts,
  print: () => import("./print/Sheets"),
  Sheet: GameSheet,
});
