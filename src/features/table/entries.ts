import type { KindEntry } from "../../sheet/game";
import { SEAT, TABLE } from "./ids";

const glyph = "M3 9h18M6 9v10M18 9v10";

export const tableKinds: KindEntry[] = [
  { id: TABLE, title: "Table", glyph, load: () => import("./host/kind") },
  { id: SEAT, title: "Seat", glyph, load: () => import("./guest/kind") },
];
