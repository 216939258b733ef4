import { type Hex, MAP, MOVE_POINTS, reach, sight, terrainAt } from "../board";
import { enemyOf, pointsLeft } from "../counters";
import { whyNotAct } from "../declare";
import { margin } from "../margin";
import { movesFor } from "../move";
import type { TrackName } from "../schema";
import type { Plan } from "../turn";
import { type Counter, living, type View } from "../view";
import { afterLoss, exactly, type Losses, survived } from "./belief";
import { type Blow, blowFor, rater } from "./blows";
import { rangesFrom, walksFrom } from "./ground";

/** How much a blow expected next turn counts against one dealt now. */
const CAUTION = { tartars: 1, martyrs: 0.3 };
/** Caution fades to nothing by this round, so that two wary sides cannot wait each other out. */
const RECKLESS_ROUND = 24;
/** The weight of the walk to the enemy: enough to break ties towards the enemy, and never to outweigh a blow. */
const PULL = 0.002;
/** Converts alone cannot win, so a Martyr is the better target. */
const MARTYR_WORTH = 1.3;

type Placed = Counter & { hex: Hex };
const placed = (counters: Counter[]) => counters.filter((each): each is Placed => each.hex !== null);
const stunnable = (view: View, { role, stunned }: Counter) =>
  view.shockAndDoubt && role !== "convert" && !stunned;

/** An enemy as the player sees him: his likely points, and how close he can come to each hex next turn. */
function sizeUp(view: View, foe: Placed, losses: Losses) {
  const { vitality = 0, resistance = 0 } = losses[foe.id] ?? {};
  const points = { vitality: survived(vitality), resistance: survived(resistance) };
  const moves = reach(MAP, {
    from: foe.hex,
    points: MOVE_POINTS[foe.role],
    occupied: [],
    terrain: view.terrain,
  });
  const stands = [...moves].flatMap(([hex, { fords }]) => (fords ? [] : hex));
  const rate = () => rater((track) => points[track], stunnable(view, foe));
  const target = {
    ...foe,
    closest: rangesFrom([foe.hex, ...stands]),
    rate: rate(),
    /** Counts on a blow, so that the next man does not waste his on a foe who is likely to fall. */
    expect({ track, loss }: Blow) {
      points[track] = afterLoss(points[track], loss);
      target.rate = rate();
    },
  };
  return target;
}

type Foe = ReturnType<typeof sizeUp>;

function bestBlow(view: View, { role }: Counter, hex: Hex, foes: Foe[]) {
  let best: { foe: Foe; blow: Blow; gain: number } | undefined;
  for (const foe of foes) {
    const blow = blowFor(role, sight(MAP, hex, foe.hex), view.terrain);
    const gain = foe.rate(blow) * (foe.role === "martyr" ? MARTYR_WORTH : 1);
    if (blow && margin(gain, best?.gain ?? 0) > 0) best = { foe, blow, gain };
  }
  return best;
}

/** The harm that a man can expect in each hex, if the enemy shares his blows out evenly. */
function dangerTo(view: View, man: Counter, foes: Foe[], friends: number) {
  const own = (name: TrackName) => {
    const track = man.tracks.find((each) => each.name === name)?.track;
    const left = track && pointsLeft(track);
    return left ? exactly(left) : survived(0);
  };
  const rate = rater(own, stunnable(view, man));
  const active = foes.filter(({ stunned }) => !stunned);
  return (hex: Hex) => {
    let harm = 0;
    for (const { role, closest } of active) {
      const situation = { range: Math.max(1, closest[hex] ?? 1), to: terrainAt(MAP, hex) };
      harm += rate(blowFor(role, situation, view.terrain));
    }
    return harm / friends;
  };
}

/** Chooses the moves and targets of the side in play, from what its player knows and nothing else. */
export function planTurn(view: View, losses: Losses = {}): Plan {
  const plan: Plan = { moves: [], declarations: [] };
  const friends = placed(living(view, view.turn));
  const foes = placed(living(view, enemyOf(view.turn))).map((foe) => sizeUp(view, foe, losses));
  const walk = walksFrom(
    foes.map(({ hex }) => hex),
    view.terrain,
  );
  const wariness = Math.max(0, 1 - view.round / RECKLESS_ROUND);
  let board = view;

  // The nearest men go first, which clears the way for those behind.
  for (const man of friends.toSorted((a, b) => (walk[a.hex] ?? 0) - (walk[b.hex] ?? 0))) {
    const danger = dangerTo(view, man, foes, friends.length);
    const standing = (hex: Hex, forded: boolean): View => ({
      ...board,
      counters: board.counters.map((each) => (each.id === man.id ? { ...each, hex, forded } : each)),
    });
    const moves = movesFor(board, man.id);
    // The marsh a man stands in stops him only if he stays there.
    const able = !whyNotAct({ ...board, terrain: false }, man.id);
    const weigh = (hex: Hex, forded: boolean) => {
      const strike = able && !forded ? bestBlow(view, man, hex, foes) : undefined;
      const fear = wariness * CAUTION[man.side] * danger(hex);
      return { hex, forded, strike, score: (strike?.gain ?? 0) - fear - PULL * (walk[hex] ?? 0) };
    };
    let best = weigh(man.hex, man.forded);
    for (const [hex, { fords }] of moves) {
      const option = weigh(hex, fords);
      if (margin(option.score, best.score) > 0) best = option;
    }

    const { hex, forded, strike } = best;
    if (hex !== man.hex) plan.moves.push({ id: man.id, to: hex });
    board = standing(hex, forded);
    if (!strike) continue;
    plan.declarations.push({ actor: man.id, target: strike.foe.id, action: strike.blow.action });
    strike.foe.expect(strike.blow);
  }
  return plan;
}
