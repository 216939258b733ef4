import type { Fight } from "../../../../rules/melee/fight/schema";
import { seenFighters } from "../../../../rules/melee/fight/sight";
import {
  admit,
  argsOf,
  momentOf,
  type TableView,
  tableView,
  tableViewSchema,
  tell,
} from "../../../../rules/melee/fight/table";
import type { Warrior } from "../../../../rules/melee/schema";
import { isUnissued, partsOf } from "../../../../rules/telling";
import { defineTable } from "../../../../sheet/table";
import { Seat } from "./Seat";

export const table = defineTable<Fight, TableView, Warrior>({
  takes: () => "warrior",
  admit,
  scene: {
    view: tableView,
    viewSchema: tableViewSchema,
    parts: (fight) => partsOf(seenFighters(fight)),
    isUnissued,
    moment: momentOf,
    argsOf,
    tell,
    whoseGo: ({ next }) => (next?.hasGo ? next.name : undefined),
    Seat,
  },
});
