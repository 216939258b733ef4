import { listOf } from "../text";
import { armorOf, shieldOf } from "./armor";
import { type HouseRules, STANDARD_RULES } from "./editions";
import { type PeopleId, peopleOf } from "./peoples";
import type { Figure, Warrior } from "./schema";
import { weaponName, weaponOf } from "./weapons";

const LEAST_SCORE = 8;
const STARTING_POINTS = 24;
const WEAPON_PLACES = 2;

const FRESH = { hits: 0, reeling: false, phalanx: false, extension: 0, chokeUp: 0 };

/** Makes a figure one of a people, in its kit and ready to fight. A custom figure keeps what he has. */
export function outfit<F extends Figure>(figure: F, people: PeopleId, rules: HouseRules): F {
  const { kit } = peopleOf(people);
  if (!kit) return { ...figure, people };
  const [first] = kit.weapons;
  const st = Math.max(LEAST_SCORE, first ? weaponOf(first, rules).st : 0);
  return {
    ...figure,
    ...FRESH,
    people,
    st,
    dx: STARTING_POINTS - st,
    armor: kit.armor.at(-1) ?? "none",
    shield: kit.shields.at(-1) ?? "none",
    weapons: kit.weapons.map((id) => ({ id, ready: id === first, broken: false })),
  };
}

const UNARMED: Warrior = {
  ...FRESH,
  name: "",
  people: "custom",
  st: STARTING_POINTS / 2,
  dx: STARTING_POINTS / 2,
  armor: "none",
  shield: "none",
  weapons: [],
  rules: STANDARD_RULES,
  notes: "",
};

export const newWarrior = (people: PeopleId) => outfit(UNARMED, people, STANDARD_RULES);

function foreignGear({ people, armor, shield, weapons }: Figure, rules: HouseRules): string[] {
  const { kit } = peopleOf(people);
  if (!kit) return [];
  const names = weapons.filter(({ id }) => !kit.weapons.includes(id)).map(({ id }) => weaponName(id));
  if (armor !== "none" && !kit.armor.includes(armor)) names.push(armorOf(armor, rules).name);
  if (shield !== "none" && !kit.shields.includes(shield)) names.push(shieldOf(shield).name);
  return [...new Set(names)];
}

function isOverloaded({ weapons, shield }: Figure) {
  const dagger = weapons.some(({ id }) => id === "dagger" || id === "stone-dagger");
  return weapons.length - Number(dagger) + Number(shield !== "none") > WEAPON_PLACES;
}

/** Where a figure departs from the limits on a new one. None of it is refused. */
export function oddities(figure: Figure, rules: HouseRules): string[] {
  const { st, dx, weapons } = figure;
  const { name, kit } = peopleOf(figure.people);
  const foreign = foreignGear(figure, rules);
  const ownKit = kit && !foreign.length && new Set(weapons.map(({ id }) => id)).size === weapons.length;
  return [
    Math.min(st, dx) < LEAST_SCORE && `A human starts with at least ${LEAST_SCORE} in both ST and DX.`,
    st + dx !== STARTING_POINTS && `ST and DX add up to ${st + dx}; a new figure has ${STARTING_POINTS}.`,
    foreign.length > 0 && `Not ${name} gear: ${listOf(foreign)}.`,
    !ownKit &&
      isOverloaded(figure) &&
      "The usual load is two weapons and a dagger, and a shield counts as a weapon.",
  ].filter((note) => note !== false);
}
