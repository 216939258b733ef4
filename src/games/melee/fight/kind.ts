import { exampleFight } from "../../../rules/melee/fight/example";
import { type Fight, fightSchema } from "../../../rules/melee/fight/schema";
import { newFight } from "../../../rules/melee/fight/sides";
import { plural } from "../../../rules/text";
import { defineKind } from "../../../ui/sheet";
import { FightSheet } from "./FightSheet";

function summarize({ name, turn, ended, fighters }: Fight) {
  const stage = ended ? `Ended in turn ${turn}` : turn ? `Turn ${turn}` : "Not begun";
  return { name: name.trim() || "Fight", line: `${stage} · ${plural(fighters.length, "figure")}` };
}

export const kind = defineKind<Fight>({
  migrations: [],
  schema: fightSchema,
  create: newFight,
  example: exampleFight,
  summarize,
  Sheet: FightSheet,
});
