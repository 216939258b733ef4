import { newPsion, psionSchema } from "../../rules/traveller/schema";
import { formatUpp } from "../../rules/traveller/upp";
import { psionView } from "../../rules/traveller/view";
import { defineKind } from "../../sheet/kind";
import { examplePsion } from "./example";
import { psionFacts } from "./facts";
import { Sheet } from "./Sheet";

export const kind = defineKind({
  migrations: [],
  schema: psionSchema,
  create: newPsion,
  example: examplePsion,
  summarize: ({ name, characteristics, age, rating, rules }) => ({
    name: name.trim() || "Traveller",
    line: [
      formatUpp(characteristics),
      `age ${age}`,
      rating === null ? "not examined" : `rating ${rating}`,
      ...(rules === "book3" ? ["Book 3"] : []),
    ].join(" · "),
  }),
  view: psionView,
  facts: psionFacts,
  print: () => import("./print/Psion"),
  Sheet,
});
