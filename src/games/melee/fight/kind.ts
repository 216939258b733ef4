import { exampleFight } from "../../../rules/melee/fight/example";
import { type Fight, fightSchema } from "../../../rules/melee/fight/schema";
import { newFight } from "../../../rules/melee/fight/sides";
import { plural } from "../../../rules/text";
import { defineKind } from "../../../sheet/kind";
import { FightSheet } from "./FightSheet";
import { fightFacts, stageOf } from "./facts";

const summarize = (fight: Fight) => ({
  name: fight.name.trim() || "Fight",
  line: `${stageOf(fight)} · ${plural(fight.fighters.length, "figure")}`,
  links: [...new Set(fight.fighters.flatMap(({ source }) => source?.id ?? []))],
});

export const kind = defineKind({
  migrations: [],
  schema: fightSchema,
  create: newFight,
  example: exampleFight,
  summarize,
  linkHidden: (fight, id) => ({
    ...fight,
    fighters: fight.fighters.map((each) => (each.source?.id === id ? { ...each, revealed: false } : each)),
  }),
  view: (record) => ({ record }),
  facts: ({ record }) => fightFacts(record),
  print: () => import("../print/Roster"),
  Sheet: FightSheet,
});
