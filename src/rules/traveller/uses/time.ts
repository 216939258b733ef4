import { type Report, report } from "../../report";
import { plural } from "../../text";
import type { Psion } from "../schema";
import { shedExcess } from "./running";

export const HOURS_BEFORE_RECOVERY = 3;

/** What ends or returns with time. The clock has already moved on by `hours`. */
export function afterHours(psion: Psion, hours: number): Report<Psion> {
  const over = (until?: number | null) => typeof until === "number" && until <= psion.hours;
  const rested = Math.max(0, Math.min(hours, psion.hours - psion.restFrom));
  const regained = Math.min(psion.spent, rested);
  const drugEnds = over(psion.drug?.until);
  const { after, log } = shedExcess({
    ...psion,
    // A drug's points are spent first, so they take that much of the debt with them.
    spent: Math.max(0, psion.spent - regained - (drugEnds ? (psion.drug?.points ?? 0) : 0)),
    drug: drugEnds ? null : psion.drug,
    wakesAt: over(psion.wakesAt) ? null : psion.wakesAt,
    running: psion.running.filter(({ until }) => !over(until)),
    devices: psion.devices.map((device) => ({ ...device, spent: Math.max(0, device.spent - rested) })),
  });
  const back = psion.spent - after.spent - (drugEnds ? Math.min(psion.spent, psion.drug?.points ?? 0) : 0);
  return report(
    after,
    drugEnds && "The drug wears off.",
    ...psion.running.map(({ name, until }) => over(until) && `${name} wears off.`),
    ...log,
    back > 0 && `${plural(back, "point returns", "points return")}.`,
    over(psion.wakesAt) && "The telepath wakes.",
  );
}

export const hoursToRecover = ({ spent, restFrom, hours }: Psion) => spent + Math.max(0, restFrom - hours);
