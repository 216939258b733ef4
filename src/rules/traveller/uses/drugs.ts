import { clamp } from "../../numbers";
import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { capitalise, plural } from "../../text";
import { mustBeAble } from "../character/condition";
import { formatCredits } from "../character/possessions";
import type { Psion } from "../schema";
import { tablesOf } from "../tables";
import { stopUnsupported } from "./corrections";
import { pointsInAll, pointsOf } from "./points";
import { type Drug, MAX_POINTS } from "./schema";

/** The points that a dose would add now. */
export function drugGain(psion: Psion, kind: Drug) {
  const tables = tablesOf(psion);
  const free = pointsOf(psion).value;
  // Held points come back at any moment, so they count towards the total.
  const has = psion.rules === "burke" ? pointsInAll(psion) : free;
  if (kind === "special") return clamp(tables.special - has, 0, MAX_POINTS);
  return tables[free < pointsInAll(psion) ? (`${kind}Tired` as const) : kind];
}

export const drugPrice = (psion: Psion, kind: Drug) => tablesOf(psion)[`${kind}Price`];

export function* takeDrug(psion: Psion, kind: Drug, pay = false): Procedure<Report<Psion>> {
  mustBeAble(psion);
  if (psion.drug) throw new Refusal("Drugs do not stack. Wait for this one to wear off.");
  const price = pay ? drugPrice(psion, kind) : 0;
  if (price > psion.credits)
    throw new Refusal(`It costs ${formatCredits(price)}, and there is only ${formatCredits(psion.credits)}.`);
  const { drugHours, specialHarmOn, specialLoss } = tablesOf(psion);
  const rolled = kind === "special" ? yield { dice: 2, why: `Lasting harm, on ${specialHarmOn}+` } : 0;
  const harmed = rolled > 0 && rolled >= specialHarmOn;
  const rating = harmed && psion.rating ? Math.max(0, psion.rating - specialLoss) : psion.rating;
  const points = drugGain({ ...psion, rating }, kind);
  const drug = { kind, points, used: 0, until: psion.hours + drugHours };
  const dosed = { ...psion, rating, credits: psion.credits - price, drug };
  const { after, log } = harmed ? stopUnsupported(psion, dosed) : report(dosed);
  const made = report(
    after,
    `${capitalise(kind)} adds ${plural(points, "point")} for ${plural(drugHours, "hour")}.`,
    price > 0 && `Paid ${formatCredits(price)}.`,
    rolled > 0 &&
      `Rolled ${rolled} against ${specialHarmOn}+: ${harmed ? `the rating falls to ${rating} for good` : "no harm"}.`,
    ...log,
  );
  return headed(
    made,
    `${capitalise(kind)} +${points}`,
    harmed ? `The rating falls to ${rating} for good` : `It lasts ${plural(drugHours, "hour")}`,
  );
}
