import { melee } from "./melee/game";
import { tartars } from "./tartars/game";
import { templates } from "./templates/game";
import { traveller } from "./traveller/game";

export const games = [tartars, melee, traveller, templates];
