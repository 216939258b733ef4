import { games } from "../../src/games";

export const kinds = games.flatMap((game) => game.kinds);
export const pages = games.flatMap((game) => game.pages);
export const blanks = games.flatMap((game) => game.blanks);
