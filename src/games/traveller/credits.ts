import type { Credit } from "../../sheet/game";

export const credits: Credit[] = [
  {
    title: "Psionics in Traveller",
    author: "Kenneth W. Burke",
    magazine: "The Space Gamer",
    issue: "20 (1978)",
  },
  {
    title: "The Zentag Connection",
    author: "J. D. Webster",
    magazine: "Adventure Gaming",
    issue: "6 (1981)",
  },
  {
    title: "Rebels, Insurgents & Partisans",
    author: "Rick D. Stuart",
    magazine: "Adventure Gaming",
    issue: "6 (1981)",
  },
];
