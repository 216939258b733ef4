import { headed, type Report, report } from "../../report";
import { plural } from "../../text";
import { stateChange } from "../character/wounds";
import { powerFor } from "../powers";
import type { Psion } from "../schema";
import { levelOf } from "../talents";
import { shedExcess } from "./running";

type Running = Psion["running"][number];

function isGranted(psion: Psion, { power, device, devicePays }: Running) {
  const { talent, level } = powerFor(psion, power);
  if (device === undefined) return levelOf(psion, talent) >= level;
  const source = psion.devices.find(({ id }) => id === device);
  return source?.power === power && source.kind === (devicePays ? "powered" : "power");
}

/** Follows a change of rating, talents or devices: the running powers that it no longer grants or pays for stop. */
export function stopUnsupported(before: Psion, after: Psion): Report<Psion> {
  const lost = after.running.filter((each) => isGranted(before, each) && !isGranted(after, each));
  const shed = shedExcess({ ...after, running: after.running.filter((each) => !lost.includes(each)) });
  return report(
    shed.after,
    ...lost.map(({ name }) => `${name} stops for lack of the power.`),
    ...shed.log,
    stateChange(after, shed.after),
  );
}

/** Makes a form's change into one that also stops such powers. Only then has it anything to report. */
export const correction = (change: (psion: Psion) => Psion) => (psion: Psion) => {
  const { after, log } = stopUnsupported(psion, change(psion));
  const stopped = psion.running.length - after.running.length;
  if (!stopped) return after;
  // The next keystroke can take one line of the log back, and no more.
  return headed(
    report(after, log.join(" ")),
    plural(stopped, "power stops", "powers stop"),
    "Too few points, or too low a level",
  );
};
