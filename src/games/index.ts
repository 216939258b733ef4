import { melee } from "./melee/game";
import { tartars } from "./tartars/game";
import { traveller } from "./traveller/game";

export const games = [tartars, melee, traveller];
