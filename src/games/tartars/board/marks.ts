import { type Hex, hexName, MAP, type Move, terrainAt } from "../../../rules/tartars/board";
import type { CounterLook } from "./CounterArt";

export type BoardCounter = CounterLook & { hex: Hex };
export type BoardArrow = { from: Hex; to: Hex; kind: "move" | "attack" | "preach" };

/** All that lies on the map. */
export type Marks = {
  counters: readonly BoardCounter[];
  /** When the terrain rules are off, the terrain is faded and goes unannounced. */
  terrain: boolean;
  selected?: string | null;
  reachable?: ReadonlyMap<Hex, Move>;
  /** A label is a few characters, such as "7+". */
  targets?: readonly { id: string; label?: string }[];
  arrows?: readonly BoardArrow[];
};

export const hexOf = ({ counters }: Marks, id?: string | null) =>
  counters.find((each) => each.id === id)?.hex;

export const targetHexes = (marks: Marks) => marks.targets?.flatMap(({ id }) => hexOf(marks, id) ?? []) ?? [];

const NAMES: Record<string, string> = { T: "Tartar", M: "Martyr", C: "Convert" };

/** A hex in the few words that fit beside the map's title. The map itself shows the rest. */
export const inBrief = ({ counters, terrain }: Marks, hex: Hex) =>
  [`Hex ${hexName(MAP, hex)}`, terrain && terrainAt(MAP, hex), counters.find((each) => each.hex === hex)?.id]
    .filter(Boolean)
    .join(", ");

/** A hex in words, for those who cannot see it. */
export function inWords(marks: Marks, hex: Hex): string {
  const { id, moved, shaken } = marks.counters.find((each) => each.hex === hex) ?? {};
  const move = marks.reachable?.get(hex);
  const target = marks.targets?.find((each) => each.id === id);
  const onBank = MAP.neighbours[hex]?.some((next) => MAP.bank[next] !== MAP.bank[hex]);
  return [
    `Hex ${hexName(MAP, hex)}`,
    marks.terrain && terrainAt(MAP, hex),
    marks.terrain && onBank && "by the stream",
    id && `${NAMES[id.charAt(0)]} ${id.slice(1)}`,
    id && id === marks.selected && "selected",
    moved && "moved",
    shaken && (id?.startsWith("M") ? "shocked" : "in doubt"),
    target && `target ${target.label ?? ""}`.trim(),
    move && (move.fords ? "reached by fording" : `in reach for ${move.cost}`),
  ]
    .filter(Boolean)
    .join(", ");
}
