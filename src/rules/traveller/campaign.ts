import { dequal } from "dequal";
import {
  type Belonging,
  type Deed,
  GIVEN,
  type MemberRules,
  type PartyRow,
  RECEIVED,
  type ShadowRules,
  type Told,
} from "../campaign/member";
import { sumOf } from "../numbers";
import type { Procedure } from "../procedure";
import { Refusal, type Report } from "../report";
import { capitalise, listOf } from "../text";
import { canAct, conditionOf, hasHealed, isDead, isHurt } from "./character/condition";
import { ACT_LABELS } from "./character/labels";
import { addGear, countGear, dropGear, formatCredits, transact } from "./character/possessions";
import type { Item } from "./character/schema";
import { formatWounds } from "./character/wounds";
import { armorOf, weaponOf } from "./combat/arms";
import { risenTalents } from "./notable";
import { passHours } from "./path/clock";
import type { Psion } from "./schema";
import { catchUp, hoursBehind, merge, type Secret } from "./secret";
import { formatUpp } from "./upp";
import { pointsInAll, pointsOf } from "./uses/points";

/** The headings of a row's cells. */
export const ROSTER = ["Career", "UPP", "Age", "Skills", "Psi", "Credits", "Condition"];

function stateOf(psion: Psion): PartyRow["state"] {
  if (isDead(psion)) return "dead";
  if (!canAct(psion)) return "down";
  return isHurt(psion) || psion.unplaced.length ? "hurt" : "well";
}

const dotted = (...parts: (string | false)[]) => parts.filter(Boolean).join(" · ");

function rowOf(psion: Psion): PartyRow {
  const state = stateOf(psion);
  const condition = capitalise(conditionOf(psion));
  const career = psion.career.trim();
  const upp = formatUpp(psion.characteristics);
  const psi = psion.rating === null ? "" : `${Math.max(0, pointsOf(psion).value)}/${pointsInAll(psion)}`;
  const harm =
    state === "dead"
      ? condition
      : dotted(
          state === "down" && condition,
          psion.unplaced.length > 0 && `${sumOf(psion.unplaced)} to place`,
          isHurt(psion) && formatWounds(psion),
        );
  const skills = psion.skills.map(({ name, level }) => `${name}-${level}`).join(", ");
  return {
    name: psion.name.trim() || "Traveller",
    line: harm || dotted(career, psi ? `${psi} psi` : upp),
    state,
    cells: [career, upp, String(psion.age), skills, psi, formatCredits(psion.credits), harm || condition],
  };
}

/** The most notable thing that time has brought her, to follow her name. */
function newsOf(before: Psion, after: Psion) {
  if (isDead(after)) return isDead(before) ? undefined : "dies";
  const risen = risenTalents(before, after);
  if (risen[1]) return `’s ${listOf(risen.map(([talent]) => talent))} rise`;
  if (risen[0]) return `’s ${risen[0][0]} rises to ${risen[0][1]}`;
  if (isHurt(before) && !isHurt(after)) return "heals";
  if (canAct(before) !== canAct(after)) return canAct(after) ? "wakes" : "collapses";
  if (hasHealed(before, after)) return "heals a little";
  if (before.drug && !after.drug) return "’s drug wears off";
  if (after.age > before.age) return `turns ${after.age}`;
  return after.spent < before.spent ? "’s points return" : undefined;
}

/** A belonging's `data` is the line of gear that it comes from. */
const lineOf = ({ data }: Belonging) => data as Item;
const countOf = ({ count = 1 }: Item) => count;
const traitsOf = (item: Item) => [
  item.name,
  item.kg,
  item.price,
  weaponOf(item),
  armorOf(item),
  item.fired ?? 0,
  item.ablatHits ?? 0,
];
const isLike = (one: Item, other: Item) => dequal(traitsOf(one), traitsOf(other));

function gain(psion: Psion, item: Belonging): Told<Psion> {
  const { name, kg, count: counted, ...traits } = lineOf(item);
  const at = psion.gear.findIndex((each) => isLike(each, lineOf(item)));
  if (at >= 0) return { ...countGear(psion, at, name, item.count), label: ACT_LABELS.countGear };
  const more = { ...(counted !== undefined && { count: item.count }), ...traits };
  return { ...addGear(psion, name, kg, more), label: ACT_LABELS.addGear };
}

function lose(psion: Psion, item: Belonging): Told<Psion> {
  const line = lineOf(item);
  const enough = psion.gear.filter((each) => isLike(each, line) && countOf(each) >= item.count);
  const held = enough.find(({ count }) => count === line.count) ?? enough[0];
  if (!held) throw new Refusal(`The gear has changed, and ${item.name} is no longer there to give.`);
  const at = psion.gear.indexOf(held);
  if (countOf(held) > item.count)
    return { ...countGear(psion, at, held.name, -item.count), label: ACT_LABELS.countGear };
  // Lines that differ only in price are alike to `dropGear`.
  const after = { ...psion, gear: psion.gear.toSpliced(at, 1) };
  return { ...dropGear(psion, held.name, held.kg, held.count), after, label: ACT_LABELS.dropGear };
}

/** Adds a line on why. Without one, the report is that of the same act on her own sheet. */
const because = <Made extends Report<Psion>>(made: Made, why?: string | false): Made =>
  why ? { ...made, log: [...made.log, why] } : made;

function* receive(psion: Psion, deed: Deed): Procedure<Told<Psion> | undefined> {
  if (deed.type === "time") {
    const made = yield* passHours(psion, deed.hours);
    return { ...made, label: ACT_LABELS.passTime, news: newsOf(psion, made.after) };
  }
  if (deed.type === "pay") {
    const { amount, gift, reason } = deed;
    const made = { ...transact(psion, amount), label: amount < 0 ? ACT_LABELS.spend : ACT_LABELS.earn };
    return because(made, gift ? (amount < 0 ? GIVEN : RECEIVED) : reason && `Reason: ${reason}`);
  }
  if (deed.type !== "gain" && deed.type !== "lose") return undefined;
  if (!Number.isInteger(deed.item.count) || deed.item.count < 1) throw new Refusal("Give at least one.");
  return deed.type === "gain"
    ? because(gain(psion, deed.item), deed.gift && RECEIVED)
    : because(lose(psion, deed.item), deed.gift && GIVEN);
}

export const travellerMember: MemberRules<Psion> = {
  row: rowOf,
  deeds: ["time", "pay", "gain", "lose"],
  receive,
  purse: ({ credits }) => credits,
  belongings: ({ gear }) =>
    gear.flatMap((item) => (countOf(item) ? { name: item.name, count: countOf(item), data: item } : [])),
};

export const secretShadow: ShadowRules<Secret, Psion> = {
  row: (secret, plain) => rowOf(merge(secret, plain)),
  isAhead: (secret, plain) => secret.hours > plain.hours,
  *follow(secret, plain) {
    if (!hoursBehind(secret, plain)) return undefined;
    const made = yield* catchUp(secret, plain);
    return { ...made, label: "Catch up", news: newsOf(merge(secret, plain), merge(made.after)) };
  },
};
