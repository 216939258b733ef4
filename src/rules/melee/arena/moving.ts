// Where a figure can go.
import type { Move, Option, Spot } from "../fight/schema";
import {
  distanceTo,
  type Field,
  figureAt,
  foesOf,
  gap,
  hasBody,
  hexesOf,
  isAfoot,
  isInside,
  isUpright,
  once,
  type Piece,
  without,
} from "./field";
import { DIRECTIONS, directionsTo, type Hex, keyOf, neighbours, sameHex, step, turned } from "./hexes";
import { OPTION_RULES, optionsFor } from "./options";
import { engages, pairOf, type Threat, threatsAt, threatsTo } from "./positions";

const BODY_COST = 3;
/** The steps in one direction that a charge takes under the legacy rules. */
const RUN = 3;

export type Mover = {
  ma: number;
  /** Whether a straight run up matters to him, as it does to a pole weapon under the legacy rules. */
  needsRun?: boolean;
  /** For an elephant: whether these foes are weak enough to step onto. */
  tramples?: (foes: readonly Piece[]) => boolean;
};

/** A hex in which a move can end, by the best way there. */
export type End = Omit<Move, "charged"> & {
  at: Hex;
  /** For an elephant, the facings with which it fits. */
  facings?: number[];
  /** The foes that it steps onto. */
  onto?: Piece[];
};

type Walk = Spot & {
  steps: number;
  cost: number;
  direction: number;
  run: number;
  stopped: boolean;
  onto?: Piece[];
};

type Shape = Spot & Pick<Piece, "big">;

type Search = {
  spent: (walk: Walk) => number;
  limit: number;
  allows?: (from: Shape, to: Shape) => boolean;
  /** The bearer whose points he is closing on, which do not stop him. */
  closingOn?: Piece;
};

/** What a mover finds at a spot inside the arena. */
type Ground = { under: Piece[]; threats: Threat[]; cost: number };

const spotKey = (at: Hex, facing: number) => keyOf(at) * 6 + facing;

function groundsFor(field: Field, piece: Piece) {
  const known = new Map<number, Ground | undefined>();
  function look(at: Hex, facing: number): Ground | undefined {
    const there = piece.big && { ...piece, at, facing };
    const under: Piece[] = [];
    for (const hex of there ? hexesOf(there) : [at]) {
      if (!isInside(field, hex)) return undefined;
      const other = figureAt(field, hex);
      if (other && !under.includes(other)) under.push(other);
    }
    const threats = there ? threatsTo(field, there) : threatsAt(field, at, piece.side);
    return { under, threats, cost: hasBody(field, at) ? BODY_COST : 1 };
  }
  return (at: Hex, facing: number) => {
    const key = spotKey(at, facing);
    if (!known.has(key)) known.set(key, look(at, facing));
    return known.get(key);
  };
}

/** Every search for one piece on one field asks about the same spots, so each is looked at once. */
const groundsOf = once((field: Field) => once((piece: Piece) => groundsFor(without(field, piece), piece)));

/** A vacant neighbour for each foe that an elephant steps onto, if there are enough. Those `given` come first. */
export function placesAside(
  field: Field,
  elephant: Piece,
  [foe, ...others]: readonly Piece[],
  given: readonly Hex[] = [],
  taken = hexesOf(elephant),
): Hex[] | undefined {
  if (!foe) return [];
  const [wanted, ...later] = given;
  for (const hex of neighbours(foe.at)) {
    const free =
      isInside(field, hex) &&
      (figureAt(field, hex)?.id ?? elephant.id) === elephant.id &&
      !taken.some((each) => sameHex(each, hex));
    const rest =
      free && sameHex(hex, wanted ?? hex) && placesAside(field, elephant, others, later, [...taken, hex]);
    if (rest) return [hex, ...rest];
  }
  return undefined;
}

