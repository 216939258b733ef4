import { listOf, plural } from "../text";
import { living } from "./counters";
import type { Game } from "./schema";

export type Result = "playing" | "tartars" | "martyrs" | "draw";

export const ENDINGS = {
  tartars: { title: "The Tartars win", why: "No Martyr or convert lives." },
  martyrs: { title: "The Martyrs win", why: "No hostile Tartar is left." },
  draw: { title: "The game is a draw", why: "Only converts are left." },
};

export function resultOf(game: Game): Result {
  const martyrs = living(game, "martyr").length;
  if (!martyrs && !living(game, "convert").length) return "tartars";
  if (living(game, "tartar").length) return "playing";
  return martyrs ? "martyrs" : "draw";
}

/** How the game stands, from what both players know. */
export function standing(game: Game): string {
  const result = resultOf(game);
  if (result !== "playing") return ENDINGS[result].title;
  const count = (role: "martyr" | "convert", word: string) => {
    const { length } = living(game, role);
    return length ? [plural(length, word)] : [];
  };
  const foes = [...count("martyr", "Martyr"), ...count("convert", "convert")];
  return `${plural(living(game, "tartar").length, "Tartar")} against ${listOf(foes)}`;
}
