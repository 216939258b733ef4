// A game that Muster has never heard of. It uses only what src/sheet gives to every game.
import { defineGame } from "../../src/sheet/game";

export const snails = defineGame({
  id: "snails",
  title: "Snail Racing",
  short: "Snails",
  accent: { light: "#3d6b1f", dark: "#a5d67e" },
  credits: async () => ({
    credits: [
      { title: "Snail Racing", author: "the Muster project", magazine: "Muster's tests", issue: "1" },
    ],
  }),
  kinds: [
    {
      id: "snail",
      format: 2,
      route: "snail",
      title: "racing snail",
      blurb: "One die a turn, and a bet that nobody else may see.",
      glyph: "M2 19h20M6 19a6 6 0 1112 0",
      example: "a slow starter",
      load: () => import("./kind"),
    },
  ],
  pages: [{ route: "rules", title: "Snail Racing rules", load: () => import("./papers") }],
  blanks: [{ route: "snail", title: "Snail race card", load: () => import("./papers") }],
});
