import { newPsion, type Psion, psionSchema } from "../../rules/traveller/schema";
import { formatUpp } from "../../rules/traveller/upp";
import { defineKind } from "../../ui/sheet";
import { examplePsion } from "./example";
import { Sheet } from "./Sheet";

export const kind = defineKind<Psion>({
  migrations: [],
  schema: psionSchema,
  create: newPsion,
  example: examplePsion,
  summarize: ({ name, characteristics, age, rating }) => ({
    name: name.trim() || "Unnamed traveller",
    line: [
      formatUpp(characteristics),
      `age ${age}`,
      rating === null ? "not examined" : `rating ${rating}`,
    ].join(" · "),
  }),
  Sheet,
});
