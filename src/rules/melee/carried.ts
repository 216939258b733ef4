import { Refusal } from "../report";
import { shieldOf } from "./armor";
import { type Edition, type HouseRules, named } from "./editions";
import { peopleOf } from "./peoples";
import { type Carried, type CustomWeapon, type Figure, MAX_WEAPONS } from "./schema";
import { type Weapon, type WeaponId, weaponName, weaponOf } from "./weapons";

export type Held = Weapon & { id: Carried["id"] };

const CUSTOM_NAME = "custom weapon";

export const itemName = (item: Carried) =>
  item.id === "custom" ? named(item.custom, CUSTOM_NAME).name : weaponName(item.id);

/** A big fight asks thousands of times a turn, so each weapon is copied from its table once. */
const HELD: Record<Edition, Partial<Record<WeaponId, Held>>> = { classic: {}, legacy: {} };

/** A weapon as this figure holds it, or would. */
export function heldBy(figure: Figure, which: WeaponId | Carried, rules: HouseRules): Held {
  if (typeof which !== "string")
    return which.id === "custom"
      ? { ...named(which.custom, CUSTOM_NAME), id: which.id }
      : heldBy(figure, which.id, rules);
  const known = HELD[rules.edition];
  known[which] ??= { ...weaponOf(which, rules), id: which };
  const weapon = known[which];
  return peopleOf(figure.people).oneHanded === which ? { ...weapon, twoHanded: false } : weapon;
}

/** A weapon's place in the list. The id catches a list that changed after it was drawn. */
export type Slot = { at: number; id: Carried["id"] };

export const slotsOf = ({ weapons }: Figure) => weapons.map((item, at) => ({ ...item, at }));

/** A broken weapon counts for nothing, but keeps its place in hand until it is mended or changed. */
export const readySlot = (figure: Figure) => slotsOf(figure).find(({ ready, broken }) => ready && !broken);

export const servesHandToHand = ({ dagger, natural }: Weapon) => Boolean(dagger || natural);

export function readyWeapon(figure: Figure, rules: HouseRules) {
  const item = figure.weapons.find(({ ready, broken }) => ready && !broken);
  const weapon = item && heldBy(figure, item, rules);
  return weapon && (!figure.grappling || servesHandToHand(weapon)) ? weapon : undefined;
}

/** Whether a shield that he would otherwise use is slung because his weapon takes both hands. */
export const isShieldSlung = (figure: Figure, rules: HouseRules) =>
  figure.shield !== "none" &&
  figure.shieldState === "ready" &&
  Boolean(readyWeapon(figure, rules)?.twoHanded);

export const readyShield = (figure: Figure, rules: HouseRules) =>
  shieldOf(
    figure.shieldState !== "ready" || figure.grappling || isShieldSlung(figure, rules)
      ? "none"
      : figure.shield,
  );

/** The archer of an Assyrian pair shelters behind his pikeman's shield. */
export const coveringShield = (figure: Figure, rules: HouseRules) =>
  figure.pair === "archer" && !figure.grappling ? shieldOf("wicker-shield") : readyShield(figure, rules);

/** Judged on unwounded ST. */
export const isStrongEnough = (figure: Figure, weapon: Weapon) => figure.st >= weapon.st;

export function addWeapon<F extends Figure>(figure: F, weapon: WeaponId | CustomWeapon): F {
  if (figure.weapons.length >= MAX_WEAPONS)
    throw new Refusal(`A sheet holds ${MAX_WEAPONS} weapons. Remove one first.`);
  const state = { ready: !figure.weapons.some((item) => item.ready), broken: false };
  const item: Carried =
    typeof weapon === "string" ? { id: weapon, ...state } : { id: "custom", custom: weapon, ...state };
  return { ...figure, weapons: [...figure.weapons, item] };
}

function itemAt(figure: Figure, { at, id }: Slot): Carried {
  const item = figure.weapons[at];
  if (item?.id !== id)
    throw new Refusal(`The ${id === "custom" ? CUSTOM_NAME : weaponName(id)} is no longer there.`);
  return item;
}

/** A pike that leaves the hand is no longer extended or choked up. */
const LET_GO = { extension: 0, chokeUp: 0 };

/** Replaces one weapon, or with no replacement removes it. */
export function changeWeapon<F extends Figure>(
  figure: F,
  slot: Slot,
  change: (item: Carried) => Carried | undefined,
): F {
  const item = itemAt(figure, slot);
  const changed = change(item);
  return {
    ...figure,
    ...(item.ready && (!changed?.ready || changed.broken) && LET_GO),
    weapons: changed ? figure.weapons.with(slot.at, changed) : figure.weapons.toSpliced(slot.at, 1),
  };
}

export const removeWeapon = <F extends Figure>(figure: F, slot: Slot) =>
  changeWeapon(figure, slot, () => undefined);

export const mend = <F extends Figure>(figure: F, slot: Slot) =>
  changeWeapon(figure, slot, (item) => ({ ...item, broken: false }));

export const breakWeapon = <F extends Figure>(figure: F, slot: Slot) =>
  changeWeapon(figure, slot, (item) => ({ ...item, broken: true }));

export const dropWeapon = <F extends Figure>(figure: F, slot: Slot, lost: Carried["lost"] = "dropped") =>
  changeWeapon(figure, slot, (item) => ({ ...item, ready: false, lost }));

export function makeReady<F extends Figure>(figure: F, slot: Slot): F {
  const item = itemAt(figure, slot);
  if (item.broken) throw new Refusal(`The ${itemName(item)} is broken. Mend it first.`);
  if (item.lost) throw new Refusal(`The ${itemName(item)} was ${item.lost}. Pick it up first.`);
  if (item.ready) return figure;
  const weapons = figure.weapons.map((each, at) => ({ ...each, ready: at === slot.at }));
  return { ...figure, weapons, ...LET_GO };
}

/** A weapon that is picked up is ready, unless it is broken. */
export function pickUp<F extends Figure>(figure: F, slot: Slot): F {
  const holding = changeWeapon(figure, slot, ({ lost: _, lies: __, ...item }) => item);
  return itemAt(figure, slot).broken ? holding : makeReady(holding, slot);
}

export const setShield = <F extends Figure>(figure: F, shieldState: Figure["shieldState"]): F => ({
  ...figure,
  shieldState,
});
