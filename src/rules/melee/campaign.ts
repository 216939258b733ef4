import { dequal } from "dequal";
import {
  type Belonging,
  type Deed,
  GIVEN,
  type MemberRules,
  type PartyRow,
  RECEIVED,
  type Told,
} from "../campaign/member";
import { headed, Refusal, type Report, report } from "../report";
import { capitalise, unsigned } from "../text";
import { armorOf, shieldOf } from "./armor";
import { addWeapon, breakWeapon, heldBy, itemName, removeWeapon } from "./carried";
import { award, buyBar } from "./experience";
import { peopleOf } from "./peoples";
import type { Carried, Warrior } from "./schema";
import { adjDX } from "./stats";
import { rest } from "./turn";
import { stateOf, stLeft } from "./wounds";

/** The headings of a row's cells. */
export const ROSTER = ["People", "ST", "adjDX", "Armour", "Weapons", "Experience", "Condition"];

export const isDead = (warrior: Warrior) => stateOf(warrior, warrior.rules) === "dead";

const strengthOf = (warrior: Warrior) => `${unsigned(stLeft(warrior))} of ${warrior.st}`;

function rowOf(warrior: Warrior): PartyRow {
  const { rules, hits, armor, shield } = warrior;
  const state = stateOf(warrior, rules);
  const fighting = state === "fighting";
  const dx = unsigned(adjDX(warrior, rules).value);
  const worn = [armor !== "none" && armorOf(armor, rules).name, shield !== "none" && shieldOf(shield).name];
  return {
    name: warrior.name.trim() || "Warrior",
    line: fighting ? `ST ${hits ? `${stLeft(warrior)}/` : ""}${warrior.st} · adjDX ${dx}` : capitalise(state),
    state: fighting ? (hits ? "hurt" : "well") : state === "dead" ? state : "down",
    cells: [
      peopleOf(warrior.people).name,
      strengthOf(warrior),
      dx,
      worn.filter(Boolean).join(", "),
      warrior.weapons.map(labelOf).join(", "),
      unsigned(warrior.experience),
      fighting ? (hits ? "Wounded" : "Well") : capitalise(state),
    ],
  };
}

/** A rest that brings nobody back from the dead, not even one of an elephant's crew. */
export function restLiving(warrior: Warrior): Report<Warrior> {
  if (isDead(warrior)) throw new Refusal("The dead do not rest.");
  const rested = rest(warrior);
  const crew = warrior.crew?.map((rider, at) =>
    stateOf(rider, warrior.rules) === "dead" ? rider : (rested.crew?.[at] ?? rider),
  );
  const after = { ...rested, ...(crew && { crew }) };
  const standing = `ST ${strengthOf(after)}, adjDX ${unsigned(adjDX(after, after.rules).value)}`;
  return headed(report(after, "Rested: wounds healed and gear picked up."), "Rested", standing);
}

const labelOf = (item: Carried) => `${item.broken ? "broken " : ""}${itemName(item)}`;

/** A belonging's `data` is the weapon, apart from how it is held. */
const apart = ({ lost: _, reload: __, ...item }: Carried): Carried => ({ ...item, ready: false });

/** Claws and tusks cannot be given, nor can what lies on the ground. */
const canGive = (warrior: Warrior, item: Carried) =>
  !item.lost && !heldBy(warrior, item, warrior.rules).natural;

function gain(warrior: Warrior, { data }: Belonging): Told<Warrior> {
  if (isDead(warrior)) throw new Refusal("The dead take nothing.");
  const item = data as Carried;
  const armed = addWeapon(warrior, item.id === "custom" ? item.custom : item.id);
  const after = item.broken ? breakWeapon(armed, { at: warrior.weapons.length, id: item.id }) : armed;
  return { ...report(after), label: `Added the ${itemName(item)}` };
}

function lose(warrior: Warrior, { name, data }: Belonging): Told<Warrior> {
  const alike = warrior.weapons.filter((each) => canGive(warrior, each) && dequal(apart(each), data));
  // Of two alike, he keeps the one in his hand.
  const item = alike.find(({ ready }) => !ready) ?? alike[0];
  if (!item) throw new Refusal(`The gear has changed, and ${name} is no longer there to give.`);
  const after = removeWeapon(warrior, { at: warrior.weapons.indexOf(item), id: item.id });
  return { ...report(after, `Removed the ${itemName(item)}.`), label: "Removed" };
}

function received(warrior: Warrior, deed: Deed): Told<Warrior> | undefined {
  if (deed.type === "gain" || deed.type === "lose") {
    const made = (deed.type === "gain" ? gain : lose)(warrior, deed.item);
    return deed.gift
      ? { ...made, log: [made.log[0] ?? `${made.label}.`, deed.type === "gain" ? RECEIVED : GIVEN] }
      : made;
  }
  if (isDead(warrior)) return undefined;
  if (deed.type === "award") {
    const { after, log } = award(warrior, deed.points);
    const news = buyBar(warrior) && !buyBar(after) ? "can buy a point" : undefined;
    return { ...report(after, ...log, deed.reason && `Reason: ${deed.reason}`), label: "Experience", news };
  }
  if (deed.type !== "rest") return undefined;
  const made = restLiving(warrior);
  if (dequal(made.after, warrior)) return undefined;
  return { ...made, label: "Rest", news: warrior.hits ? "heals" : undefined };
}

export const meleeMember: MemberRules<Warrior> = {
  row: rowOf,
  deeds: ["award", "rest", "gain", "lose"],
  // biome-ignore lint/correctness/useYield: none of a warrior's deeds needs dice.
  *receive(warrior, deed) {
    return received(warrior, deed);
  },
  belongings: (warrior) =>
    warrior.weapons
      .filter((item) => canGive(warrior, item))
      .map((item) => ({ name: capitalise(labelOf(item)), count: 1, data: apart(item) })),
};
