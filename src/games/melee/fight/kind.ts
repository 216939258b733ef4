import { exampleFight } from "../../../rules/melee/fight/example";
import { storedWarriors } from "../../../rules/melee/fight/joining";
import { fightNotable } from "../../../rules/melee/fight/notable";
import { type Fight, fightSchema } from "../../../rules/melee/fight/schema";
import { newFight } from "../../../rules/melee/fight/sides";
import { warriorHidden, warriorRevealed } from "../../../rules/melee/fight/sight";
import { fightView } from "../../../rules/melee/fight/view";
import { listKey } from "../../../rules/melee/list-key";
import { withSources } from "../../../rules/sides";
import { plural } from "../../../rules/text";
import { defineKind } from "../../../sheet/kind";
import { fightFacts, stageOf } from "./facts";
import { actionsOfFight, Sheet } from "./Sheet";

const summarize = (fight: Fight) => ({
  name: fight.name.trim() || "Fight",
  line: `${stageOf(fight)} · ${plural(fight.fighters.length, "figure")}${fight.arena ? " on a map" : ""}`,
  links: storedWarriors(fight),
});

// scripts/build/screens.ts tells this kind from the others by this name.
export { actionsOfFight };

export const kind = defineKind({
  migrations: [],
  listKey,
  relinked: withSources,
  schema: fightSchema,
  create: newFight,
  example: exampleFight,
  summarize,
  phaseOf: ({ turn, ended }) => (ended ? "ended" : turn ? "on" : "set-up"),
  linkHidden: warriorHidden,
  linkRevealed: warriorRevealed,
  view: fightView,
  facts: fightFacts,
  loadFields: async () => (await import("./fields")).fightFields,
  allActions: actionsOfFight,
  turnOf: ({ turn }) => (turn ? `Turn ${turn}` : "Set-up"),
  notable: fightNotable,
  print: () => import("../print/Roster"),
  Sheet,
});
