import { type Line, type Report, report } from "../../report";
import { amend, fighterAt } from "../fight/fighters";
import { nameOf } from "../fight/joining";
import type { Fight } from "../fight/schema";
import { foeClosesIn } from "../reach";
import { fieldOf } from "./field";
import { closedInOn, isBesideFoe } from "./positions";
import { pieceIn } from "./settle";

/** Arms the choke-up of each bearer that these pieces have come next to, and of any of them that a foe is now next to. */
export function armChokeUps(fight: Fight, ids: readonly number[]): Report<Fight> {
  const field = fieldOf(fight);
  const bearers = ids.flatMap((id) => {
    const piece = pieceIn(fight, id);
    return [
      ...closedInOn(field, piece),
      ...(piece.extension && !piece.choked && isBesideFoe(field, piece) ? [piece] : []),
    ];
  });
  let after = fight;
  const log: Line[] = [];
  for (const id of new Set(bearers.map((each) => each.id))) {
    const bearer = fighterAt(after, id);
    const closed = foeClosesIn(bearer.figure);
    after = amend(after, id, { figure: closed.after });
    log.push(`${nameOf(bearer)} chokes up. ${closed.detail}.`);
  }
  return report(after, ...log);
}
