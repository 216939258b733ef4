import { sourcesOf, withSources } from "../../../rules/sides";
import { sourceHidden, sourceRevealed } from "../../../rules/sight";
import { firefightActions } from "../../../rules/traveller/firefight/actions";
import { exampleFirefight } from "../../../rules/traveller/firefight/example";
import { type Firefight, firefightSchema, newFirefight } from "../../../rules/traveller/firefight/schema";
import { firefightNotable, firefightView } from "../../../rules/traveller/firefight/view";
import { defineKind } from "../../../sheet/kind";
import { FirefightSheet } from "./FirefightSheet";
import { firefightFacts, firefightFields, stageOf, summaryOf } from "./words";

export const kind = defineKind({
  migrations: [],
  schema: firefightSchema,
  create: newFirefight,
  example: exampleFirefight,
  summarize: (fight) => ({
    name: fight.name.trim() || "Firefight",
    line: summaryOf(fight),
    links: sourcesOf(fight),
  }),
  relinked: withSources<Firefight>,
  phaseOf: ({ round, ended }) => (ended ? "ended" : round ? "on" : "set-up"),
  linkHidden: sourceHidden,
  linkRevealed: sourceRevealed,
  view: firefightView,
  facts: firefightFacts,
  fields: firefightFields,
  notable: firefightNotable,
  actions: firefightActions,
  turnOf: stageOf,
  print: () => import("../print/Firefight"),
  Sheet: FirefightSheet,
});
