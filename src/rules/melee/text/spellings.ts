import { ALL_ARMOR_IDS, type ArmorId, armorOf, SHIELD_IDS, type ShieldId, shieldOf } from "../armor";
import { STANDARD_RULES } from "../editions";
import { PEOPLE_IDS, type PeopleId, peopleOf } from "../peoples";
import { ALL_WEAPON_IDS, type WeaponId, weaponName } from "../weapons";

/** A name without what varies between writers: case, spaces, hyphens, plurals and short forms. */
const keyOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/armou?r(ed)?/g, "")
    .replace(/\b(2|two)[- ]?(h|hd|hand|handed)\b/, "twohanded")
    .replace(/\bsm\b/, "small")
    .replace(/\b(lg|lge)\b/, "large")
    .replace(/\blt\b/, "light")
    .replace(/\bhvy\b/, "heavy")
    .replace(/x-?bow/, "crossbow")
    .replaceAll("&", "and")
    .replace(/[^\p{L}\d\ue000-\uf8ff]/gu, "")
    .replace(/s$/, "")
    .replaceAll("axe", "ax");

function finder<Id extends string>(
  ids: Id[],
  nameOf: (id: Id) => string,
  others: Partial<Record<Id, string[]>>,
) {
  const known = new Map(
    ids.flatMap((id) => [id, nameOf(id), ...(others[id] ?? [])].map((name) => [keyOf(name), id] as const)),
  );
  return (name: string) => known.get(keyOf(name));
}

export const weaponCalled = finder<WeaponId>(ALL_WEAPON_IDS, weaponName, {
  dagger: ["knife", "knives", "dirk"],
  hammer: ["war hammer"],
  "small-ax": ["hand axe", "hatchet"],
  cutlass: ["cutlasses"],
  "two-handed-sword": ["sword two-handed"],
  "small-bow": ["short bow"],
  rock: ["thrown rock"],
  blowpipe: ["blowgun"],
  "macedonian-pike": ["sarissa"],
});

export const armorCalled = finder<ArmorId>(ALL_ARMOR_IDS, (id) => armorOf(id, STANDARD_RULES).name, {
  none: ["unarmoured"],
  chainmail: ["chain", "mail"],
  plate: ["plate mail", "full plate"],
});

export const shieldCalled = finder<ShieldId>(SHIELD_IDS, (id) => shieldOf(id).name, {
  "small-shield": ["buckler", "shield small"],
  "large-shield": ["shield large"],
});

export const peopleCalled = finder<PeopleId>(PEOPLE_IDS, (id) => peopleOf(id).name, {});

export const isRace = (name: string) =>
  /^(human|man|woman|male|female|elf|dwarf|orc|goblin|hobgoblin|halfling|giant|hero|wizard)$/i.test(name);
