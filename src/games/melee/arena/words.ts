import { distanceTo } from "../../../rules/melee/arena/field";
import { type Hex, sameHex } from "../../../rules/melee/arena/hexes";
import { pointHexes } from "../../../rules/melee/arena/positions";
import { COMPASS } from "../../../rules/melee/fight/schema";
import { plural } from "../../../rules/text";
import type { Placed } from "./geometry";
import type { Marks } from "./marks";

const listed = (...words: unknown[]) => words.filter(Boolean).join(", ");

const figureInWords = ({ selected, target }: Marks, { piece, face }: Placed) =>
  listed(
    face.name,
    face.note,
    piece.id === selected && "selected",
    piece.id === target && "targeted",
    face.label && `in reach: ${face.label}`,
    piece.posture !== "standing" && piece.posture,
    piece.rides !== undefined && "riding",
    piece.posture !== "body" && `facing ${COMPASS[piece.facing]}`,
    face.st && `ST ${face.left} of ${face.st}`,
    piece.choked ? "choked up" : piece.extension && `extension ${piece.extension}`,
    face.unrevealed && "unrevealed",
    face.done && "done",
  );

/** A hex in words, for those who cannot see it. The figure that Enter would pick comes first. */
export function inWords(marks: Marks, placed: readonly Placed[], hex: Hex, first?: Placed) {
  const isHere = (other: Hex) => sameHex(other, hex);
  const others = placed.filter((each) => each !== first && !distanceTo(each.piece, hex));
  const selected = placed.find(({ piece }) => piece.id === marks.selected);
  const away = selected && distanceTo(selected.piece, hex);
  const pikes = placed.filter(({ piece }) => piece.extension && pointHexes(marks.field, piece).some(isHere));
  return [
    ...(first ? [first, ...others] : others).map((each) => figureInWords(marks, each)),
    listed(
      `Hex ${hex.join(" ")}`,
      marks.shades?.find(({ hexes }) => hexes.some(isHere))?.name,
      away && `${away} from ${selected.face.name}`,
      pikes.length && `under ${plural(pikes.length, "point")}`,
      ...(marks.lying ?? []).map(({ at, name }) => isHere(at) && `${name} on the ground`),
    ),
  ].join(". ");
}
