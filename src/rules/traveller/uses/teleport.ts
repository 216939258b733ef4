import { burdenOf, formatKg } from "../character/load";
import type { Psion } from "../schema";
import type { Use } from "./use";

/** Why a teleport cannot take her load. It takes what she carries freely. */
export function whyTooHeavy(psion: Psion, { power }: Use) {
  if (power !== "teleport-loaded") return undefined;
  const { kg, free } = burdenOf(psion);
  return kg > free
    ? `The load is ${formatKg(kg)}, and a teleport takes at most ${formatKg(free)}.`
    : undefined;
}

/** What becomes of her gear in a teleport. */
export function fateOfLoad(psion: Psion, { power }: Use) {
  const { kg } = burdenOf(psion);
  if (!kg || !power.startsWith("teleport-")) return undefined;
  return `The ${formatKg(kg)} of gear ${power === "teleport-loaded" ? "goes too" : "stays behind"}.`;
}
