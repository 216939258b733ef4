import { clamp } from "../../numbers";
import { type Report, report } from "../../report";
import { plural } from "../../text";
import { canAct } from "../character/condition";
import { stateChange } from "../character/wounds";
import type { Psion } from "../schema";
import { shedExcess } from "./running";

export const HOURS_BEFORE_RECOVERY = 3;

/** What ends or returns with time. The clock has already moved on by `hours`. */
export function afterHours(psion: Psion, hours: number): Report<Psion> {
  const over = (until?: number | null) => typeof until === "number" && until <= psion.hours;
  const rested = clamp(psion.hours - psion.restFrom, 0, hours);
  const drugEnds = over(psion.drug?.until);
  // A drug's points are spent first, and are not owed once it ends.
  const owed = Math.max(0, psion.spent - (drugEnds ? (psion.drug?.used ?? 0) : 0));
  const back = Math.min(owed, rested);
  const { after, log } = shedExcess({
    ...psion,
    spent: owed - back,
    drug: drugEnds ? null : psion.drug,
    wakesAt: over(psion.wakesAt) ? null : psion.wakesAt,
    running: psion.running.filter(({ until }) => !over(until)),
    devices: psion.devices.map((device) => ({ ...device, spent: Math.max(0, device.spent - rested) })),
  });
  return report(
    after,
    drugEnds && "The drug wears off.",
    ...psion.running.map(({ name, until }) => over(until) && `${name} wears off.`),
    ...log,
    back > 0 && `${plural(back, "point returns", "points return")}.`,
    over(psion.wakesAt) && canAct(after) && "The telepath wakes.",
    stateChange(psion, after),
  );
}

/** The rest after which no point is owed. Those spent from a drug are written off when it ends. */
export function hoursToRecover({ spent, restFrom, hours, drug }: Psion) {
  const toRepay = (points: number) => points + Math.max(0, restFrom - hours);
  if (!drug) return toRepay(spent);
  const own = spent - drug.used;
  return Math.min(toRepay(spent), Math.max(drug.until - hours, own > 0 ? toRepay(own) : 0));
}
