import { defineGame } from "../../sheet/game";

const glyph = "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3";

const SHIPPED = Object.entries({
  "ice-war": "Ice War side",
  aircraft: "aircraft",
  fleets: "War in Europe fleets",
  army: "Napoleonic army",
  olympica: "Olympica Web",
  officer: "starship officer",
});

export const templates = defineGame({
  id: "templates",
  title: "More sheets",
  short: "More",
  accent: { light: "#4d5a1e", dark: "#bccb7a" },
  credits: [],
  kinds: [
    ...SHIPPED.map(([route, title]) => ({
      id: route,
      route,
      title,
      glyph,
      example: title,
      role: "party" as const,
      load: async () => (await import("./sheet/kind")).shippedKind(route),
    })),
    {
      id: "sheet",
      title: "sheet of your own",
      glyph,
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
