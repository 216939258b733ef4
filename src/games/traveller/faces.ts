import type { Psion } from "../../rules/traveller/schema";

const SHOULDERS = "M7 32c0-6 5-8 11-8s11 2 11 8";
const CHIN = "M12.5 14a5.5 6.5 0 0 0 11 0";

/** A beret and a bandolier. */
const REBEL = `${CHIN}M12 13l13 1c5-2 2-8-6-8-6 0-9 4-7 7M12 25l11 7`;
/** A hood. */
const OTHER = "M10 23C8 13 12 6 18 4c6 2 10 9 8 19M18 11c-6 3-5 9 0 10 5-1 6-7 0-10";

/** Each service's headgear, by the words that name it. A merchant marine is a merchant, so order matters. */
const SERVICES: [career: RegExp, art: string][] = [
  [/merchant|trader/i, `${CHIN}M12 13V7h12v6h4M12 13h12M18 25l-2 5 2 2 2-2z`],
  [/marine/i, "M10 20v-7a8 8 0 0 1 16 0v7zM14 13h8M18 13v4M4 27l6-3M32 27l-6-3"],
  [/nav[ya]|sailor/i, `${CHIN}M11 14h14M12 14L9 8q9-5 18 0l-3 6M18 9.5v.1M22 29h3`],
  [/army|soldier/i, `${CHIN}M9 14h18M11 14a7 8 0 0 1 14 0M31 30V13M15 28l3 2 3-2`],
  [/scout/i, "M18 5a9 9 0 1 0 0 18 9 9 0 0 0 0-18M13 12h10c0 7-10 7-10 0M27 13l3-8"],
  [/rebel|insurgent|partisan/i, REBEL],
];

/** A character's silhouette, for a `Counter`. */
export const faceOf = ({ career, service }: Psion) =>
  SHOULDERS + (SERVICES.find(([words]) => words.test(career))?.[1] ?? (service ? REBEL : OTHER));
