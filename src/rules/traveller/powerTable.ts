import type { Talent } from "./talentList";

export type Power = {
  talent: Talent;
  name: string;
  level: number;
  cost: number;
  /** What the level and cost vary with: a lift's weight, or each point gained. */
  by?: "weight" | "point";
  /** The only rules that have the power. `Rules` is spelled out, because the record's type is built from this table. */
  only?: "burke" | "book3";
};

const powerOf =
  (talent: Talent) =>
  (name: string, level: number, cost: number, more?: Pick<Power, "by" | "only">): Power => ({
    talent,
    name,
    level,
    cost,
    ...more,
  });

const awareness = powerOf("awareness");
const clairvoyance = powerOf("clairvoyance");
const blast = powerOf("mind-blast");
const telekinesis = powerOf("telekinesis");
const telepathy = powerOf("telepathy");
const teleport = powerOf("teleportation");

/** Name, level and cost, with each talent's powers in order of level. */
export const POWERS = {
  "suspended-animation": awareness("Suspended animation", 2, 3),
  "enhance-strength": awareness("Enhance Strength", 4, 1, { by: "point" }),
  "enhance-endurance": awareness("Enhance Endurance", 5, 1, { by: "point" }),
  regenerate: awareness("Regenerate", 9, 1, { by: "point" }),
  sense: clairvoyance("Sense", 2, 1),
  direction: clairvoyance("Direction", 3, 0),
  clairvoyance: clairvoyance("Clairvoyance", 5, 2),
  clairaudience: clairvoyance("Clairaudience", 5, 2),
  "clairvoyance-and-clairaudience": clairvoyance("See and hear at once", 9, 2),
  stun: blast("Stun", 3, 3, { only: "burke" }),
  injure: blast("Injure", 6, 6, { only: "burke" }),
  kill: blast("Kill", 9, 9, { only: "burke" }),
  lift: telekinesis("Lift", 1, 1, { by: "weight" }),
  "life-detection": telepathy("Life detection", 1, 1),
  telempathy: telepathy("Telempathy", 2, 1),
  "read-thoughts": telepathy("Read thoughts", 4, 2),
  "send-thoughts": telepathy("Send thoughts", 5, 2),
  probe: telepathy("Probe", 9, 8),
  "mind-control": telepathy("Mind control", 9, 9, { only: "burke" }),
  assault: telepathy("Assault", 10, 10, { only: "book3" }),
  "teleport-unclothed": teleport("Teleport unclothed", 5, 0),
  "teleport-clothed": teleport("Teleport clothed", 7, 0),
  "teleport-loaded": teleport("Teleport with a load", 9, 0),
  // The record gives the special talent its real name, level and cost.
  special: powerOf("special")("Special talent", 1, 1),
};

export type PowerId = keyof typeof POWERS;

export const POWER_IDS = Object.keys(POWERS) as PowerId[];
