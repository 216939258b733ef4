import { useCallback, useMemo, useRef, useState } from "preact/hooks";
import { capitalise } from "../../../../rules/text";
import { inHandOf } from "../../../../rules/traveller/combat/arms";
import { likelyNeighbors, type Order } from "../../../../rules/traveller/firefight/attacking";
import { rangeAcross } from "../../../../rules/traveller/firefight/bands";
import { LIGHT_NAMES } from "../../../../rules/traveller/firefight/conditions";
import { findFighter, isAble, nameOf } from "../../../../rules/traveller/firefight/fighters";
import {
  isMoveTime,
  sidesStanding,
  targetFor,
  whyIdle,
  yetToAct,
} from "../../../../rules/traveller/firefight/order";
import { type Piece, pieceOf } from "../../../../rules/traveller/firefight/pieces";
import { waitingToPlace } from "../../../../rules/traveller/firefight/rounds";
import type { Fighter } from "../../../../rules/traveller/firefight/schema";
import { rangeName } from "../../../../rules/traveller/ranges";
import { Notes } from "../../../../sheet/Notes";
import { lazy } from "../../../../ui/lazy";
import { Steady } from "../../../../ui/Steady";
import { Trailing } from "../../../../ui/Trailing";
import type { FirefightProps } from "../props";
import { Bands } from "./Bands";
import { Closing, Placing } from "./Between";
import { FighterCard } from "./FighterCard";
import { Go } from "./Go";
import { useMoves } from "./moves";
import { SideButtons } from "./SideButtons";

const Details = lazy(async () => (await import("./Details")).Details);

/** Whom the referee has called on. His side then stays up, and he does until he has used his go. */
type Call = { id: number; side: number; round: number; idle: boolean };

export function Play(props: FirefightProps) {
  const { value: fight, act, edit } = props;
  const [call, setCall] = useState<Call>();
  const [chosen, setChosen] = useState<{ go: string; weapon?: number; wishes: Partial<Order> }>();
  const [moving, setMoving] = useState<string>();
  const [opened, setOpened] = useState<number>();
  const { queue, placer, pieces } = useMemo(
    () => ({
      queue: sidesStanding(fight).length > 1 ? yetToAct(fight) : [],
      placer: waitingToPlace(fight)[0],
      pieces: fight.fighters.map((each) => pieceOf(fight, each)),
    }),
    [fight],
  );
  const live = call?.round === fight.round ? call : undefined;
  const called = findFighter(fight, live?.id);
  const stays = called && isAble(called) && (live?.idle || !whyIdle(fight, called));
  const actor = placer
    ? undefined
    : stays
      ? called
      : (queue.find(({ side }) => side === live?.side) ?? queue[0]);
  const callOn = (fighter: Fighter) =>
    setCall({
      id: fighter.id,
      side: fighter.side,
      round: fight.round,
      idle: Boolean(whyIdle(fight, fighter)),
    });

  // Choices last for one fighter's go, and all but the target for one weapon.
  const go = `${fight.round} ${actor?.id}`;
  const weapon = actor && inHandOf(actor.sheet).at;
  const wishes: Partial<Order> =
    chosen?.go !== go ? {} : chosen.weapon === weapon ? chosen.wishes : { target: chosen.wishes.target };
  const target = actor && (findFighter(fight, wishes.target) ?? targetFor(fight, actor));
  const choose = (change: Partial<Order>) => setChosen({ go, weapon, wishes: { ...wishes, ...change } });
  const aim = (id: number) => choose({ target: id, neighbors: undefined });
  const order = actor &&
    target && {
      ...wishes,
      id: actor.id,
      target: target.id,
      neighbors: wishes.neighbors ?? likelyNeighbors(fight, actor, target, wishes).map(({ id }) => id),
    };
  // Moving lasts for one fighter's go, or for the round when everyone moves first.
  const everyone = moving === `${fight.round}`;
  const mover = everyone || moving === go ? actor : undefined;
  const stopMoving = () => {
    setMoving(undefined);
    if (everyone) setCall(undefined);
  };
  const moves = useMoves(props, stopMoving, everyone, mover, target);

  const tap = useRef((_id: number) => {});
  tap.current = (id) => {
    const fighter = findFighter(fight, id);
    if (!fighter || !actor || fighter === actor || id === wishes.target || !isAble(fighter)) setOpened(id);
    else if (fighter.side !== actor.side && !everyone) aim(id);
    else if (whyIdle(fight, fighter)) setOpened(id);
    else callOn(fighter);
  };
  const onTap = useCallback((id: number) => tap.current(id), []);
  const focus = placer ?? actor;
  const partOf = (id: number): Piece["part"] =>
    id === focus?.id
      ? "up"
      : id === target?.id
        ? "target"
        : order?.neighbors.includes(id)
          ? "neighbour"
          : undefined;
  const rangeAt = (bands: number) => {
    const range = rangeAcross(fight, bands);
    return range ? capitalise(rangeName(range)) : "Escaped";
  };
  const origin = focus ?? fight.fighters.find(isAble) ?? fight.fighters[0];
  const shown = findFighter(fight, opened);
  const close = () => setOpened(undefined);
  const card = (fighter?: Fighter) => {
    const piece = pieces.find(({ id }) => id === fighter?.id);
    return (
      fighter && piece && <FighterCard fight={fight} fighter={fighter} piece={piece} onOpen={setOpened} />
    );
  };
  return (
    <div class="ff-play">
      <div class="ff-sides">
        <SideButtons fight={fight} queue={queue} actor={actor} onCall={callOn} />
        {actor && !moves && isMoveTime(fight) && (
          <button type="button" class="first" onClick={() => setMoving(`${fight.round}`)}>
            Moves first
          </button>
        )}
        {fight.surprise && !fight.surprise.noise && !fight.falling.length && !placer && (
          <button type="button" class="first" onClick={() => act("slipAway", {})}>
            Slip away
          </button>
        )}
      </div>
      <Trailing by={fight}>
        <h2 aria-live="polite">
          {origin && `Range from ${nameOf(origin)}`}
          {fight.light && ` · ${LIGHT_NAMES[fight.light]}`}
        </h2>
        <Bands
          pieces={pieces.map((piece) => ({ ...piece, part: partOf(piece.id) }))}
          from={origin?.band ?? 0}
          rangeAt={rangeAt}
          moves={moves?.moves}
          onMove={moves?.onMove}
          onTap={onTap}
        />
        <div class="ff-cards">
          {card(target)}
          {card(focus)}
        </div>
      </Trailing>
      {!placer && (
        <div class="ff-acts">
          <button type="button" class="quiet" onClick={() => act("endRound", {})}>
            End the round now
          </button>
          <button type="button" class="quiet" onClick={() => act("endFight", {})}>
            End the fight now
          </button>
        </div>
      )}
      <Steady by={[fight.notes, edit]}>
        <Notes value={fight} edit={edit} about="fight" />
      </Steady>
      {placer ? (
        <Placing {...props} fighter={placer} />
      ) : moves ? (
        moves.panel
      ) : order ? (
        <Go
          {...props}
          actor={actor}
          target={target}
          order={order}
          onOrder={choose}
          onMove={() => setMoving(go)}
          onSkip={() => setCall(undefined)}
        />
      ) : (
        <Closing {...props} />
      )}
      {shown && (
        <Details
          {...props}
          fighter={shown}
          actor={actor}
          onAim={() => {
            close();
            aim(shown.id);
          }}
          onCall={() => {
            close();
            callOn(shown);
          }}
          onClose={close}
        />
      )}
    </div>
  );
}
