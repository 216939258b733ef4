import { defineGame } from "../../sheet/game";

export const tartars = defineGame({
  id: "tartars",
  title: "Tartars & Martyrs",
  short: "Tartars",
  accent: { light: "#9e2b25", dark: "#f0928a" },
  credits: () => import("./credits"),
  kinds: [
    {
      id: "tartars-game",
      route: "tartars",
      title: "Tartars & Martyrs game",
      blurb: "Five riders with bows against five preachers with none.",
      glyph: "M7 2c11 4 11 16 0 20zM2 12h20M19 9l3 3-3 3",
      example: "a game under way",
      load: () => import("./kind"),
      table: () => import("./table"),
    },
  ],
  pages: [
    {
      route: "rules",
      title: "How to play Tartars & Martyrs",
      load: () => import("./pages/Rules"),
    },
  ],
  blanks: [
    {
      route: "tartars",
      title: "Tartars & Martyrs status sheets",
      load: () => import("./print/Sheets"),
    },
    {
      route: "tartars-kit",
      title: "Tartars & Martyrs print-and-play kit",
      load: () => import("./print/Kit"),
    },
  ],
});