/** Every way to go, cheapest first. */
function walks(
  field: Field,
  piece: Piece,
  { ma, tramples, needsRun }: Mover,
  { spent, limit, allows, closingOn }: Search,
): Walk[] {
  const groundAt = groundsOf(field)(piece);
  const { big } = piece;
  const stops = (threat: Threat) => !threat.points || threat.by.id !== closingOn?.id;
  function stepFrom(walk: Walk, direction: number, at = step(walk.at, direction)): Walk | undefined {
    const { facing } = walk;
    const ground = groundAt(at, facing);
    if (walk.stopped || !ground || allows?.({ at: walk.at, facing, big }, { at, facing, big }) === false)
      return undefined;
    const onto = ground.under.length ? ground.under : undefined;
    const yields = (foes: Piece[]) =>
      big &&
      foes.every(({ side }) => side !== piece.side) &&
      tramples?.(foes) &&
      placesAside(field, { ...piece, at, facing }, foes);
    if (onto && !yields(onto)) return undefined;
    return {
      at,
      facing,
      steps: walk.steps + 1,
      cost: walk.cost + ground.cost,
      direction,
      run: direction === walk.direction ? walk.run + 1 : 1,
      stopped: Boolean(onto) || engages(piece, closingOn ? ground.threats.filter(stops) : ground.threats),
      onto,
    };
  }
  const found = new Map<number, Walk>();
  const walkKey = ({ at, facing, stopped }: Walk) =>
    spotKey(at, facing) * 2 + Number(Boolean(big) && stopped);
  const start = {
    at: piece.at,
    facing: piece.facing,
    steps: 0,
    cost: 0,
    direction: 0,
    run: 0,
    stopped: false,
    onto: undefined,
  };
  const queues: Walk[][] = Array.from({ length: limit + 1 }, (_, at) => (at ? [] : [start]));
  const offer = (walk?: Walk) => walk && !found.has(walkKey(walk)) && queues[spent(walk)]?.push(walk);
  // Under a limit in hexes, a way round a body is as long as one over it, and cheaper.
  for (const queue of queues)
    for (const walk of queue.sort((a, b) => a.cost - b.cost)) {
      if (found.has(walkKey(walk))) continue;
      found.set(walkKey(walk), walk);
      for (const by of big && !walk.onto ? [-1, 1] : []) {
        const facing = turned(walk.facing, by);
        if (groundAt(walk.at, facing)?.under.length === 0) offer({ ...walk, facing });
      }
      if (spent(walk) < limit && !walk.stopped)
        for (const direction of DIRECTIONS) {
          const at = step(walk.at, direction);
          if (big || !found.has(spotKey(at, walk.facing) * 2)) offer(stepFrom(walk, direction, at));
        }
    }
  if (!needsRun) return [...found.values()];
  // The cheapest way may bend where a dearer one, still within the limit, ends in a straight run.
  const runsUp = (walk: Walk, direction: number) => {
    let run = found.get(spotKey(step(walk.at, direction, -RUN), walk.facing) * 2);
    for (let made = 0; made < RUN && run; made++) run = stepFrom(run, direction);
    return run && spent(run) <= limit && run.cost * 2 <= ma ? run : [];
  };
  const foes = foesOf(field, piece);
  const couldCharge = (walk: Walk) =>
    walk.steps >= RUN &&
    walk.run < RUN &&
    walk.cost * 2 <= ma &&
    foes.some((foe) => distanceTo(foe, walk.at) <= piece.reach + 1);
  return [...found.values()].map((walk) =>
    couldCharge(walk) ? (DIRECTIONS.flatMap((direction) => runsUp(walk, direction))[0] ?? walk) : walk,
  );
}

/** The options that he may take as his move begins. One whom only points engage may also close on a bearer. */
export function openingOptions(field: Field, piece: Piece): Option[] {
  const threats = threatsTo(field, piece);
  const engaged = engages(piece, threats);
  const closing = engaged && threats.every(({ points }) => points);
  return [...optionsFor(engaged), ...(closing ? (["move", "charge"] as const) : [])];
}

