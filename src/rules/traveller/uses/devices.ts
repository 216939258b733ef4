import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import type { Psion } from "../schema";
import { shedExcess } from "./running";
import { type Device, MAX_DEVICES, nextId } from "./schema";

export const KEPT_ON = 11;

export function addDevice(psion: Psion): Psion {
  if (psion.devices.length >= MAX_DEVICES) throw new Refusal(`A sheet holds at most ${MAX_DEVICES} devices.`);
  const id = nextId(psion.devices);
  const device: Device = {
    id,
    name: `Device ${id}`,
    kind: "power",
    power: "read-thoughts",
    level: 1,
    points: 5,
    spent: 0,
    worn: true,
  };
  return { ...psion, devices: [...psion.devices, device] };
}

export const withDevice = (psion: Psion, id: number, change: Partial<Device>): Psion => ({
  ...psion,
  devices: psion.devices.map((each) => (each.id === id ? { ...each, ...change } : each)),
});

const named = ({ devices }: Psion, id: number) => ({
  id,
  name: devices.find((each) => each.id === id)?.name || "A device",
});

/** Stops every power that ran through a device, or on its points. */
function without(
  psion: Psion,
  { id, name }: Pick<Device, "id" | "name">,
  line: string,
  verdict: string,
): Report<Psion> {
  const { after, log } = shedExcess({
    ...psion,
    running: psion.running.filter(({ device }) => device !== id),
  });
  const stopped = psion.running.map(({ device, name }) => device === id && `${name} ends.`);
  return headed(report(after, line, ...stopped, ...log), verdict, name);
}

export const wearDevice = (psion: Psion, id: number, worn: boolean) =>
  without(
    withDevice(psion, id, { worn }),
    named(psion, id),
    `The device is ${worn ? "put on" : "taken off"}.`,
    worn ? "Put on" : "Taken off",
  );

export const loseDevice = (psion: Psion, id: number, line = "The device is removed.", verdict = "Removed") =>
  without(
    { ...psion, devices: psion.devices.filter((each) => each.id !== id) },
    named(psion, id),
    line,
    verdict,
  );

/** The authorities find a device, on a world with law or at law level 0. */
export function* deviceFound(psion: Psion, id: number, lawless: boolean): Procedure<Report<Psion>> {
  if (!lawless) return loseDevice(psion, id, "The device is illegal here, and is seized.", "Seized");
  const rolled = yield { dice: 2, why: `Keep the device, on ${KEPT_ON}+` };
  const line = `Rolled ${rolled}, needing ${KEPT_ON}+: the device is`;
  return rolled >= KEPT_ON
    ? headed(report(psion, `${line} kept.`), "Kept", named(psion, id).name)
    : loseDevice(psion, id, `${line} seized.`, "Seized");
}
