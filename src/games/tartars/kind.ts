import { actions } from "../../rules/tartars/actions";
import { curtained, exposes } from "../../rules/tartars/curtain";
import { exampleGame } from "../../rules/tartars/example";
import { gameSchema } from "../../rules/tartars/schema";
import { newGame } from "../../rules/tartars/setup";
import { view, viewFor } from "../../rules/tartars/view";
import { standing, turnOf } from "../../rules/tartars/words";
import { defineKind } from "../../sheet/kind";
import { gameFacts } from "./facts";
import { gameFields } from "./fields";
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
  view,
  facts: gameFacts,
  fields: gameFields,
  actions,
  turnOf,
  curtained,
  exposes,
  print: () => import("./print/Sheets"),
  Sheet: GameSheet,
});
