import { defineGame } from "../../sheet/game";

export const traveller = defineGame({
  id: "traveller",
  title: "Traveller",
  short: "Traveller",
  accent: { light: "#b01e17", dark: "#ff948a" },
  credits: () => import("./credits"),
  kinds: [
    {
      id: "psion",
      route: "traveller",
      title: "Traveller character",
      blurb: "A psion, with the cost of every power at every range.",
      glyph: "M1.5 12C7 4 17 4 22.5 12 17 20 7 20 1.5 12M12 9a3 3 0 100 6 3 3 0 000-6",
      example: "a trained psion",
      role: "party",
      load: () => import("./kind"),
    },
    {
      id: "secret-psion",
      route: "secret-psion",
      title: "secret psion",
      blurb: "Hidden psionics for a character whose own sheet shows none.",
      glyph: "M2 9c5 8 15 8 20 0M5 13l-2 3M12 15v4M19 13l2 3",
      startsFrom: { kind: "psion", label: "Secret psionics" },
      hiddenOnly: true,
      load: () => import("./secret/kind"),
    },
    {
      id: "firefight",
      route: "firefight",
      title: "Traveller firefight",
      blurb: "Up to 40 fighters, with range, shots and wounds kept for you.",
      glyph: "M12 5a7 7 0 100 14 7 7 0 000-14M12 2v6M12 16v6M2 12h6M16 12h6",
      example: "a boarding action",
      role: "fight",
      load: () => import("./firefight/kind"),
      table: () => import("./firefight/table/index"),
    },
  ],
  pages: [
    {
      route: "rules",
      title: "Traveller rules",
      load: () => import("./pages/Rules"),
    },
    {
      route: "rebels",
      title: "Traveller rebels",
      tool: { label: "Rebels", glyph: "M5 21V3M5 4h14l-3 4.5 3 4.5H5" },
      makes: "Roll up a rebel.",
      load: () => import("./rebels/Generator"),
    },
  ],
  campaign: () => import("./campaign/index"),
  reader: () => import("./text/reader"),
  blanks: [
    {
      route: "traveller",
      title: "Traveller psion",
      load: () => import("./print/Psion"),
    },
    { route: "firefight", title: "Traveller firefight roster", load: () => import("./print/Firefight") },
  ],
});
