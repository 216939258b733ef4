import { type Hex, hexNamed, makeMap, type Terrain } from "./hexes";
import { STARTS } from "./starts";

const KEY: Record<string, Terrain> = {
  ".": "clear",
  W: "woods",
  H: "hill",
  r: "road",
  B: "bridge",
  m: "marsh",
  L: "lake",
};

const PICTURE = `
W W . . . . r . . . . . W
 W . . . . . r . . . . W W
. . . H . . . r . . . . W
 . . H H . . . r . . . . .
. . . H . . . . r . L L .
 . . . . . W . r . L L L .
W W . . . W W r . . L m .
 W W . . . W r . . . m m .
W W W . . . r . H . . m .
 . W . . . r . . . . . . .
. . . . . B . . . . . W W
 . m . . . r . . W W . W .
m m . . . . r . W W W . .
 m . . H . r . . W W . . .
. . . H H r . . . . . . .
 . . . . r . W . . . H H .
. W W . r . W W . . H H .
 W W W . r . W . . . . . .
. W W . . r . . . W . . .
 . . . . . r . . W W . m L
H . . . . . r . . . . m L
 H H . . . . r . . . m L L`;

/** For each column, the hexes north of the stream. */
const NORTH_ROWS = [13, 13, 12, 12, 12, 11, 11, 11, 10, 10, 9, 9, 9];

function fail(problem: string): never {
  throw new Error(`The map has no ${problem}.`);
}

const land = makeMap(
  PICTURE.trim()
    .split("\n")
    .map((row) =>
      row
        .trim()
        .split(" ")
        .map((mark) => KEY[mark] ?? fail(`terrain marked "${mark}"`)),
    ),
  NORTH_ROWS,
);

const named = (names: string[]): readonly Hex[] =>
  names.map((name) => hexNamed(land, name) ?? fail(`hex ${name}`));

/** Our own map: the magazine's is lost. */
export const MAP = { ...land, starts: { tartars: named(STARTS.tartars), martyrs: named(STARTS.martyrs) } };
