// What the writer shares with the reader. A sheet loads this file, and none of the reader's.
import { TALENTS } from "../talentList";

export const LINE_END = /\r\n|[\r\n]/;

/** A name less its case, spaces and marks, for comparing. */
export const squash = (text: string) => text.toLowerCase().replace(/[ .-]/g, "");

export function talentNamed(name: string) {
  const key = squash(name);
  return key === "teleport" ? "teleportation" : TALENTS.find((id) => squash(id) === key);
}

/** A skill whose dash is a minus. */
export const PENALTY = /^un(?:skilled|trained)$/i;
/** What people write for an empty list. */
export const NOTHING = /^\(?(?:none|nil|n\/a)\)?\.?$/i;

export const DEVICE_KINDS = { power: "grants", powered: "self-powered", points: "points for" } as const;
