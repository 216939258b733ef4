import { MAX_NOTES } from "../../fields";
import { addGear, formatCredits } from "../character/possessions";
import { formatSkill, raiseSkill, skillLevel } from "../character/skills";
import { numbersOf } from "../combat/house";
import { weaponName } from "../combat/weapons";
import type { TableWeapon } from "../combat/weaponTable";
import { careerRuled } from "./house";
import { pensionOf, type Serving } from "./prospects";
import type { PickKind, Prior } from "./schema";
import { BENEFIT_NAMES, characteristicOf, PICKS } from "./tables";

/** A character after a gain, and the gain in words. */
export type Gain = [Serving, string];

export const amend = (psion: Serving, change: Partial<Prior>): Serving => ({
  ...psion,
  prior: { ...psion.prior, ...change },
});

export const withScore = (psion: Serving, short: string, score: number): Serving => ({
  ...psion,
  characteristics: { ...psion.characteristics, [characteristicOf(short)]: score },
});

/** Gives what a table's cell names: points of a characteristic, a choice to make, or a level of skill. */
export function gain(psion: Serving, cell: string): Gain {
  if (cell in PICKS) return [amend(psion, { pick: cell as PickKind }), ""];
  const [, sign, points, short] = /^([+−])(\d) (\w+)$/.exec(cell) ?? [];
  if (!short) {
    const after = raiseSkill(psion, cell, 1) as Serving;
    return [after, formatSkill({ name: cell, level: skillLevel(after, cell) })];
  }
  const was = psion.characteristics[characteristicOf(short)];
  const most = Math.max(was, careerRuled(psion.combatHouse, "highestScore"));
  const now =
    sign === "+" ? Math.min(most, was + Number(points)) : Math.max(Math.min(was, 1), was - Number(points));
  return [
    withScore(psion, short, now),
    `${short} ${now === was ? "stays at" : now > was ? "rises to" : "falls to"} ${now}`,
  ];
}

const received = (psion: Serving, id: string) => amend(psion, { benefits: [...psion.prior.benefits, id] });

/** A gun comes loaded. */
export function gainWeapon(psion: Serving, id: TableWeapon): Gain {
  const { kg, magazineKg } = numbersOf(id, psion.combatHouse);
  const name = weaponName(id);
  return [addGear(received(psion, id), name, kg + magazineKg).after as Serving, name];
}

const traderNamed = (times: number) =>
  `Free trader, ${times < 5 ? `${50 - 10 * times} years owed` : "paid off"}`;

export function gainBenefit(psion: Serving, cell: string): Gain {
  if (cell === "nothing") return [psion, "Nothing"];
  const plain = BENEFIT_NAMES[cell];
  if (!plain) return gain(psion, cell);
  const times = psion.prior.benefits.filter((id) => id === cell).length;
  if (times && (cell === "aid" || cell === "scout-ship")) return [psion, `${plain} again: nothing`];
  const trader = cell === "free-trader";
  const [held, name] = trader ? [traderNamed(times), traderNamed(times + 1)] : [plain, plain];
  const after = received(psion, cell);
  const at = times ? after.gear.findIndex((item) => item.name === held) : -1;
  const item = after.gear[at];
  if (!item) return [addGear(after, name, 0).after as Serving, name];
  const more = trader ? { name } : { count: (item.count ?? 1) + 1 };
  return [{ ...after, gear: after.gear.with(at, { ...item, ...more }) }, name];
}

export function gainPension(psion: Serving): Gain {
  const pension = pensionOf(psion);
  if (!pension) return [psion, ""];
  const words = `Retirement pay: ${formatCredits(pension)} a year`;
  const notes = `${psion.notes}${psion.notes && "\n"}${words}.`;
  return [notes.length > MAX_NOTES ? psion : { ...psion, notes }, words];
}
