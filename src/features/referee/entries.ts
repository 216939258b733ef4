import type { KindEntry } from "../../sheet/game";

export const refereeKinds: KindEntry[] = [
  {
    id: "note",
    route: "note",
    title: "notebook entry",
    blurb: "Orders, bids or a set-up, which can be sealed and shown later.",
    glyph: "M6 3h13v18H6zM3 7h5M3 12h5M3 17h5M11 8h5",
    hiddenOnly: true,
    load: () => import("./notebook/kind"),
  },
];
