import { capitalise } from "../../rules/text";
import { conditionOf } from "../../rules/traveller/character/condition";
import { everydayActions } from "../../rules/traveller/everydayActions";
import { psionNotable } from "../../rules/traveller/notable";
import { newPsion, psionSchema } from "../../rules/traveller/schema";
import { formatUpp } from "../../rules/traveller/upp";
import { psionView } from "../../rules/traveller/view";
import { defineKind } from "../../sheet/kind";
import { examplePsion } from "./example";
import { psionFacts } from "./facts";
import { psionFields } from "./fields";
import { Sheet } from "./Sheet";

export const kind = defineKind({
  migrations: [],
  schema: psionSchema,
  create: newPsion,
  example: examplePsion,
  summarize: (psion) => ({
    name: psion.name.trim() || "Traveller",
    line: [
      capitalise([psion.career.trim(), conditionOf(psion)].filter(Boolean).join(", ")),
      formatUpp(psion.characteristics),
      `age ${psion.age}`,
      psion.rating === null ? "not examined" : `rating ${psion.rating}`,
      ...(psion.rules === "book3" ? ["Book 3"] : []),
    ].join(" · "),
  }),
  actions: everydayActions,
  allActions: async () => (await import("../../rules/traveller/actions")).psionActions,
  view: psionView,
  facts: psionFacts,
  fields: ({ record }) => (record ? psionFields(record) : []),
  notable: psionNotable,
  print: () => import("./print/Psion"),
  Sheet,
});
