import { explain } from "../../derived";
import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { capitalise, listOf, plural } from "../../text";
import { isDead, woundsOf } from "../character/condition";
import { formatWounds, PHYSICAL } from "../character/wounds";
import { deviceOf, nameOfUse, pointsFree, quote, titleOfUse, type Use } from "../cost";
import { ATTACKS, isInstant } from "../powers";
import { formatDistance } from "../ranges";
import type { Psion } from "../schema";
import { dayOf, regeneratedToday } from "./points";
import { MAX_RUNNING, nextId } from "./schema";
import { pierce } from "./shield";
import { fateOfLoad } from "./teleport";
import { HOURS_BEFORE_RECOVERY } from "./time";

export const ASSAULT_ADDS = 6;
export const BOOST_HOURS = 1;

export const woundedParts = (psion: Psion) => PHYSICAL.filter((part) => woundsOf(psion, part));

function regenerate(psion: Psion, { points = 1, mend }: Use): Report<Psion> {
  const wounds = { ...psion.wounds };
  const healed = [];
  let left = points;
  for (const part of new Set([...(mend ? [mend] : []), ...woundedParts(psion)])) {
    const gain = Math.min(left, woundsOf(psion, part));
    if (gain) wounds[part] = woundsOf(psion, part) - gain;
    left -= gain;
    if (gain) healed.push(`${gain} ${capitalise(part)}`);
  }
  if (left === points) throw new Refusal("There are no wounds to regenerate.");
  if (left) throw new Refusal(`The wounds come to only ${plural(points - left, "point")}.`);
  const regenerated = { day: dayOf(psion), points: Math.min(999, regeneratedToday(psion) + points) };
  const { recovery: _, ...whole } = { ...psion, bloodied: false };
  return report(
    { ...(Object.values(wounds).some(Boolean) ? psion : whole), wounds, regenerated },
    `It restores ${listOf(healed)}.`,
  );
}

function* effectOf(psion: Psion, use: Use): Procedure<Report<Psion>> {
  if (use.power === "regenerate") {
    const made = regenerate(psion, use);
    return headed(made, `Regenerates ${use.points ?? 1}`, formatWounds(made.after));
  }
  const harm = ATTACKS[use.power];
  if (!harm)
    return report(
      psion,
      use.power === "mind-control" && "It takes hold in six seconds.",
      fateOfLoad(psion, use),
    );
  const { works, why } = yield* pierce(psion, use);
  if (!works) return headed(report(psion, why, "The shield holds."), "The shield holds");
  if (use.power !== "assault") return headed(report(psion, why, `The victim is ${harm}.`), `Victim ${harm}`);
  const rolled = yield { dice: 2, why: "Wounds from the assault" };
  const wounds = `${rolled + ASSAULT_ADDS} wounds (rolled ${rolled} + ${ASSAULT_ADDS})`;
  return headed(
    report(psion, why, `The victim is ${harm}, with ${wounds}.`),
    `Victim ${harm}`,
    `The assault deals ${rolled + ASSAULT_ADDS} wounds`,
  );
}

/** Book 3's way of paying. */
const spend = (psion: Psion, cost: number, payer?: number): Psion => ({
  ...psion,
  restFrom: psion.hours + HOURS_BEFORE_RECOVERY,
  spent: Math.min(999, psion.spent + (payer ? 0 : cost)),
  drug: psion.drug && {
    ...psion.drug,
    used: Math.min(psion.drug.points, psion.drug.used + (payer ? 0 : cost)),
  },
  devices: psion.devices.map((each) =>
    each.id === payer ? { ...each, spent: Math.min(each.points, each.spent + cost) } : each,
  ),
});

/**
 * Uses a power. The table may overrule any objection but death, so long as the use has a cost at all.
 * A firefight gives its own `effect` for an attack, which has a real victim there.
 */
export function* perform(
  psion: Psion,
  use: Use,
  overruled = false,
  effect = effectOf,
): Procedure<Report<Psion>> {
  const { allowed, cost, whyNot } = quote(psion, use);
  if (!cost || !(allowed || overruled) || isDead(psion)) throw new Refusal(whyNot.join(" "));
  const burke = psion.rules === "burke";
  const boosts = use.power.startsWith("enhance-");
  const runs = boosts || use.power === "suspended-animation" || (burke && !isInstant(use.power));
  if (runs && psion.running.length >= MAX_RUNNING)
    throw new Refusal(`At most ${MAX_RUNNING} powers can run at once. Stop one first.`);

  const device = deviceOf(psion, use);
  const devicePays = device?.kind === "powered";
  const boost = use.points ?? 1;
  const name =
    titleOfUse(use, psion) +
    (!use.range && use.metres !== undefined ? ` at ${formatDistance(use.metres)}` : "") +
    (boosts ? ` +${boost}` : "");
  const started = {
    id: nextId(psion.running),
    power: use.power,
    name,
    holds: burke ? cost.value : 0,
    ...(device && { device: device.id, devicePays }),
    ...(boosts && { boost, until: psion.hours + BOOST_HOURS }),
  };
  const paid = burke ? psion : spend(psion, cost.value, devicePays ? device.id : undefined);
  const { after, log, verdict, detail } = yield* effect(
    runs ? { ...paid, running: [...paid.running, started] } : paid,
    use,
  );
  const price = `${burke ? (runs ? "holds" : "takes") : "spends"} ${plural(cost.value, "point")}`;
  const how = (devicePays ? " of the device's" : "") + (burke && !runs ? " for an instant" : "");
  const made = report(
    after,
    `${name} ${price}${how} (${explain(cost)}).`,
    !allowed && `The table overrules: ${whyNot.join(" ")}`,
    ...log,
  );
  const account = verdict
    ? `${nameOfUse(use, psion)} ${price}`
    : `${capitalise(price)} · ${devicePays ? "the device pays" : `${pointsFree(after)} free`}`;
  return headed(made, verdict ?? nameOfUse(use, psion) + (boosts ? ` +${boost}` : ""), detail ?? account);
}
