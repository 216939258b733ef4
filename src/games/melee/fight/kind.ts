import { fightActions } from "../../../rules/melee/fight/actions";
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
import type { MapActions } from "../arena/props";
import { fightFacts, stageOf } from "./facts";
import { fightFields } from "./fields";
import { Sheet } from "./Sheet";

const summarize = (fight: Fight) => ({
  name: fight.name.trim() || "Fight",
  line: `${stageOf(fight)} · ${plural(fight.fighters.length, "figure")}`,
  links: storedWarriors(fight),
});

let fetched: MapActions | undefined;

/** The map's actions are kept once fetched, so that a tap does not wait for an `import()`. */
export async function allFightActions() {
  fetched ??= { ...fightActions, ...(await import("../../../rules/melee/arena/actions")).arenaActions };
  return fetched;
}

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
  fields: fightFields,
  actions: fightActions as MapActions,
  allActions: allFightActions,
  turnOf: ({ turn }) => (turn ? `Turn ${turn}` : "Set-up"),
  notable: fightNotable,
  print: () => import("../print/Roster"),
  Sheet,
});
