import type { Offers } from "../../sheet/game";

export const offers: Offers = {
  "ice-war": { blurb: "Secret forces, frozen plots and refreezing ice.", example: "an Ice War side" },
  aircraft: { blurb: "Secret moves and gun jams for Richthofen’s War.", example: "a triplane" },
  fleets: { blurb: "Four navies, cycle by cycle.", example: "the navies at war" },
  army: { blurb: "Divisions, secret orders and fatigue.", example: "Santa Anna’s army" },
  olympica: { blurb: "Face-down counters and tunnels.", example: "the Web’s set-up" },
  officer: { blurb: "A career in Starships & Spacemen.", example: "an officer" },
  template: { blurb: "Design a sheet for any other game.", example: "an adventurer" },
};
