import type { CounterId, CounterNumber, Game, Man, ManId, Side, Track, TrackName } from "./schema";

export const BOTH_SIDES: readonly Side[] = ["tartars", "martyrs"];
export const SIDE_NAMES = { tartars: "Tartar", martyrs: "Martyr" };
export const UNKNOWN: Track = { start: null, left: null };

export type Role = "tartar" | "martyr" | "convert";
const TITLES = { tartar: "Tartar", martyr: "Martyr", convert: "Convert" };

export const enemyOf = (side: Side): Side => (side === "tartars" ? "martyrs" : "tartars");
export const roleOf = (id: CounterId): Role =>
  id[0] === "T" ? "tartar" : id[0] === "M" ? "martyr" : "convert";
export const sideOf = (id: CounterId): Side => (id[0] === "T" ? "tartars" : "martyrs");
export const numberOf = (id: CounterId) => Number(id[1]) as CounterNumber;
export const nameOf = (id: CounterId) => `${TITLES[roleOf(id)]} ${id[1]}`;
export const convertId = (id: CounterId): CounterId => `C${numberOf(id)}`;
export const tracksOf = (id: CounterId): TrackName[] =>
  id[0] === "T" ? ["vitality", "resistance"] : ["vitality"];

/** Null when the number is unknown. */
export const pointsLeft = ({ start, left }: Track) => left ?? start;
export const pointsInAll = ({ start, left }: Track) => Math.max(start ?? 0, left ?? 0);

const manId = (id: CounterId) => (id[0] === "C" ? `T${id[1]}` : id) as ManId;
export const manOf = (game: Game, id: CounterId) => game.men[manId(id)];

export const withMan = (game: Game, id: CounterId, change: Partial<Man>): Game => ({
  ...game,
  men: { ...game.men, [manId(id)]: { ...manOf(game, id), ...change } },
});

export const MEN: readonly ManId[] = ["T1", "T2", "T3", "T4", "T5", "M1", "M2", "M3", "M4", "M5"];

/** Every row of the two sheets. A Tartar who has changed sides has two. */
export const rowIds = (game: Game): CounterId[] => [
  ...MEN,
  ...MEN.filter((id) => game.men[id].converted).map(convertId),
];

export function stateOf(game: Game, id: CounterId) {
  const { converted, dead, beheaded } = manOf(game, id);
  if (converted && id[0] === "T") return "converted";
  if (!dead) return "living";
  return beheaded ? "beheaded" : "killed";
}

/** Whether this is a convert who changed sides in the present turn, and so has yet to move or act. */
export const justConverted = ({ thisTurn }: Pick<Game, "thisTurn">, id: CounterId) =>
  thisTurn.falls.some((fall) => fall.fate === "converted" && convertId(fall.id) === id);

export const livingIds = (game: Game) => rowIds(game).filter((id) => stateOf(game, id) === "living");
