import * as z from "zod/mini";
import { MAX_NAME } from "./fields";
import { Refusal } from "./report";

/** What the fights of every game have in common. */
export type Sided = {
  sides: { id: number; name: string }[];
  fighters: { id: number; side: number; revealed: boolean; source?: { id: string } }[];
  nextId: number;
};

/** What every fight's schema checks. `noun` is what the game calls a fighter. */
export const rosterChecks = (noun: string) => [
  z.refine<Sided>(({ sides, fighters, nextId }) => {
    const ids = [...sides, ...fighters].map(({ id }) => id);
    return new Set(ids).size === ids.length && Math.max(...ids) < nextId;
  }, `Every side and ${noun} needs its own id.`),
  z.refine<Sided>(
    ({ sides, fighters }) => fighters.every(({ side }) => sides.some(({ id }) => id === side)),
    `Every ${noun} must be on one of the sides.`,
  ),
];

export const findFighter = <F extends { id: number }>({ fighters }: { fighters: F[] }, id?: number) =>
  fighters.find((each) => each.id === id);

/** The others keep their identity, so that their counters are not drawn again. */
export const amend = <T extends Sided>(fight: T, id: number, change: Partial<T["fighters"][number]>): T => ({
  ...fight,
  fighters: fight.fighters.map((each) => (each.id === id ? { ...each, ...change } : each)),
});

export function sideName({ sides }: Pick<Sided, "sides">, side: number) {
  const at = sides.findIndex(({ id }) => id === side);
  return sides[at]?.name.trim() || `Side ${at + 1}`;
}

export const membersOf = <F extends { side: number }>({ fighters }: { fighters: F[] }, side: number) =>
  fighters.filter((each) => each.side === side);

export function withNewSide<T extends Sided>(fight: T, most: number): T {
  if (fight.sides.length >= most) throw new Refusal(`A fight holds ${most} sides.`);
  return { ...fight, sides: [...fight.sides, { id: fight.nextId, name: "" }], nextId: fight.nextId + 1 };
}

export const amendSide = <T extends Sided>(fight: T, id: number, change: Partial<T["sides"][number]>): T => ({
  ...fight,
  sides: fight.sides.map((side) => (side.id === id ? { ...side, ...change } : side)),
});

export const renameSide = <T extends Sided>(fight: T, id: number, name: string) =>
  amendSide<Sided>(fight, id, { name }) as T;

export function removeSide<T extends Sided>(fight: T, side: number): T {
  if (fight.sides.length <= 2) throw new Refusal("A fight needs two sides.");
  return {
    ...fight,
    sides: fight.sides.filter(({ id }) => id !== side),
    fighters: fight.fighters.filter((each) => each.side !== side),
  };
}

/** A name without its number. */
export const stemOf = (name: string) => name.replace(/ \d+$/, "");

/** The number that ends a name, for its counter. */
export const numberIn = (name: string) => / (\d\d?)$/.exec(name)?.[1];

/** The name itself if it is free and need not be numbered, or else the first free number after it. */
export function freeName(taken: readonly string[], name: string, numbered: boolean) {
  if (!numbered && !taken.includes(name)) return name;
  const stem = stemOf(name).slice(0, MAX_NAME - 3);
  let nth = numbered ? 1 : 2;
  while (taken.includes(`${stem} ${nth}`)) nth++;
  return `${stem} ${nth}`;
}

/** The ids of the records that its fighters were copied from. */
export const sourcesOf = ({ fighters }: Sided) => [
  ...new Set(fighters.flatMap(({ source }) => source?.id ?? [])),
];

export const withSources = <T extends Sided>(fight: T, idFor: (id: string) => string): T => ({
  ...fight,
  fighters: fight.fighters.map((each) =>
    each.source ? { ...each, source: { ...each.source, id: idFor(each.source.id) } } : each,
  ),
});
