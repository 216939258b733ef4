import { headed, Refusal, type Report, report } from "../../report";
import { freeName, removeSide } from "../../sides";
import { sourceHidden } from "../../sight";
import { listOf } from "../../text";
import { isDead } from "../character/condition";
import type { Psion } from "../schema";
import { amend, fighterOf, membersOf, nameOf, shownSideName, withFighter, withoutFighter } from "./fighters";
import { OPENING_BANDS } from "./opening";
import { type Firefight, MAX_BAND, MAX_FIGHTERS } from "./schema";

/** With an `id` he is a stored character. One without was made on the spot, and is numbered. */
export type Arrival = { value: Psion; id?: string; hidden?: boolean; player?: boolean };

function enter(fight: Firefight, side: number, { value, id, hidden, player = Boolean(id) }: Arrival) {
  const who = (!hidden && value.name.trim()) || "That character";
  if (id && fight.fighters.some(({ source }) => source?.id === id))
    throw new Refusal(`${who} is already in this fight.`);
  if (isDead(value)) throw new Refusal(`${who} is dead.`);
  if (value.unplaced.length) throw new Refusal(`${who} has wounds to place on the sheet first.`);
  const name = freeName(fight.fighters.map(nameOf), value.name.trim() || "A fighter", !id);
  let after = withFighter(fight, side, { ...value, name }, { player, ...(id && { source: { id } }) });
  if (fight.round && !membersOf(fight, side).length) {
    const band = Math.max(0, ...fight.fighters.map((each) => each.band)) + OPENING_BANDS.medium;
    after = amend(after, fight.nextId, { band: Math.min(MAX_BAND, band) });
  }
  const isFirst = id && !fight.round && !fight.fighters.some(({ source }) => source);
  if (isFirst && !Object.keys(fight.house).length) after = { ...after, house: value.combatHouse ?? {} };
  return id && hidden ? sourceHidden(after, id) : after;
}

export function mustHaveRoom({ ended, fighters }: Firefight, count: number) {
  if (ended) throw new Refusal("The fight has ended.");
  const room = MAX_FIGHTERS - fighters.length;
  if (count > room)
    throw new Refusal(
      `A firefight holds ${MAX_FIGHTERS}, and has room for ${room || "no"} more. Nobody was added.`,
    );
}

/** All of them join, or none. A fight with no house rules takes those of its first stored character. */
export function join(fight: Firefight, side: number, arrivals: readonly Arrival[]): Report<Firefight> {
  mustHaveRoom(fight, arrivals.length);
  const after = arrivals.reduce((so, each) => enter(so, side, each), fight);
  const names = after.fighters
    .slice(fight.fighters.length)
    .filter(({ revealed }) => revealed)
    .map(nameOf);
  const who = (names.length > 2 ? `${names[0]} and ${names.length - 1} more` : listOf(names)) || "Someone";
  const joined = `${who} joined`;
  return headed(
    report(after, `${joined}: ${shownSideName(after, side)}.`),
    joined,
    shownSideName(after, side),
  );
}

/** The round closes with the last wound placed, so nobody who holds it open can leave. */
export function removeFighter(fight: Firefight, id: number) {
  if (fighterOf(fight, id).sheet.unplaced.length && fight.landed)
    throw new Refusal("Place the waiting wounds first.");
  return withoutFighter(fight, id);
}

export function disband(fight: Firefight, side: number): Firefight {
  const emptied = membersOf(fight, side).reduce((so, { id }) => removeFighter(so, id), fight);
  const { surprise, ...rest } = removeSide(emptied, side);
  return surprise && surprise.side !== side ? { ...rest, surprise } : rest;
}
