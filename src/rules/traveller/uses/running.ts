import { headed, Refusal, type Report, report } from "../../report";
import { plural } from "../../text";
import { stateChange } from "../character/wounds";
import type { Psion, Rules } from "../schema";
import { pointsOf } from "./points";

const HOURS_UNCONSCIOUS = 12;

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
  const running = collapses ? [] : psion.running.filter((each) => each !== power);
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
    collapses && psion.running.length > 1 && "Every other power stops too.",
    stateChange(psion, { ...psion, running }),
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

/** When points are lost, the newest powers stop until the rest can be paid for. */
export function shedExcess(psion: Psion): Report<Psion> {
  const newest = psion.running.filter(({ holds, devicePays }) => holds && !devicePays).at(-1);
  if (!newest || psion.rules !== "burke" || pointsOf(psion).value >= 0) return report(psion);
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
