import { POWERS, type Power, type PowerId } from "./powerTable";
import type { Psion, Rules } from "./schema";

export { POWER_IDS, POWERS, type Power, type PowerId } from "./powerTable";

export const existsUnder = (rules: Rules, power: PowerId) => (POWERS[power].only ?? rules) === rules;

export const powerFor = ({ special }: Psion, power: PowerId): Power =>
  power === "special"
    ? { ...POWERS.special, ...special, name: special.name.trim() || POWERS.special.name }
    : POWERS[power];

/** What each attack does to a mind that it reaches. */
export const ATTACKS: Partial<Record<PowerId, string>> = {
  stun: "unconscious",
  injure: "unconscious, with 12 wounds",
  kill: "dead",
  assault: "unconscious",
};

/** An instant power is over at once, so it never holds points. */
export const isInstant = (power: PowerId) =>
  power in ATTACKS || power === "regenerate" || POWERS[power].talent === "teleportation";
