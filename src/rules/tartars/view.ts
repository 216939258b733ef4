import { plays, type Seat } from "../seat";
import type { Hex } from "./board";
import {
  BOTH_SIDES,
  MEN,
  manOf,
  nameOf,
  numberOf,
  type Role,
  roleOf,
  rowIds,
  sideOf,
  stateOf,
  tracksOf,
} from "./counters";
import type { CounterId, CounterNumber, Events, Game, Side, Track, TrackName } from "./schema";
import { resultOf } from "./victory";

/** A row of a status sheet. A Tartar who has changed sides keeps his old row, marked "converted". */
export type Counter = {
  id: CounterId;
  role: Role;
  number: CounterNumber;
  name: string;
  side: Side;
  state: ReturnType<typeof stateOf>;
  stunned: number;
  hex: Hex | null;
  movedFrom: Hex | null;
  forded: boolean;
  /** Where a dead man would stand if he were corrected back into play. */
  fellAt?: Hex;
  /** He is beheaded, and falls when the turn's hits have all been announced. */
  doomed?: true;
  /** Empty when the counter's numbers are hidden. */
  tracks: { name: TrackName; track: Track }[];
};

export type View = ReturnType<typeof viewFor>;

/** The side whose player is looking at the phone. */
export const holder = (game: Game): Side =>
  game.way === "own" || game.way === "app" ? game.mine : game.turn;

/** Whether the game has ended in a way that lays both sheets on the table. */
export const endedInTheOpen = (game: Game) => game.step === "over" && game.endedByHand !== "provisional";

function sees(game: Game, viewer: Side | null, side: string) {
  if (game.way === "own") return side === game.mine && viewer === side;
  return game.way === "open" || endedInTheOpen(game) || (!game.curtain && viewer === side);
}

/** Whether this side's numbers may be on the screen now. */
export const showsSide = (game: Game, side: string) => sees(game, holder(game), side);

function counterFor(game: Game, id: CounterId, shown: boolean): Counter {
  const man = manOf(game, id);
  const state = stateOf(game, id);
  const inPlay = state === "living";
  const held: TrackName[] = state === "converted" ? ["resistance"] : tracksOf(id);
  return {
    id,
    role: roleOf(id),
    number: numberOf(id),
    name: nameOf(id),
    side: sideOf(id),
    state,
    stunned: inPlay ? man.stunned : 0,
    hex: inPlay ? man.hex : null,
    movedFrom: inPlay ? man.movedFrom : null,
    forded: inPlay && man.forded,
    ...(man.dead && state !== "converted" && man.hex !== null && { fellAt: man.hex }),
    ...(inPlay && man.beheaded && { doomed: true }),
    tracks: shown ? held.map((name) => ({ name, track: man[name] })) : [],
  };
}

/** The allow-list behind every view: what the whole table knows, and the numbers of the sides that pass `shown`. */
function viewShowing(game: Game, side: Side | null, shown: (side: Side) => boolean) {
  const shows = { tartars: shown("tartars"), martyrs: shown("martyrs") };
  const showsHandedOver = game.way === "own" ? shows[game.mine] : shows.martyrs;
  const told = ({ shots, falls }: Events): Events => ({
    shots,
    falls: falls.map(({ id, fate, vitality }) => ({ id, fate, vitality: showsHandedOver ? vitality : null })),
  });
  const formerVitality = MEN.flatMap((id) => {
    const track = shows.tartars && game.men[id].formerVitality;
    return track ? { id, track } : [];
  });
  return {
    side,
    shows,
    name: game.name,
    way: game.way,
    mine: game.mine,
    terrain: game.terrain,
    shockAndDoubt: game.shockAndDoubt,
    onScreen: game.onScreen,
    step: game.step,
    round: game.round,
    turn: game.turn,
    curtain: game.curtain,
    ...(game.pair && { paired: true }),
    ...(game.endedByHand && { endedByHand: game.endedByHand }),
    ...(formerVitality.length > 0 && { formerVitality }),
    orders: game.orders,
    thisTurn: told(game.thisTurn),
    lastTurn: told(game.lastTurn),
    counters: rowIds(game).map((id) => counterFor(game, id, shows[sideOf(id)])),
    result: game.step === "over" ? resultOf(game) : "playing",
  };
}

/** All that a side may know at this phone. With no side, what an onlooker may know. */
export const viewFor = (game: Game, side: Side | null) =>
  viewShowing(game, side, (each) => sees(game, side, each));

/** Whether a person keeps this side's sheet in this record, rather than the app or someone with a record of her own. */
export const keptHere = ({ way, mine }: Game, side: Side) =>
  side === mine || way === "pass" || way === "open";

/** What a seat may know. A player has a phone to herself, so the curtain does not hide her sheet from her. */
export function view(game: Game, seat: Seat): View {
  if (seat.role !== "player") return viewFor(game, holder(game));
  const hers = BOTH_SIDES.filter((side) => plays(seat, side) && keptHere(game, side));
  return viewShowing(game, hers[0] ?? null, (side) => hers.includes(side));
}

export const findCounter = (view: View, id: CounterId) => view.counters.find((each) => each.id === id);
export const sheetOf = (view: View, side: Side) => view.counters.filter((each) => each.side === side);
export const living = (view: View, side: Side) =>
  sheetOf(view, side).filter(({ state }) => state === "living");
