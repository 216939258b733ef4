import { derive, explain, term } from "../../derived";
import { clamp } from "../../numbers";
import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { capitalise } from "../../text";
import { bestSkill, wornBy } from "../combat/arms";
import { ruled } from "../combat/house";
import type { CombatRange } from "../combat/weaponTable";
import { rangeName } from "../ranges";
import type { Psion } from "../schema";
import { isAble, membersOf, scoresOf, shownSideName, sideName } from "./fighters";
import type { Firefight, Side, TERRAINS } from "./schema";

export const SURPRISE_LEAD = 3;
const CROWD = 8;

const TERRAIN_DMS = {
  desert: 4,
  clear: 3,
  mountain: 3,
  rough: 2,
  sea: 2,
  forest: 1,
  river: 1,
  jungle: 0,
  underwater: -1,
  swamp: -4,
  indoors: -5,
};
export type Terrain = (typeof TERRAINS)[number];

export const terrainDm = ({ house }: Pick<Firefight, "house">, terrain: Terrain) =>
  terrain === "arctic" || terrain === "city" ? ruled(house, terrain) : TERRAIN_DMS[terrain];

/** By the total of 2d and the terrain, from 1 to 12. */
const OPENING_RANGES: CombatRange[] = [
  "short",
  "close",
  "short",
  "medium",
  "short",
  "medium",
  "medium",
  "long",
  "medium",
  "very-long",
  "long",
  "very-long",
];
export const OPENING_BANDS: Record<CombatRange, number> = {
  close: 0,
  short: 0,
  medium: 2,
  long: 6,
  "very-long": 15,
};

export const leadershipOf = (sheet: Psion) => bestSkill(sheet, ["Leader", "Leadership"])?.level ?? 0;
export const hasTactics = (sheet: Psion) => (bestSkill(sheet, ["Tactics"])?.level ?? 0) > 0;
const isSoldier = ({ career }: Psion) => /\b(army|marines?)\b/i.test(career);

export function surpriseDm(fight: Firefight, { id, vehicle }: Side) {
  const sheets = membersOf(fight, id)
    .filter(isAble)
    .map(({ sheet }) => sheet);
  const each = ruled(fight.house, "surpriseDm");
  return derive(
    term("Base", 0),
    sheets.some((sheet) => leadershipOf(sheet) > 0) && term("Leader", each),
    sheets.some(hasTactics) && term("Tactics", each),
    sheets.some(isSoldier) && term("military service", each),
    sheets.some((sheet) => wornBy(sheet)?.worn.id === "battle-dress") && term("battle dress", 2),
    vehicle && term("vehicle", -1),
    sheets.length >= CROWD && term(`${CROWD} or more`, -1),
  );
}

export const mannedSides = (fight: Firefight) =>
  fight.sides.filter(({ id }) => membersOf(fight, id).some(isAble));

function* rollSurprise(fight: Firefight): Procedure<Report<number | null>> {
  const totals = [];
  for (const side of mannedSides(fight)) {
    const name = sideName(fight, side.id);
    const rolled = yield { dice: 1, why: `Surprise: ${shownSideName(fight, side.id)}` };
    const total = derive(term("rolled", rolled), ...surpriseDm(fight, side).terms);
    totals.push({
      id: side.id,
      value: total.value,
      told: `Surprise, ${name}: ${total.value} (${explain(total)}).`,
    });
  }
  const [best, next] = totals.toSorted((one, other) => other.value - one.value);
  const leads = best && next && best.value - next.value >= SURPRISE_LEAD;
  return report(leads ? best.id : null, ...totals.map(({ told }) => told));
}

function* rollRange(fight: Firefight, terrain: Terrain): Procedure<Report<CombatRange>> {
  const rolled = yield { dice: 2, why: "Opening range" };
  const total = derive(term("rolled", rolled), term(terrain, terrainDm(fight, terrain)));
  const range = OPENING_RANGES[clamp(total.value, 1, 12) - 1] as CombatRange;
  return report(range, `Range: ${total.value} (${explain(total)}).`);
}

/** What is left out is rolled. A `surprise` of null is nobody's. */
export type Opening = { surprise?: number | null; range?: CombatRange; terrain: Terrain };

/** Begins the fight, with the first side in band 0 and the others at the opening range. */
export function* begin(fight: Firefight, opening: Opening): Procedure<Report<Firefight>> {
  if (fight.round) throw new Refusal("The fight has begun.");
  const [first, second] = mannedSides(fight);
  if (!first || !second) throw new Refusal("A fight needs someone who can act on each of two sides.");
  const surprise = opening.surprise === undefined ? yield* rollSurprise(fight) : report(opening.surprise);
  const { after: range, log } = opening.range
    ? report(opening.range)
    : yield* rollRange(fight, opening.terrain);
  const side = mannedSides(fight).find(({ id }) => id === surprise.after)?.id;
  const { opening: _chosen, ...ready } = fight;
  const after: Firefight = {
    ...ready,
    round: 1,
    nextId: fight.nextId + 1,
    ...(side && { surprise: { side, noise: false } }),
    fighters: fight.fighters.map((each) => ({
      ...each,
      began: scoresOf(each.sheet),
      band: each.side === first.id ? 0 : OPENING_BANDS[range],
      ...(range === "close" && { huddle: fight.nextId }),
    })),
  };
  const verdict = `${capitalise(rangeName(range))} range`;
  const detail = side ? `Surprise: ${shownSideName(fight, side)}` : "Nobody is surprised";
  return headed(report(after, `${verdict}. ${detail}.`, ...surprise.log, ...log), verdict, detail);
}

/** The side with surprise leaves unseen, and the fight is over. */
export function slipAway(fight: Firefight): Report<Firefight> {
  const { surprise, ...rest } = fight;
  if (!surprise) throw new Refusal("Only a side that has surprise can slip away.");
  if (surprise.noise || fight.falling.length) throw new Refusal("They have attacked. End the round first.");
  const fighters = fight.fighters.map((each) =>
    each.side === surprise.side && isAble(each) ? { ...each, gone: "slipped away" as const } : each,
  );
  const name = shownSideName(fight, surprise.side);
  return headed(report({ ...rest, fighters }, `Slipped away unseen: ${name}.`), "They slip away", name);
}
