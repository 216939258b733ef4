import type { KindEntry } from "../../sheet/game";

export const cardEntry: KindEntry = {
  id: "card",
  title: "Player's view",
  glyph: "M3 5h18v14H3zM7 10h10M7 14h6",
  load: () => import("./kind"),
};
