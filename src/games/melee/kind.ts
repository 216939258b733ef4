import { warriorActions } from "../../rules/melee/actions";
import { newWarrior } from "../../rules/melee/kit";
import { listKey } from "../../rules/melee/list-key";
import { warriorNotable } from "../../rules/melee/notable";
import { peopleOf } from "../../rules/melee/peoples";
import { type Warrior, warriorSchema } from "../../rules/melee/schema";
import { adjDX } from "../../rules/melee/stats";
import { warriorView } from "../../rules/melee/view";
import { stateOf, stLeft } from "../../rules/melee/wounds";
import { unsigned } from "../../rules/text";
import { defineKind } from "../../sheet/kind";
import { warriorFacts } from "./facts";
import { warriorFields } from "./fields";
import { WarriorSheet } from "./WarriorSheet";

function summarize(warrior: Warrior) {
  const people = peopleOf(warrior.people).name;
  const state = stateOf(warrior, warrior.rules);
  const condition =
    state === "fighting"
      ? `ST ${stLeft(warrior)} of ${warrior.st} · adjDX ${unsigned(adjDX(warrior, warrior.rules).value)}`
      : state;
  return { name: warrior.name.trim() || "Warrior", line: `${people} · ${condition}` };
}

export const kind = defineKind({
  migrations: [],
  listKey,
  schema: warriorSchema,
  create: () => newWarrior("hoplite"),
  example: () => ({
    ...newWarrior("hoplite"),
    name: "Kleon",
    hits: 3,
    phalanx: true,
    rank: 3,
    extension: 2,
    notes:
      "Third rank, with his pike out past the two men in front. Tap any big number to see how it adds up.",
  }),
  summarize,
  view: warriorView,
  facts: warriorFacts,
  fields: warriorFields,
  actions: warriorActions,
  notable: warriorNotable,
  print: () => import("./print/Warriors"),
  Sheet: WarriorSheet,
});
