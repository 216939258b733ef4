import { type Line, type Report, report } from "../../report";
import { amend, fighterAt } from "../fight/fighters";
import { nameOf } from "../fight/joining";
import type { Fight } from "../fight/schema";
import { foeClosesIn } from "../reach";
import { fieldOf, isUpright, type Piece } from "./field";
import { closedInOn, isBesideFoe } from "./positions";
import { pieceIn } from "./settle";

/**
 * Arms the choke-up of each bearer whom these figures have come next to. One of them who is now next to a foe
 * brings his own pike in, unless he was `pushed` there: then it is choked up too.
 */
export function armChokeUps(
  fight: Fight,
  ids: readonly number[],
  pushed: readonly number[] = [],
): Report<Fight> {
  const field = fieldOf(fight);
  const bearers = new Set<Piece>();
  let after = fight;
  for (const id of [...ids, ...pushed]) {
    const piece = pieceIn(fight, id);
    for (const bearer of closedInOn(field, piece)) bearers.add(bearer);
    if (!piece.extension || piece.choked || !isBesideFoe(field, piece)) continue;
    if (pushed.includes(id)) bearers.add(piece);
    else after = amend(after, id, { figure: { ...fighterAt(after, id).figure, extension: 0 } });
  }
  const log: Line[] = [];
  for (const { id } of bearers) {
    const bearer = fighterAt(after, id);
    if (!bearer.figure.extension || !isUpright(pieceIn(fight, id))) continue;
    const closed = foeClosesIn(bearer.figure);
    after = amend(after, id, { figure: closed.after });
    log.push(`${nameOf(bearer)} chokes up. ${closed.detail}.`);
  }
  return report(after, ...log);
}
