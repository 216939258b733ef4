import { h } from "preact";
import * as z from "zod/mini";
import {
  mapArgsOf,
  type SeatMap,
  seatActions,
  seatMap,
  seatMapSchema,
} from "../../../../rules/melee/arena/table";
import { fightActions } from "../../../../rules/melee/fight/actions";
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
import { lazy } from "../../../../ui/lazy";
import { Seat } from "./Seat";

const MapSeat = lazy(async () => (await import("./MapSeat")).MapSeat);

function whoseGo(view: TableView | SeatMap) {
  if (!("field" in view)) return view.next?.hasGo ? view.next.name : undefined;
  const id = view.next ?? view.pushes[0]?.id;
  return view.faces.find((face) => (view.side ? face.st && face.side + 1 === view.side : face.id === id))
    ?.name;
}

export const table = defineTable<Fight, TableView | SeatMap, Warrior>({
  takes: () => "warrior",
  admit,
  scene: {
    view: (fight, seat) => (fight.arena ? seatMap : tableView)(fight, seat),
    viewSchema: z.union([tableViewSchema, seatMapSchema]),
    parts: (fight) => partsOf(seenFighters(fight)),
    isUnissued,
    moment: momentOf,
    actionsOf: ({ arena }) => (arena ? seatActions : fightActions),
    argsOf: (fight, seat, request) => (fight.arena ? mapArgsOf : argsOf)(fight, seat, request),
    tell,
    whoseGo,
    Seat: ({ view, ...props }) =>
      "field" in view ? h(MapSeat, { view, ...props }) : h(Seat, { view, ...props }),
  },
});
