import {
  type CounterId,
  type CounterNumber,
  type Game,
  NUMBERS,
  type Side,
  type Tartar,
  type Track,
  type TrackName,
} from "./schema";

export const BOTH_SIDES: readonly Side[] = ["tartars", "martyrs"];
export const SIDE_NAMES = { tartars: "Tartar", martyrs: "Martyr" };

const ROLES = {
  tartar: { letter: "T", title: "Tartar", side: "tartars" },
  martyr: { letter: "M", title: "Martyr", side: "martyrs" },
  convert: { letter: "C", title: "Convert", side: "martyrs" },
} as const;

export type Role = keyof typeof ROLES;

/** A row of a status sheet. A Tartar who has changed sides keeps his old row, marked "converted". */
export type Counter = {
  id: CounterId;
  role: Role;
  number: CounterNumber;
  name: string;
  side: Side;
  state: "living" | "killed" | "beheaded" | "converted";
  /** The numbers that this row holds. */
  tracks: { name: TrackName; track: Track }[];
};

/** Null when the number is unknown. */
export const pointsLeft = ({ start, left }: Track) => left ?? start;
export const pointsInAll = ({ start, left }: Track) => Math.max(start ?? 0, left ?? 0);

const isConverted = (game: Game, number: CounterNumber) =>
  pointsLeft(game.tartars[`T${number}`].resistance) === 0;

function rowOf(game: Game, role: Role, number: CounterNumber): Counter {
  const { letter, title, side } = ROLES[role];
  const tartar = game.tartars[`T${number}`];
  const man = role === "martyr" ? game.martyrs[`M${number}`] : tartar;
  const vitality = { name: "vitality", track: man.vitality } as const;
  const resistance = { name: "resistance", track: tartar.resistance } as const;
  const id: CounterId = `${letter}${number}`;
  const row = { id, role, number, side, name: `${title} ${number}` };
  if (role === "tartar" && isConverted(game, number))
    return { ...row, state: "converted", tracks: [resistance] };
  const death = man.beheaded ? "beheaded" : "killed";
  return {
    ...row,
    state: pointsLeft(man.vitality) === 0 ? death : "living",
    tracks: role === "tartar" ? [vitality, resistance] : [vitality],
  };
}

export const rowsOf = (game: Game, role: Role) =>
  NUMBERS.filter((number) => role !== "convert" || isConverted(game, number)).map((number) =>
    rowOf(game, role, number),
  );

export const sheetOf = (game: Game, side: Side) =>
  side === "tartars" ? rowsOf(game, "tartar") : [...rowsOf(game, "martyr"), ...rowsOf(game, "convert")];

export const findCounter = (game: Game, id: CounterId) =>
  BOTH_SIDES.flatMap((side) => sheetOf(game, side)).find((counter) => counter.id === id);

/** A counter whose numbers are unknown lives until he is known not to. */
export const living = (game: Game, role: Role) =>
  rowsOf(game, role).filter(({ state }) => state === "living");

export const trackOf = (counter: Counter, name: TrackName) =>
  counter.tracks.find((each) => each.name === name)?.track;

/** Changes the man behind a counter: C2 and T2 are the same man. */
export function withMan(game: Game, { role, number }: Counter, change: Partial<Tartar>): Game {
  const [side, id, man] =
    role === "martyr"
      ? (["martyrs", `M${number}`, game.martyrs[`M${number}`]] as const)
      : (["tartars", `T${number}`, game.tartars[`T${number}`]] as const);
  return { ...game, [side]: { ...game[side], [id]: { ...man, ...change } } };
}
