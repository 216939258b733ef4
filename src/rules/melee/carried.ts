import { Refusal } from "../report";
import { shieldOf } from "./armor";
import type { HouseRules } from "./editions";
import { peopleOf } from "./peoples";
import { type Carried, type Figure, MAX_WEAPONS } from "./schema";
import { type Weapon, type WeaponId, weaponName, weaponOf } from "./weapons";

export type Held = Weapon & { id: WeaponId };

/** A weapon as this figure holds it. */
export function heldBy(figure: Figure, id: WeaponId, rules: HouseRules): Held {
  const weapon = { ...weaponOf(id, rules), id };
  return peopleOf(figure.people).oneHanded === id ? { ...weapon, twoHanded: false } : weapon;
}

/** A broken weapon counts for nothing, but keeps its place in hand until it is mended or changed. */
export function readyWeapon(figure: Figure, rules: HouseRules) {
  const item = figure.weapons.find(({ ready, broken }) => ready && !broken);
  return item && heldBy(figure, item.id, rules);
}

export const isShieldSlung = (figure: Figure, rules: HouseRules) =>
  figure.shield !== "none" && Boolean(readyWeapon(figure, rules)?.twoHanded);

export const readyShield = (figure: Figure, rules: HouseRules) =>
  shieldOf(isShieldSlung(figure, rules) ? "none" : figure.shield);

/** Judged on unwounded ST. */
export const isStrongEnough = (figure: Figure, weapon: Weapon) => figure.st >= weapon.st;

export function addWeapon<F extends Figure>(figure: F, id: WeaponId): F {
  if (figure.weapons.length >= MAX_WEAPONS)
    throw new Refusal(`A sheet holds ${MAX_WEAPONS} weapons. Remove one first.`);
  const ready = !figure.weapons.some((item) => item.ready);
  return { ...figure, weapons: [...figure.weapons, { id, ready, broken: false }] };
}

/** A weapon's place in the list. The id catches a list that changed after it was drawn. */
export type Slot = { at: number; id: WeaponId };

function itemAt(figure: Figure, { at, id }: Slot): Carried {
  const item = figure.weapons[at];
  if (item?.id !== id) throw new Refusal(`The ${weaponName(id)} is no longer there.`);
  return item;
}

export const removeWeapon = <F extends Figure>(figure: F, slot: Slot): F => ({
  ...figure,
  extension: itemAt(figure, slot).ready ? 0 : figure.extension,
  weapons: figure.weapons.toSpliced(slot.at, 1),
});

export function makeReady<F extends Figure>(figure: F, slot: Slot): F {
  const { broken, ready } = itemAt(figure, slot);
  if (broken) throw new Refusal(`The ${weaponName(slot.id)} is broken. Mend it first.`);
  if (ready) return figure;
  const weapons = figure.weapons.map((item, at) => ({ ...item, ready: at === slot.at }));
  return { ...figure, weapons, extension: 0 };
}

export const mend = <F extends Figure>(figure: F, slot: Slot): F => ({
  ...figure,
  weapons: figure.weapons.with(slot.at, { ...itemAt(figure, slot), broken: false }),
});

export const breakReadyWeapon = <F extends Figure>(figure: F): F => ({
  ...figure,
  extension: 0,
  weapons: figure.weapons.map((item) => (item.ready ? { ...item, broken: true } : item)),
});
