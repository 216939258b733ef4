import type { Credit } from "../../sheet/game";

const spaceGamer = { magazine: "The Space Gamer", issue: "20 (1978)" };
const adventureGaming = { magazine: "Adventure Gaming", issue: "6 (1981)" };

export const credits: Credit[] = [
  { title: "More Optional Rules for Ice War", author: "Keith Gross", ...spaceGamer },
  { title: "Scaling a Mountain", author: "Edward C. Cooper", ...spaceGamer },
  { title: "Starships & Spacemen", author: "designer’s notes by Leonard H. Kanterman", ...spaceGamer },
  { title: "ACEing Up Richthofen’s War", author: "Jeffrey H. Simpson", ...adventureGaming },
  { title: "Fox-2", author: "a column on gunnery", ...adventureGaming },
  { title: "Variant Rules for War in Europe", author: "Steve List", ...adventureGaming },
  { title: "Grand Tactics in 15mm", author: "Marc Rubin", ...adventureGaming },
  { title: "Realito", author: "a replay by Samuel T. Gill", ...adventureGaming },
];