/** The hexes in which he can end under one option, by their keys. There are none if it is not open to him. */
export function endsOf(field: Field, piece: Piece, mover: Mover, option: Option): Map<number, End> {
  const ends = new Map<number, End>();
  if (!openingOptions(field, piece).includes(option)) return ends;
  const threats = threatsTo(field, piece);
  const engagers = engages(piece, threats) ? [...new Set(threats.map(({ by }) => by))] : [];
  const { limit } = OPTION_RULES[option];
  const moves = isAfoot(piece) && piece.posture === "standing";
  const noFarther = ({ at, facing }: Spot) =>
    engagers.every((foe) => gap({ at, facing, big: piece.big }, foe) <= gap(piece, foe));
  const inHexes = (hexes: number): Search => ({ spent: ({ steps }) => steps, limit: moves ? hexes : 0 });
  const inMa: Search = {
    spent: ({ cost }) => cost,
    limit: moves ? Math.floor(mover.ma / (limit === "half" ? 2 : 1)) : 0,
  };
  const closing = (bearer: Piece): Search => ({
    ...inMa,
    closingOn: bearer,
    allows: (from, to) => gap(to, bearer) < gap(from, bearer),
  });
  let searches = engagers.length ? engagers.map(closing) : [inMa];
  if (limit === "shift") searches = [{ ...inHexes(1), allows: (_, to) => noFarther(to) }];
  else if (typeof limit === "number") searches = [inHexes(limit)];
  for (const search of searches)
    for (const walk of walks(field, piece, mover, search)) {
      const { at, facing, steps, cost, run, onto } = walk;
      const known = ends.get(keyOf(at));
      if (known && (onto || !known.onto) && (piece.big || known.cost <= cost)) {
        if (!onto) known.facings?.push(facing);
        continue;
      }
      const shift = steps <= 1 && noFarther({ at, facing });
      const end: End = { at, steps, cost, shift, straight: run >= RUN };
      if (piece.big) end.facings = [facing];
      if (onto) end.onto = onto;
      ends.set(keyOf(at), end);
    }
  return ends;
}

/** The option that leaves him the most to do, for each hex that he can reach. It stops early once it has `wanted`. */
export function reachOf(
  field: Field,
  piece: Piece,
  mover: Mover,
  wanted?: Hex,
): Map<number, End & { option: Option }> {
  const usual: Option[] = piece.missile
    ? ["last-shot", "missile", "shift", "charge", "move"]
    : ["shift", "charge", "move"];
  const reach = new Map<number, End & { option: Option }>();
  // A slow figure goes farther in the two hexes of `ready` than in his MA.
  for (const option of [...usual, "ready"] as const)
    if (!wanted || !reach.has(keyOf(wanted)))
      for (const [key, end] of endsOf(field, piece, mover, option))
        if (!reach.has(key)) reach.set(key, Object.assign(end, { option }));
  return reach;
}

/** The way that he turns unless he is told: as the pikes beside him do, or else to the foe who matters most. */
export function sensibleFacing(
  field: Field,
  piece: Piece,
  { at, facings = DIRECTIONS }: Pick<End, "at" | "facings">,
): number {
  const foes = foesOf(field, piece);
  const worry = (foe: Piece) => distanceTo(foe, at) + (isUpright(foe) ? 0 : 0.5);
  let nearest = foes[0];
  for (const foe of foes) if (nearest && worry(foe) < worry(nearest)) nearest = foe;
  const pikeFriend = neighbours(at)
    .map((hex) => figureAt(field, hex))
    .find((there) => piece.pike && there?.pike && there.side === piece.side && there.id !== piece.id);
  if (pikeFriend && !(nearest && worry(nearest) < 2) && facings.includes(pikeFriend.facing))
    return pikeFriend.facing;
  const keepsPair = sameHex(at, piece.at) && pairOf(field, piece) && facings.includes(piece.facing);
  if (keepsPair && !(nearest && worry(nearest) < 2)) return piece.facing;
  if (!nearest) return facings.includes(piece.facing) ? piece.facing : (facings[0] ?? 0);
  const beside = foes.filter((foe) => isUpright(foe) && distanceTo(foe, at) === 1);
  const towards = once((foe: Piece) => directionsTo(at, foe.at));
  const turns = (facing: number, foe: Piece) =>
    Math.min(...towards(foe).map((toward) => Math.min(turned(toward, -facing), turned(facing, -toward))));
  // Each consideration outweighs all that follow it.
  const drawback = (facing: number) =>
    beside.filter((foe) => turns(facing, foe) > 1).length * 8 +
    turns(facing, nearest) * 2 +
    Number(facing !== piece.facing);
  const drawbacks = facings.map(drawback);
  return facings[drawbacks.indexOf(Math.min(...drawbacks))] ?? piece.facing;
}
