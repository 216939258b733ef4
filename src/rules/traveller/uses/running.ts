import { headed, Refusal, type Report, report } from "../../report";
import { plural } from "../../text";
import { isDead } from "../character/condition";
import { stateChange } from "../character/wounds";
import type { Psion, Rules } from "../schema";
import { isOverdrawn } from "./points";

export const HOURS_UNCONSCIOUS = 12;

export const ENDINGS = {
  dropped: "Dropped",
  shielded: "Victim is shielded",
  range: "Victim is out of range",
  died: "Victim dies",
  telepath: "Telepath dies",
};
export type Ending = keyof typeof ENDINGS;

/** Stops a running power. Only mind control has an `ending`. */
export function stop(psion: Psion, id: number, ending?: Ending): Report<Psion> {
  const power = psion.running.find((each) => each.id === id);
  if (!power) throw new Refusal("That power has already stopped.");
  const collapses = ending === "died" || ending === "telepath";
  const others = psion.running.filter((each) => each !== power);
  const endsAll = collapses || isDead({ ...psion, running: others });
  const running = endsAll ? [] : others;
  const { strength, dexterity, endurance } = psion.characteristics;
  const made = report(
    {
      ...psion,
      running,
      wakesAt: ending === "died" ? psion.hours + HOURS_UNCONSCIOUS : psion.wakesAt,
      wounds: ending === "telepath" ? { strength, dexterity, endurance } : psion.wounds,
    },
    `${power.name} ends${ending ? `: ${ENDINGS[ending].toLowerCase()}` : ""}.`,
    !collapses && power.holds > 0 && `${plural(power.holds, "point returns", "points return")}.`,
    ending === "died" && `The telepath is unconscious for ${HOURS_UNCONSCIOUS} hours.`,
    endsAll && others.length > 0 && "Every other power stops too.",
    !collapses && stateChange(psion, { ...psion, running }),
  );
  if (collapses)
    return headed(
      made,
      ENDINGS[ending],
      ending === "died" ? `Unconscious for ${HOURS_UNCONSCIOUS} hours` : "Every power ends",
    );
  return headed(
    made,
    power.holds ? plural(power.holds, "point returns", "points return") : "Stopped",
    `${power.name} ends`,
  );
}

/** When points are lost, the newest powers stop until the rest can be paid for. Death stops them all. */
export function shedExcess(psion: Psion): Report<Psion> {
  if (psion.running.length && isDead(psion))
    return report({ ...psion, running: [] }, "Every running power stops.");
  const newest = psion.running.findLast(
    ({ holds, device, devicePays }) => holds > 0 && isOverdrawn(psion, devicePays ? device : undefined),
  );
  if (!newest || psion.rules !== "burke") return report(psion);
  const { after, log } = shedExcess({ ...psion, running: psion.running.filter((each) => each !== newest) });
  return report(after, `${newest.name} stops for lack of points.`, ...log);
}

/** The two sets of rules count points differently, so a change of rules starts them afresh. */
export const withRules = (psion: Psion, rules: Rules): Psion => ({
  ...psion,
  rules,
  spent: 0,
  running: psion.running.filter(({ boost }) => boost),
});
