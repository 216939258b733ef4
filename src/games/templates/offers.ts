import type { Offers } from "../../sheet/game";

export const offers: Offers = {
  "ice-war": { blurb: "Secret forces, frozen plots and refreezing ice.", example: "an Ice War side" },
  aircraft: { blurb: "Secret moves and gun jams for Richthofen’s War.", example: "a triplane" },
  fleets: { blurb: "Four navies, cycle by cycle.", example: "summer 1940" },
  army: { blurb: "Divisions, secret orders and fatigue.", example: "Santa Anna’s" },
  olympica: { blurb: "Face-down counters and tunnels.", example: "the Web" },
  officer: { blurb: "A career in Starships & Spacemen.", example: "an officer" },
  template: { blurb: "Design a sheet for any other game.", example: "an adventurer" },
};
