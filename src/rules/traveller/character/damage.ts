import { formatRoll, parseRoll, type Roll, SIDES } from "../../dice";
import { sumOf } from "../../numbers";
import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { accept, capitalise, type Parsed, parseWhole, signed } from "../../text";
import type { Psion } from "../schema";
import { characteristicName } from "../upp";
import { canAct, conditionOf, isDead, mustBeAble } from "./condition";
import { MAX_DAMAGE, MAX_UNPLACED } from "./schema";
import { formatWounds, type Physical, pointsLeft, shortName, standing, stateChange } from "./wounds";

export { sumOf };

/** Reads dice, or a plain number of points. */
export function parseDamage(text: string): Parsed<Roll> {
  if (!/^[^\p{L}+]*$/u.test(text)) return parseRoll(text);
  const points = parseWhole(text, 1, MAX_DAMAGE);
  return points.ok ? accept({ dice: 0, adds: points.value }) : points;
}

/** The lots in which damage falls. What is added is a lot of its own; what is taken off thins the first dice. */
export function* throwDamage(
  { dice, adds }: Roll,
  dieByDie: boolean,
  why: string,
): Procedure<{ lots: number[]; rolled: string; faces: number[] }> {
  const faces: number[] = [];
  if (dieByDie)
    for (let die = 1; die <= dice; die++) faces.push(yield { dice: 1, why: `${why}, die ${die} of ${dice}` });
  else if (dice) faces.push(yield { dice, why });
  let owed = Math.max(0, -adds);
  const thinned = faces.map((face) => {
    const off = Math.min(face, owed);
    owed -= off;
    return face - off;
  });
  const rolled = `${faces.join(", ")}${adds ? ` ${signed(adds)}` : ""}`;
  return { lots: [...thinned, adds].filter((lot) => lot > 0), rolled, faces };
}

/** Puts the next waiting lot on a characteristic. What is left over waits to spill onto another. */
export function placeNext(psion: Psion, id: Physical): Report<Psion> {
  const [lot = 0, ...rest] = psion.unplaced;
  const left = pointsLeft(psion, id);
  const taken = Math.min(lot, left);
  const over = lot - taken;
  return report(
    {
      ...psion,
      wounds: { ...psion.wounds, [id]: psion.wounds[id] + taken },
      unplaced: over ? [over, ...rest] : rest,
    },
    `${characteristicName(id)} takes ${taken}, down to ${left - taken}${over ? `, with ${over} left over` : ""}.`,
  );
}

/** Places whatever leaves the player no choice: one characteristic standing, or enough to kill. */
function settle(before: Psion, { after, log }: Report<Psion>): Report<Psion> {
  const open = standing(after);
  const total = sumOf(after.unplaced);
  const forced = open.length < 2 || total >= sumOf(open.map((id) => pointsLeft(after, id)));
  if (!open.length && after.running.length)
    return settle(before, report({ ...after, running: [] }, ...log, "Every running power stops."));
  if (!total || !forced) return report(after, ...log, stateChange(before, after));
  if (!open[0]) return settle(before, { after: { ...after, unplaced: [] }, log });
  const next = placeNext({ ...after, unplaced: [total] }, open[0]);
  return settle(before, report(next.after, ...log, ...next.log));
}

/** Heads a report of harm with what was done, unless a collapse outranks that. */
export function headedHarm(before: Psion, made: Report<Psion>, what: string) {
  const { after } = made;
  const waiting = sumOf(after.unplaced);
  if (stateChange(before, after) && !canAct(after))
    return headed(
      made,
      capitalise(conditionOf(after)),
      `${what} · ${waiting ? `${waiting} to place` : formatWounds(after)}`,
    );
  return headed(made, what, waiting ? `${waiting} still to place` : formatWounds(after));
}

/** Heads the placing of the next waiting lot. */
export const headedPlacing = (before: Psion, made: Report<Psion>, id: Physical) =>
  headedHarm(before, made, `${shortName(id)} takes ${made.after.wounds[id] - before.wounds[id]}`);

export function placeWound(psion: Psion, id: Physical): Report<Psion> {
  if (!psion.unplaced.length) throw new Refusal("No wound is waiting to be placed.");
  if (!pointsLeft(psion, id)) throw new Refusal(`${characteristicName(id)} is already at 0.`);
  return headedPlacing(psion, settle(psion, placeNext(psion, id)), id);
}

function bloody(psion: Psion): Psion {
  if (psion.bloodied) return psion;
  const { earlierWounds: _, ...rest } = psion;
  // More than the characteristic itself can hold would tell of an enhancement.
  const held = (id: Physical) => Math.min(psion.wounds[id], psion.characteristics[id]);
  const [strength, dexterity] = [held("strength"), held("dexterity")];
  return {
    ...rest,
    bloodied: true,
    ...(strength + dexterity > 0 && { earlierWounds: { strength, dexterity } }),
  };
}

/** Deals damage. A fight's first wound falls whole on a random characteristic. Later ones wait to be placed. */
export function* suffer(psion: Psion, lots: number[], told: string): Procedure<Report<Psion>> {
  const open = standing(psion);
  if (!lots.length) return report(psion, told);
  if (psion.unplaced.length + lots.length > MAX_UNPLACED)
    throw new Refusal("Place the waiting wounds first.");
  if (psion.bloodied || open.length < 2)
    return settle(psion, report({ ...bloody(psion), unplaced: [...psion.unplaced, ...lots] }, told));
  const span = SIDES / open.length;
  const faces = open.map((id, at) => `${at * span + 1}–${(at + 1) * span} ${characteristicName(id)}`);
  const face = yield { dice: 1, why: `Where it falls: ${faces.join(", ")}` };
  const hit = { ...bloody(psion), unplaced: [sumOf(lots), ...psion.unplaced] };
  const { after, log } = placeNext(hit, open[Math.ceil(face / span) - 1] ?? "strength");
  return settle(psion, report(after, told, `First wound: rolled ${face} for where.`, ...log));
}

export function* takeWound(psion: Psion, roll: Roll): Procedure<Report<Psion>> {
  if (!standing(psion).length) throw new Refusal("All three characteristics are already at 0.");
  if (isDead(psion)) mustBeAble(psion);
  const { lots, rolled, faces } = yield* throwDamage(roll, psion.bloodied, "Damage");
  const how = roll.dice ? ` (${formatRoll(roll)}: rolled ${rolled})` : "";
  const hit = `Hit for ${sumOf(lots)}`;
  const made = headedHarm(psion, yield* suffer(psion, lots, `${hit}${how}.`), hit);
  // Dice that were thrown one by one are still one blow, and are shown together.
  return faces.length > 1
    ? { ...made, dice: [{ dice: faces.length, why: "Damage", total: sumOf(faces), faces }] }
    : made;
}
