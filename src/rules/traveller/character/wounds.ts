import { adjust, type Derived, derive, term } from "../../derived";
import { headed, Refusal, type Report, report } from "../../report";
import { capitalise, plural } from "../../text";
import type { Psion } from "../schema";
import { type Characteristic, characteristicName } from "../upp";
import { boostOf } from "../uses/boost";
import {
  type Condition,
  canAct,
  conditionOf,
  isDead,
  isHurt,
  PHYSICAL,
  type Physical,
  pointsLeft,
  woundsOf,
} from "./condition";
import { burdenOf } from "./load";

export { PHYSICAL, type Physical, pointsLeft, standing } from "./condition";

export type WoundState = Exclude<Condition, "in a trance">;

export const DEAD_IN_SERVICE = "This rebel is dead. Take the death back first.";

export const isPhysical = (id: Characteristic): id is Physical => PHYSICAL.some((each) => each === id);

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

/** @deprecated Use `conditionOf`, which tells a trance from unconsciousness. */
export function woundState(psion: Psion): WoundState {
  const condition = conditionOf(psion);
  return condition === "in a trance" ? "unconscious" : condition;
}

/** The log line for a change of condition, if the change is worth telling. */
export function stateChange(before: Psion, after: Psion) {
  const [was, now] = [conditionOf(before), conditionOf(after)];
  if (was === now || (was === "well" && now === "wounded")) return undefined;
  return `Now ${now === "wounded" ? "conscious" : now}.`;
}

export const shortName = (id: Characteristic) => capitalise(id.slice(0, 3));

/** The wounded characteristics at a glance: "Str 2/9 · Dex 5/7". */
export const formatWounds = (psion: Psion) =>
  PHYSICAL.filter((id) => psion.wounds[id])
    .map((id) => `${shortName(id)} ${pointsLeft(psion, id)}/${psion.characteristics[id]}`)
    .join(" · ") || "No wounds";

/** Healing corrects a death from wounds, and says so. A death in service has a quarter to finish. */
function revival(psion: Psion) {
  if (psion.service?.death) throw new Refusal(DEAD_IN_SERVICE);
  if (psion.prior?.dead) throw new Refusal("This character died in a career. Take the death back first.");
  return isDead(psion) && "The death is taken back.";
}

/** Heals up to the unwounded value. Once every wound is gone, the next is a fight's first. */
export function heal(psion: Psion, id: Characteristic, points: number): Report<Psion> {
  const revived = revival(psion);
  const healed = isPhysical(id) ? Math.min(points, woundsOf(psion, id)) : 0;
  if (!isPhysical(id) || healed <= 0)
    return headed(
      report(psion, `${characteristicName(id)} has no wounds to heal.`),
      "Nothing to heal",
      formatWounds(psion),
    );
  const after = { ...psion, wounds: { ...psion.wounds, [id]: woundsOf(psion, id) - healed } };
  if (!isHurt(after)) {
    after.bloodied = false;
    delete after.recovery;
  }
  return headed(
    report(
      after,
      `${characteristicName(id)} heals ${plural(healed, "point")}, to ${pointsLeft(after, id)}.`,
      revived,
      stateChange(psion, after),
    ),
    revived ? "Death taken back" : `${shortName(id)} heals ${healed}`,
    formatWounds(after),
  );
}

export function healAll(psion: Psion) {
  const revived = revival(psion);
  const after: Psion = {
    ...psion,
    wounds: { strength: 0, dexterity: 0, endurance: 0 },
    bloodied: false,
    unplaced: [],
  };
  delete after.recovery;
  return headed(
    report(after, "Every wound is healed.", revived),
    revived ? "Death taken back" : canAct(after) ? "Well again" : `Still ${conditionOf(after)}`,
    "Every wound is healed",
  );
}

export const endFight = (psion: Psion) =>
  headed(
    report({ ...psion, bloodied: false }, "The fight is over. The next wound is a first wound."),
    "The fight is over",
    "The next wound is a first wound",
  );
