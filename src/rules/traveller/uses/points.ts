import { derive, term } from "../../derived";
import type { Psion } from "../schema";
import type { Device } from "./schema";

/** What running powers hold of a device's own points, or with none given, of the psion's. */
const heldFrom = (psion: Psion, payer?: Device) =>
  psion.running
    .filter(({ device, devicePays }) => (devicePays ? device : undefined) === payer?.id)
    .reduce((sum, { holds }) => sum + holds, 0);

/** A psion's points with their terms. Below 0 when more are held than she has. */
export const pointsOf = (psion: Psion) =>
  derive(
    term("Rating", psion.rating ?? 0),
    psion.drug && term("drug", psion.drug.points),
    ...psion.devices.map(
      ({ kind, worn, name, points }) => worn && kind === "points" && term(name || "device", points),
    ),
    psion.rules === "burke" ? term("held", -heldFrom(psion)) : term("spent", -psion.spent),
  );

export const pointsInAll = (psion: Psion) => pointsOf({ ...psion, running: [], spent: 0 }).value;

export const devicePoints = (psion: Psion, device: Device) =>
  Math.max(0, device.points - (psion.rules === "burke" ? heldFrom(psion, device) : device.spent));

/** Whether running powers hold more than there is of a device's own points, or with none given, of the psion's. */
export function isOverdrawn(psion: Psion, payer?: number) {
  const device = psion.devices.find(({ id }) => id === payer);
  return device ? heldFrom(psion, device) > device.points : pointsOf(psion).value < 0;
}

export const dayOf = (psion: Psion) => Math.floor(psion.hours / 24);

export const regeneratedToday = (psion: Psion) =>
  psion.regenerated.day === dayOf(psion) ? psion.regenerated.points : 0;
