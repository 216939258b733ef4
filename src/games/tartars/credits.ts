import type { Credit } from "../../sheet/game";

export const credits: Credit[] = [
  { title: "Tartars & Martyrs", author: "Art Canfil", magazine: "The Space Gamer", issue: "20 (1978)" },
];
