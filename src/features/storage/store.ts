import { kinds as gameKinds, type KindEntry } from "../../games";
import { createStore } from "../../store/store";
import { DATABASE_NAME, database } from "./database";

const note: KindEntry = {
  id: "note",
  game: { id: "referee", title: "Referee", short: "Referee" },
  route: "note",
  title: "notebook entry",
  blurb: "Orders, bids or a set-up, which can be sealed and shown later.",
  glyph: "M6 3h13v18H6zM3 7h5M3 12h5M3 17h5M11 8h5",
  hiddenOnly: true,
  load: () => import("../referee/notebook/kind"),
};

const card: KindEntry = {
  id: "card",
  game: note.game,
  route: "card",
  title: "Player's view",
  blurb: "",
  glyph: "M3 5h18v14H3zM7 10h10M7 14h6",
  received: true,
  load: () => import("../player-view/kind"),
};

export const kinds = [...gameKinds, note, card];

export const store = createStore(kinds, DATABASE_NAME, database);

export const entryOf = (kindId: string) => kinds.find(({ id }) => id === kindId);
