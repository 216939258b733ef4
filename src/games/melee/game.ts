import { defineGame } from "../../sheet/game";

export const melee = defineGame({
  id: "melee",
  title: "Melee",
  short: "Melee",
  accent: { light: "#8a480d", dark: "#e5a55c" },
  credits: () => import("./credits"),
  kinds: [
    {
      id: "warrior",
      route: "melee",
      title: "Melee warrior",
      blurb: "A fighter from history, from flint spears to the phalanx.",
      glyph: "M12 2a10 10 0 100 20 10 10 0 000-20M7.5 17L12 6l4.5 11",
      example: "a hoplite",
      role: "party",
      load: () => import("./kind"),
    },
    {
      id: "fight",
      route: "fight",
      title: "Melee fight",
      blurb: "With miniatures, on a map, or alone against the app.",
      glyph: "M3 21L21 3M16 3h5v5M21 21L3 3M8 3H3v5",
      example: "an ambush",
      role: "fight",
      load: () => import("./fight/kind"),
      table: () => import("./fight/table/index"),
    },
  ],
  pages: [
    { route: "rules", title: "Melee rules", load: () => import("./pages/Rules") },
    {
      route: "match-up",
      title: "Melee match-up",
      tool: {
        label: "Match-up",
        glyph: "M12 4v16M8 20h8M5 7h14M5 7l-3 7c2 2 4 2 6 0zM19 7l-3 7c2 2 4 2 6 0z",
      },
      load: () => import("./pages/MatchUp"),
    },
  ],
  campaign: () => import("./campaign/index"),
  reader: () => import("./text/reader"),
  blanks: [
    { route: "melee", title: "Melee warriors", load: () => import("./print/Warriors") },
    { route: "fight", title: "Melee fight roster", load: () => import("./print/Roster") },
    { route: "arena", title: "Melee arena", load: () => import("./print/Arena") },
  ],
});
