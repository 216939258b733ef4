// Four fights that are ready to begin. docs/melee.md has each one's win rates.
import { addWeapon, heldBy, makeReady, slotsOf } from "../carried";
import type { HouseRules } from "../editions";
import { USUAL_RADIUS } from "../fight/ground";
import { addPasted } from "../fight/joining";
import type { Fight } from "../fight/schema";
import { newFight, renameSide } from "../fight/sides";
import { newFigure } from "../kit";
import { type PeopleId, peopleOf } from "../peoples";
import type { Figure } from "../schema";
import type { WeaponId } from "../weapons";
import { type Hex, step } from "./hexes";
import { withRanksDressed } from "./ranks";
import { homeOf } from "./settle";

type Troop = { people: PeopleId; at: Hex[]; weapon?: WeaponId; kneeling?: boolean; soldiers?: PeopleId };
type Scenario = { title: string; blurb: string; sides: [name: string, ...Troop[]][] };

const span = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const block = (q: [number, number], r: [number, number]) =>
  span(...r).flatMap((row) => span(...q).map((column): Hex => [column, row]));

const PIKEMEN: Hex[] = [
  [-2, 5],
  [0, 4],
  [2, 3],
];

export const SCENARIOS = {
  duel: {
    title: "Duel",
    blurb: "A hoplite’s pike against an Assyrian’s sword.",
    sides: [
      ["Greek", { people: "hoplite", at: [[0, 3]] }],
      ["Assyrian", { people: "assyrian-early", weapon: "shortsword", at: [[0, -3]] }],
    ],
  },
  hedge: {
    title: "The hedge",
    blurb: "Three ranks of bronze against quick men with flint spears.",
    sides: [
      ["Greeks", { people: "hoplite", at: block([-1, 1], [3, 5]) }],
      ["Hill folk", { people: "neolithic", at: [...block([-1, 2], [-5, -5]), ...block([-2, 2], [-4, -4])] }],
    ],
  },
  "pike-and-bow": {
    title: "Pike and bow",
    blurb: "Assyrian pairs hold off Egyptian spears.",
    sides: [
      [
        "Assyrians",
        { people: "assyrian-light", weapon: "assyrian-pike", kneeling: true, at: PIKEMEN },
        { people: "assyrian-light", weapon: "longbow", at: PIKEMEN.map((hex) => step(hex, 3)) },
      ],
      ["Egyptians", { people: "egypt-new", at: block([-3, 3], [-5, -5]) }],
    ],
  },
  elephant: {
    title: "The elephant",
    blurb: "Macedonian pikes and a war elephant against Persians.",
    sides: [
      [
        "Macedonians",
        { people: "macedonian", at: block([0, 1], [2, 6]) },
        { people: "elephant", soldiers: "scythian", at: [[-3, 4]] },
      ],
      [
        "Persians",
        { people: "persian", at: [...block([-1, 2], [-6, -6]), ...block([-2, 2], [-5, -4])] },
        { people: "persian", weapon: "persian-bow", kneeling: true, at: block([4, 7], [-6, -6]) },
      ],
    ],
  },
} satisfies Record<string, Scenario>;

export type ScenarioId = keyof typeof SCENARIOS;

/** One of a people with this weapon ready. He has the ST for it, at the cost of DX. */
function armed(people: PeopleId, weapon: WeaponId | undefined, rules: HouseRules): Figure {
  const usual = newFigure(people, rules);
  if (!weapon) return usual;
  const figure = usual.weapons.some(({ id }) => id === weapon) ? usual : addWeapon(usual, weapon);
  const st = Math.max(figure.st, heldBy(figure, weapon, rules).st);
  const at = slotsOf(figure).findIndex(({ id }) => id === weapon);
  return { ...makeReady(figure, { at, id: weapon }), st, dx: figure.st + figure.dx - st };
}

function figureOf({ people, weapon, kneeling, soldiers }: Troop, rules: HouseRules): Figure {
  const figure = armed(people, weapon, rules);
  const crew =
    soldiers &&
    figure.crew?.map(
      (rider, seat): Figure =>
        seat ? { ...newFigure(soldiers, rules, rider.name), mount: "riding" } : rider,
    );
  return { ...figure, ...(kneeling && { posture: "kneeling" }), ...(crew && { crew }) };
}

export function scenarioFight(id: ScenarioId, rules = newFight().rules): Fight {
  const { title, sides }: Scenario = SCENARIOS[id];
  let fight: Fight = { ...newFight(), name: title, rules, arena: { radius: USUAL_RADIUS } };
  for (const [index, [name, ...troops]] of sides.entries()) {
    const side = index + 1;
    const { facing } = homeOf(fight, side);
    const men = troops.flatMap((troop) => troop.at.map((at) => ({ troop, at })));
    for (const { troop, at } of men) {
      const alike = men.filter((each) => each.troop.people === troop.people);
      const number = alike.length > 1 ? ` ${alike.findIndex((each) => each.at === at) + 1}` : "";
      const figure = { ...figureOf(troop, rules), name: peopleOf(troop.people).name + number };
      const joining = fight.fighters.length;
      const { after } = addPasted(fight, side, [{ ...figure, rules, notes: "" }]);
      fight = {
        ...after,
        fighters: after.fighters.map((each, place) =>
          place === joining ? { ...each, spot: { at, facing } } : each,
        ),
      };
    }
    fight = renameSide(fight, side, name);
  }
  return withRanksDressed(fight);
}
