import { announced, hear, heardAll, missesMyTurn, otherSide, pairUp } from "../../rules/tartars/hearing";

import type { Game } from "../../rules/tartars/schema";
import { defineTable } from "../../sheet/table";

export const table = defineTable<Game>({
  pair: {
    begin: pairUp,
    other: otherSide,
    announced,
    hear,
    heardAll,
    missesMyTurn,
    hasHeard: ({ pair }) => Boolean(pair?.heard),
    over: ({ step }) => step === "over",
  },
});
