// The search for every way that a figure can walk.
import type { Spot } from "../fight/schema";
import {
  distanceTo,
  type Field,
  figureAt,
  foesOf,
  hasBody,
  hexesOf,
  isInside,
  once,
  type Piece,
  without,
} from "./field";
import { DIRECTIONS, type Hex, keyOf, neighbours, sameHex, step, turned } from "./hexes";
import { engages, type Threat, threatsAt, threatsTo } from "./positions";

const BODY_COST = 3;
/** The steps in one direction that a charge takes under the legacy rules. */
export const RUN = 3;

export type Mover = {
  ma: number;
  /** Whether a straight run up matters to him, as it does to a pole weapon under the legacy rules. */
  needsRun?: boolean;
  /** For an elephant: whether these foes are weak enough to step onto. */
  tramples?: (foes: readonly Piece[]) => boolean;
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

export type Search = {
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
export function walks(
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
