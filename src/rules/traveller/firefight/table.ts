// A firefight as the seats of a live table see it, and hear of it.

import { isFirst, plays, type Seat } from "../../seat";
import { sourcesOf } from "../../sides";
import { inSeenNames } from "../../telling";
import { capitalise } from "../../text";
import { formatWounds } from "../character/wounds";
import { inHandOf, wornBy } from "../combat/arms";
import { rangeName } from "../ranges";
import { newPsion, type Psion } from "../schema";
import { areTouching, rangeAcross } from "./bands";
import { lookOf, nameOf } from "./fighters";
import { join } from "./joining";
import { nextOf } from "./offers";
import { whyIdle } from "./order";
import { heldBy, pieceOf } from "./pieces";
import { type Firefight, isForeseen } from "./schema";
import type { TableView } from "./tableSchema";
import { seenFighters } from "./view";

type Seen = ReturnType<typeof seenFighters>;

/** A stun and a trance would each give away a psion. */
const plainly = (said: string) => said.replace(/ is (stunned|in a trance)/g, " is unconscious");

/** The fight as a seat may know it: only those in sight, by their seen names, and no mind but her own. */
function knownTo(fight: Firefight, seat: Seat): Firefight {
  const { rating, talents, artificialShield, devices } = newPsion();
  const fighters = seenFighters(fight).map(({ name, fighter }) => ({
    ...fighter,
    sheet: {
      ...fighter.sheet,
      name,
      ...(!plays(seat, fighter.id) && { rating, talents, artificialShield, devices }),
    },
  }));
  return { ...fight, fighters, falling: fight.falling.filter(isForeseen) };
}

function piecesOf(fight: Firefight, seen: Seen, seat: Seat): TableView["pieces"] {
  const sides = [...new Set(fight.fighters.map(({ side }) => side))];
  return fight.fighters.map((fighter, at) => {
    const { sheet } = fighter;
    const { health, charge, out, falling, ...piece } = pieceOf(fight, fighter);
    const own = plays(seat, fighter.id);
    const about = [
      own ? formatWounds(sheet) : `${seen[at]?.side} · ${lookOf(fighter)}`,
      own ? heldBy(fight, fighter) : inHandOf(sheet).name,
      wornBy(sheet)?.name,
      charge !== undefined && "shield belt",
    ];
    return {
      ...piece,
      id: at + 1,
      side: sides.indexOf(fighter.side),
      huddle: fight.fighters.findIndex((each) => areTouching(each, fighter)) + 1 || undefined,
      out: out && lookOf(fighter),
      about: about.filter(Boolean).join(" · "),
      own,
      ...(own && { health, charge, falling }),
    };
  });
}

export function tableView(whole: Firefight, seat: Seat): TableView {
  const fight = knownTo(whole, seat);
  const { round, ended, landed, light } = fight;
  const hers = fight.fighters.filter(({ id }) => round && !ended && plays(seat, id));
  const wounded = hers.filter(({ sheet }) => sheet.unplaced.length);
  const ready = wounded[0]
    ? wounded
    : hers.filter((each) => !landed && !each.turned && !whyIdle(fight, each));
  const next = ready.find(({ id }) => isFirst(seat, id)) ?? ready[0];
  const ranges = [];
  for (let range = rangeAcross(fight, 0); range; range = rangeAcross(fight, ranges.length))
    ranges.push(capitalise(rangeName(range)));
  const stage = [`Round ${round}`, light, landed && "wounds are being placed"].filter(Boolean).join(" · ");
  return {
    stage: ended ? "The fight is over" : round ? stage : "The fight has yet to begin",
    pieces: piecesOf(fight, seenFighters(whole), seat),
    ranges,
    next: next && nextOf(fight, next, ready),
  };
}

/** The count of those in sight is part of it, since one who leaves passes his number and name to the next. */
export const momentOf = (fight: Firefight) => `${fight.round} ${fight.ended} ${seenFighters(fight).length}`;

/** A line about one out of sight is told only if he attacks one in sight. Counts, and numbers that are another's, are cut. */
export function tell(fight: Firefight, said: string, seat: Seat) {
  const seen = seenFighters(fight);
  const told = inSeenNames(fight, seen, nameOf, said);
  if (!told || /Someone(?! (hits|misses) )|An unseen side|\d more joined/.test(told)) return undefined;
  const other = seen.find(({ name, fighter }) => told.startsWith(`${name}: `) && !plays(seat, fighter.id));
  if (other && /\d/.test(told.slice(other.name.length))) return other.name;
  return plainly(told)
    .replace(/^(To hit.*): \S+\+/, "$1")
    .replace(/shield of \d+/, "shield")
    .replace(/: \d+ attack$/, " attack")
    .replace(/^\d+ move together/, "Several move together");
}

/** A player's character joins the first side, which is the party's. */
export const admit = (fight: Firefight, { id, value }: { id: string; value: Psion }) =>
  fight.ended || sourcesOf(fight).includes(id)
    ? undefined
    : join(fight, fight.sides[0]?.id ?? 0, [{ id, value }]);
