import { isUnissued, partsOf, withIds } from "../../../../rules/telling";
import type { Firefight } from "../../../../rules/traveller/firefight/schema";
import { admit, momentOf, tableView, tell } from "../../../../rules/traveller/firefight/table";
import { type TableView, tableViewSchema } from "../../../../rules/traveller/firefight/tableSchema";
import { seenFighters } from "../../../../rules/traveller/firefight/view";
import type { Psion } from "../../../../rules/traveller/schema";
import { defineTable } from "../../../../sheet/table";
import { Seat } from "./Seat";

export const table = defineTable<Firefight, TableView, Psion>({
  takes: () => "psion",
  admit,
  scene: {
    view: tableView,
    viewSchema: tableViewSchema,
    parts: (fight) => partsOf(seenFighters(fight)),
    isUnissued,
    moment: momentOf,
    argsOf: (fight, _, { args }) => withIds(seenFighters(fight), args),
    tell,
    whoseGo: ({ next }) => next?.name,
    Seat,
  },
});
