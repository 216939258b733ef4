import { capitalise } from "../../rules/text";
import { defineGame } from "../../sheet/game";

const glyph = "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3";

const SHIPPED = Object.entries({
  "ice-war": "Ice War side",
  aircraft: "aircraft",
  fleets: "War in Europe fleets",
  army: "Napoleonic army",
  olympica: "Olympica defence",
  officer: "starship officer",
});

export const templates = defineGame({
  id: "templates",
  title: "More sheets",
  short: "More",
  accent: { light: "#4d5a1e", dark: "#bccb7a" },
  credits: () => import("./credits"),
  folded: () => import("./offers"),
  campaign: () => import("./campaign"),
  kinds: [
    { id: "sheet", title: "sheet", glyph, role: "party", load: () => import("./sheet/kind") },
    ...SHIPPED.map(([route, title]) => ({
      id: route,
      route,
      title,
      glyph,
      role: "party" as const,
      load: () => import("./sheet/kind").then((loaded) => loaded.shippedKind(route)),
    })),
    {
      id: "template",
      route: "template",
      title: "template",
      glyph: "M4 4h16v16H4zM4 10h16M10 10v10",
      load: () => import("./editor/kind"),
    },
  ],
  blanks: SHIPPED.map(([route, title]) => ({
    route,
    title: capitalise(title),
    load: () => import("./print/Print").then((loaded) => loaded.shippedBlank(route)),
  })),
});
