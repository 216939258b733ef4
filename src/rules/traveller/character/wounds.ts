import { adjust, type Derived, derive, term } from "../../derived";
import { headed, type Report, report } from "../../report";
import { capitalise, plural } from "../../text";
import type { Psion } from "../schema";
import { type Characteristic, characteristicName } from "../upp";
import { boostOf } from "../uses/boost";
import { burdenOf } from "./load";

export const PHYSICAL = ["strength", "dexterity", "endurance"] as const;
export type Physical = (typeof PHYSICAL)[number];
export type WoundState = "well" | "wounded" | "unconscious" | "seriously wounded" | "dead";

const BY_ZEROES = ["wounded", "unconscious", "seriously wounded", "dead"] as const;

export const isPhysical = (id: Characteristic): id is Physical => PHYSICAL.some((each) => each === id);

/** What wounds can still take. Load is left out, since a pack knocks no one out. */
export const pointsLeft = (psion: Psion, id: Physical) =>
  Math.max(0, psion.characteristics[id] + boostOf(psion, id) - psion.wounds[id]);

export const standing = (psion: Psion) => PHYSICAL.filter((id) => pointsLeft(psion, id) > 0);

export function currentOf(psion: Psion, id: Characteristic): Derived {
  const base = term("Unwounded", psion.characteristics[id]);
  if (!isPhysical(id)) return derive(term(characteristicName(id), base.amount));
  const sum = derive(
    base,
    term("enhanced", boostOf(psion, id)),
    term("wounds", -psion.wounds[id]),
    term("load", burdenOf(psion).penalty),
  );
  return adjust(sum, sum.value < 0 && term("never below 0", -sum.value));
}

export const woundState = (psion: Psion): WoundState =>
  PHYSICAL.some((id) => psion.wounds[id])
    ? (BY_ZEROES[PHYSICAL.length - standing(psion).length] ?? "dead")
    : "well";

/** The log line for a change of wound state, if the change is worth telling. */
export function stateChange(before: Psion, after: Psion) {
  const [was, now] = [woundState(before), woundState(after)];
  if (was === now || (was === "well" && now === "wounded")) return undefined;
  return `Now ${now === "wounded" ? "conscious" : now}.`;
}

export const shortName = (id: Characteristic) => capitalise(id.slice(0, 3));

/** The wounded characteristics at a glance: "Str 2/9 · Dex 5/7". */
export const formatWounds = (psion: Psion) =>
  PHYSICAL.filter((id) => psion.wounds[id])
    .map((id) => `${shortName(id)} ${pointsLeft(psion, id)}/${psion.characteristics[id]}`)
    .join(" · ") || "No wounds";

/** Heals up to the unwounded value. Once every wound is gone, the next is a fight's first. */
export function heal(psion: Psion, id: Characteristic, points: number): Report<Psion> {
  const healed = isPhysical(id) ? Math.min(points, psion.wounds[id]) : 0;
  if (!isPhysical(id) || healed <= 0)
    return headed(
      report(psion, `${characteristicName(id)} has no wounds to heal.`),
      "Nothing to heal",
      formatWounds(psion),
    );
  const after = { ...psion, wounds: { ...psion.wounds, [id]: psion.wounds[id] - healed } };
  if (woundState(after) === "well") after.bloodied = false;
  return headed(
    report(
      after,
      `${characteristicName(id)} heals ${plural(healed, "point")}, to ${pointsLeft(after, id)}.`,
      stateChange(psion, after),
    ),
    `${shortName(id)} heals ${healed}`,
    formatWounds(after),
  );
}

export const healAll = (psion: Psion) =>
  headed(
    report(
      { ...psion, wounds: { strength: 0, dexterity: 0, endurance: 0 }, bloodied: false, unplaced: [] },
      "Every wound is healed.",
    ),
    "Well again",
    "Every wound is healed",
  );

export const endFight = (psion: Psion) =>
  headed(
    report({ ...psion, bloodied: false }, "The fight is over. The next wound is a first wound."),
    "The fight is over",
    "The next wound is a first wound",
  );
