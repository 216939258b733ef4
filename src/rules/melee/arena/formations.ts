// Places a whole side at once.
import { Refusal, type Report, report } from "../../report";
import { plural } from "../../text";
import { makeReady, slotsOf } from "../carried";
import { amend, fighterAt } from "../fight/fighters";
import type { Fight } from "../fight/schema";
import { membersOf, sideName } from "../fight/sides";
import { joinPair } from "../reach";
import type { Figure } from "../schema";
import { type Block, spotsFor } from "./blocks";
import { fieldOf, isAfoot, type Piece } from "./field";
import { withRanksDressed } from "./ranks";
import { onMap, pieceIn } from "./settle";

export const FORMATIONS = ["line", "phalanx", "pairs"] as const;
export type Formation = (typeof FORMATIONS)[number];

/** The shapes that would do, best first, for a fight in which the men have readied what they need. */
type Plan = { fight: Fight; shapes: Block[][] };

/** Deals men into files, front rank first, with the last rank's men in the middle. */
function block(men: Piece[], files: number, gap = 0): Block {
  const places = men.map((piece, at) => {
    const rank = Math.floor(at / files);
    const missing = Math.max(0, (rank + 1) * files - men.length);
    return { piece, rank, file: (at % files) + Math.floor(missing / 2) };
  });
  return { places, width: files + gap };
}

const alone = (piece: Piece): Block =>
  piece.big ? { places: [{ piece, file: 1, rank: 0 }], width: 3, wing: true } : block([piece], 1);

/** Those who have no part in a formation stand on its wings, the elephants outermost. */
const wings = (pieces: Piece[]) =>
  pieces.toSorted((a, b) => Number(a.big) - Number(b.big)).map((piece) => ({ ...alone(piece), wing: true }));

const line = (fight: Fight, pieces: Piece[]): Plan => ({
  fight,
  shapes: [[...pieces.filter(({ big }) => !big).map(alone), ...wings(pieces.filter(({ big }) => big))]],
});

/** Left to itself it is as deep as its pikes reach and at least two wide, or deeper if it must be to fit. */
function phalanx(fight: Fight, pieces: Piece[], depth?: number): Plan {
  // The longest pikes go to the back.
  const men = pieces.filter(({ pike }) => pike).sort((a, b) => a.reach - b.reach);
  if (men.length < 2) throw new Refusal("A phalanx takes two men with a pike ready, such as hoplites.");
  const usual = Math.min((men.at(-1)?.reach ?? 0) + 1, Math.floor(men.length / 2));
  const widest = Math.ceil(men.length / (depth ?? usual));
  const rest = wings(pieces.filter(({ pike }) => !pike));
  return {
    fight: men.reduce((so, { id }) => withFigureAs(so, id, { posture: "standing" }), fight),
    shapes: Array.from({ length: depth ? 1 : widest }, (_, less) => [block(men, widest - less), ...rest]),
  };
}

const withFigureAs = (fight: Fight, id: number, change: Partial<Figure>) =>
  amend(fight, id, { figure: { ...fighterAt(fight, id).figure, ...change } });

/** The figure with what he needs for this part in an Assyrian pair made ready, if he carries it. */
function kitted(fight: Fight, id: number, part: Piece["pairs"]): Figure | undefined {
  const { figure } = fighterAt(fight, id);
  const readied = slotsOf(figure).flatMap((slot) =>
    slot.broken || slot.lost ? [] : makeReady(figure, slot),
  );
  return [figure, ...readied].find((each) => pieceIn(withFigureAs(fight, id, each), id).pairs === part);
}

/** Pike-and-bow pairs of those who have the kit, and the others two abreast. A hex lies between the pairs. */
function pairs(before: Fight, pieces: Piece[]): Plan {
  const men = pieces.filter(({ big }) => !big);
  if (men.length < 2) throw new Refusal("A pair takes two figures on foot or on horseback.");
  const kits = men.map((piece) => ({
    piece,
    pikeman: kitted(before, piece.id, "pikeman"),
    archer: kitted(before, piece.id, "archer"),
  }));
  // Those who can play only one part are taken first, so that the most pairs are made.
  const free = new Set(
    kits.toSorted((a, b) => Number(Boolean(a.pikeman && a.archer)) - Number(Boolean(b.pikeman && b.archer))),
  );
  let fight = before;
  const blocks: Block[] = [];
  for (const front of free) {
    const behind = [...free].find((each) => each !== front && each.archer);
    if (!front.pikeman || !behind?.archer) continue;
    fight = withFigureAs(fight, front.piece.id, joinPair(front.pikeman, "pikeman"));
    fight = withFigureAs(fight, behind.piece.id, behind.archer);
    blocks.push(block([front.piece, behind.piece], 1, 1));
    free.delete(front);
    free.delete(behind);
  }
  const rest = kits.filter((each) => free.has(each)).map(({ piece }) => piece);
  const wing = blocks.length > 0;
  while (rest.length) blocks.push({ ...block(rest.splice(0, 2), 2, 1), wing });
  return { fight, shapes: [[...blocks, ...wings(pieces.filter(({ big }) => big))]] };
}

function inWords(fight: Fight, side: number, formation: Formation) {
  const figures = membersOf(fight, side).map(({ figure }) => figure);
  const ranks = figures.flatMap(({ phalanx, rank }) => (phalanx ? rank : []));
  const paired = figures.filter(({ pair }) => pair === "pikeman").length;
  return {
    line: "a line",
    phalanx: `a phalanx, ${ranks.filter((rank) => rank === 1).length} wide and ${Math.max(...ranks)} deep`,
    pairs: paired ? plural(paired, "pike-and-bow pair") : "pairs",
  }[formation];
}

/** Forms a side up at its own end of the arena. No other side is moved. `depth` is a phalanx's. */
export function formUp(value: Fight, side: number, formation: Formation, depth?: number): Report<Fight> {
  if (value.turn) throw new Refusal("The fight has begun, so figures are moved one by one.");
  const placed = onMap(value);
  const name = sideName(placed, side);
  const pieces = fieldOf(placed).pieces.filter((each) => each.side === side && isAfoot(each));
  if (!pieces.length) throw new Refusal("That side has no one to form up.");
  const loose = pieces.reduce(
    (so, { id }) => withFigureAs(so, id, { ...joinPair(fighterAt(so, id).figure, "none"), extension: 0 }),
    placed,
  );
  const { fight, shapes } = { line, phalanx, pairs }[formation](loose, pieces, depth);
  const spots = spotsFor(placed, side, shapes);
  if (!spots)
    throw new Refusal(`${name} has no room to form up so. Make the arena larger, or move others aside.`);
  const fighters = fight.fighters.map((each) => ({ ...each, spot: spots.get(each.id) ?? each.spot }));
  const after = withRanksDressed({ ...fight, fighters }, side);
  return report(after, `${name} formed ${inWords(after, side, formation)}.`);
}
