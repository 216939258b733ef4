import { h } from "preact";
import * as z from "zod/mini";
import { mapArgsOf, seatActions } from "../../../../rules/melee/arena/seat-actions";
import { type SeatMap, seatMapSchema } from "../../../../rules/melee/arena/seat-map";
import { onMap } from "../../../../rules/melee/arena/settle";
import { isPassedOnMap, seatMap, whoseGoOnMap } from "../../../../rules/melee/arena/table";
import { fightActions } from "../../../../rules/melee/fight/actions";
import { openingActions } from "../../../../rules/melee/fight/opening-actions";
import type { Fight } from "../../../../rules/melee/fight/schema";
import { isUnderWay } from "../../../../rules/melee/fight/sides";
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
import { lazy } from "../../../../ui/lazy";
import { Seat } from "./Seat";

const MapSeat = lazy(async () => (await import("./MapSeat")).MapSeat);

const WITH_MINIATURES = { ...fightActions, ...openingActions };

export const table = defineTable<Fight, TableView | SeatMap, Warrior>({
  takes: () => "warrior",
  admit(fight, sheet, now) {
    const made = admit(fight, sheet, now);
    return made && fight.arena ? { ...made, after: onMap(made.after) } : made;
  },
  scene: {
    view: (fight, seat) => (fight.arena ? seatMap : tableView)(fight, seat),
    viewSchema: z.union([tableViewSchema, seatMapSchema]),
    parts: (fight) => partsOf(seenFighters(fight)),
    isUnissued,
    moment: momentOf,
    actionsOf: ({ arena }) => (arena ? seatActions : WITH_MINIATURES),
    argsOf: (fight, seat, request) => (fight.arena ? mapArgsOf : argsOf)(fight, seat, request),
    tell,
    whoseGo: (view) => ("field" in view ? whoseGoOnMap(view) : view.next?.hasGo ? view.next.name : undefined),
    isPassed(view, { name, args }) {
      const id = Object(args).id?.number;
      if ("field" in view) return isPassedOnMap(view, name, id);
      return name === "strike" && !(view.next?.hasGo && view.next.id.number === id);
    },
    holdsWounds: (view) => ("field" in view ? view.turn > 0 && view.stage !== "ended" : Boolean(view.next)),
    // The last to finish moving sets off every tie in adjDX, and those may be of figures out of sight.
    ownerRolls: ["endMove"],
    app: {
      plays: (fight) => Boolean(fight.arena) && isUnderWay(fight) && fight.sides.some(({ byApp }) => byApp),
      step: async (fight) => (await import("./playOn")).playOn(fight),
    },
    Seat: ({ view, ...props }) =>
      "field" in view ? h(MapSeat, { view, ...props }) : h(Seat, { view, ...props }),
  },
});
