import type { Credit } from "../../sheet/game";

export const credits: Credit[] = [
  { title: "Reality in Melee", author: "Ronald Pehr", magazine: "The Space Gamer", issue: "20 (1978)" },
];
