import { defineGame } from "../../sheet/game";

export const templates = defineGame({
  id: "templates",
  title: "More sheets",
  short: "More",
  accent: { light: "#4d5a1e", dark: "#bccb7a" },
  credits: [],
  kinds: [
    {
      id: "sheet",
      title: "sheet of your own",
      glyph: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
      role: "party",
      load: () => import("./sheet/kind"),
    },
    {
      id: "template",
      route: "template",
      title: "template",
      blurb: "Design a sheet for any other game.",
      glyph: "M4 4h16v16H4zM4 10h16M10 10v10",
      example: "an adventurer",
      load: () => import("./editor/kind"),
    },
  ],
});
