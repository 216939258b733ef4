import { listOf } from "../text";
import { armorOf, shieldOf } from "./armor";
import { addWeapon, itemName } from "./carried";
import { type HouseRules, STANDARD_RULES } from "./editions";
import { POINT_COST } from "./experience";
import { type PeopleId, peopleOf } from "./peoples";
import { type Figure, MAX_EXPERIENCE, type Warrior } from "./schema";
import { keepingSpares } from "./spare";
import { RESTED } from "./turn";
import { type WeaponId, weaponOf } from "./weapons";

const LEAST_SCORE = 8;
const STARTING_POINTS = 24;
const WEAPON_PLACES = 2;

const FRESH = {
  ...RESTED,
  phalanx: false,
  rank: 1,
  ranksBehind: 0,
  pair: "none",
  shieldState: "ready",
  bought: 0,
} as const;

/** New scores undo the points that he bought, so their price goes back to him. */
const refunded = ({ experience, bought }: Figure) =>
  Math.min(MAX_EXPERIENCE, experience + bought * POINT_COST);

function inKit<F extends Figure>(figure: F, people: PeopleId, rules: HouseRules): F {
  const { kit, scores } = peopleOf(people);
  const { crew, ...alone } = figure;
  if (!kit) return (crew ? { ...alone, ...BARE, experience: refunded(figure) } : { ...figure, people }) as F;
  const [first] = kit.weapons;
  const st = Math.max(LEAST_SCORE, first ? weaponOf(first, rules).st : 0);
  return {
    ...(alone as F),
    ...FRESH,
    experience: refunded(figure),
    people,
    st,
    dx: STARTING_POINTS - st,
    ...(scores && { ...scores, crew: newCrew() }),
    armor: kit.armor.at(-1) ?? "none",
    shield: kit.shields.at(-1) ?? "none",
    weapons: kit.weapons.map((id) => ({ id, ready: id === first, broken: false })),
  };
}

/** Makes a figure one of a people, in its kit and ready to fight. A custom figure keeps what he has. */
export const outfit = <F extends Figure>(figure: F, people: PeopleId, rules: HouseRules): F =>
  keepingSpares(figure, inKit(figure, people, rules));

const BARE: Omit<Figure, "name" | "experience"> = {
  ...FRESH,
  people: "custom",
  mount: "none",
  st: STARTING_POINTS / 2,
  dx: STARTING_POINTS / 2,
  armor: "none",
  shield: "none",
  weapons: [],
};

export const newFigure = (people: PeopleId, rules: HouseRules, name = ""): Figure =>
  outfit({ ...BARE, name, experience: 0 }, people, rules);

function newCrew(): Figure[] {
  const rider = (name: string, weapon: WeaponId) =>
    addWeapon<Figure>({ ...BARE, name, experience: 0, st: 10, dx: 14, mount: "riding" }, weapon);
  return [rider("Driver", "goad"), ...[1, 2, 3, 4].map((nth) => rider(`Soldier ${nth}`, "horse-bow"))];
}

export const newWarrior = (people: PeopleId): Warrior => ({
  ...newFigure(people, STANDARD_RULES),
  rules: STANDARD_RULES,
  notes: "",
});

function foreignGear({ people, armor, shield, weapons }: Figure, rules: HouseRules): string[] {
  const { kit } = peopleOf(people);
  if (!kit) return [];
  const names = weapons.filter(({ id }) => !kit.weapons.some((own) => own === id)).map(itemName);
  if (armor !== "none" && !kit.armor.some((own) => own === armor)) names.push(armorOf(armor, rules).name);
  if (shield !== "none" && !kit.shields.some((own) => own === shield)) names.push(shieldOf(shield).name);
  return [...new Set(names)];
}

function isOverloaded({ weapons, shield }: Figure) {
  const dagger = weapons.some(({ id }) => id === "dagger" || id === "stone-dagger");
  return weapons.length - Number(dagger) + Number(shield !== "none") > WEAPON_PLACES;
}

/** Where a figure departs from the limits on a new one. None of it is refused. */
export function oddities(figure: Figure, rules: HouseRules): string[] {
  const { st, dx, weapons, bought } = figure;
  const { name, kit, scores } = peopleOf(figure.people);
  const foreign = foreignGear(figure, rules);
  const ownKit = kit && !foreign.length && new Set(weapons.map(({ id }) => id)).size === weapons.length;
  return [
    !scores &&
      Math.min(st, dx) < LEAST_SCORE &&
      `A human starts with at least ${LEAST_SCORE} in both ST and DX.`,
    !scores &&
      st + dx !== STARTING_POINTS + bought &&
      `ST and DX add up to ${st + dx}; a new figure has ${STARTING_POINTS}${bought ? `, and he has bought ${bought}` : ""}.`,
    foreign.length > 0 && `Not ${name} gear: ${listOf(foreign)}.`,
    !ownKit &&
      isOverloaded(figure) &&
      "The usual load is two weapons and a dagger, and a shield counts as a weapon.",
  ].filter((note) => note !== false);
}
