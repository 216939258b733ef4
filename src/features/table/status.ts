import type { LinkState } from "../../table/link";
import type { Guest } from "./guest/guest";
import type { SeatValue } from "./guest/schema";
import type { Host } from "./host/host";
import type { Place, Table } from "./host/schema";
import type { Held } from "./records";

export type Status = { state: LinkState; text: string };

const OTHER_PHONE = "Waiting for opponent";

export function seatStatus({ record, link, sheet, ended }: Guest): Status {
  const { letter, via } = record.value.value as SeatValue;
  const state = link.state.value;
  if (letter?.removed) return { state: "cut off", text: "Removed from the table" };
  if (ended.value) return { state: "cut off", text: "Not at the table" };
  if (via.type === "codes") return { state, text: "By turn codes" };
  if (state === "cut off") return { state, text: "Cut off" };
  if (state === "joined" && letter && !letter.stalled) return { state, text: "Joined" };
  // Only a letter tells whether a referee or an opponent has invited her.
  const paired = sheet.value?.rules?.pair || letter?.announced;
  return { state: "waiting", text: paired ? OTHER_PHONE : letter ? "Waiting for the referee" : "Waiting" };
}

/** How one seat stands, for the owner. */
export function placeStatus({ lines }: Host, { room, role, via }: Place): Status {
  const state = lines.value.get(room)?.channel.link.state.value ?? "waiting";
  if (role && via.type === "codes") return { state: "waiting", text: "By turn codes" };
  if (state === "cut off" && (role || via.type === "relay")) return { state, text: "Cut off" };
  return role && state === "joined"
    ? { state, text: "Joined" }
    : { state: "waiting", text: role ? "Waiting" : "Free" };
}

export function hostStatus(host: Host): Status | undefined {
  const { seats } = host.record.value.value as Table;
  if (seats[0]?.via.type === "codes") return { state: "waiting", text: "By turn codes" };
  const taken = seats.filter(({ role }) => role);
  const all = (taken.length ? taken : seats).map((place) => placeStatus(host, place));
  const joined = all.filter(({ state }) => state === "joined").length;
  const paired = taken.length && host.home.value?.rules?.pair;
  if (joined) return { state: "joined", text: paired ? "Joined" : `${joined} at the table` };
  const waiting = all.find(({ state }) => state === "waiting");
  return waiting ? { ...waiting, text: paired ? OTHER_PHONE : "Waiting for players" } : all[0];
}

/** The changes to a mirror that its player's phone has yet to take, in words. */
export function pendingOn(sheet: Held | undefined) {
  const count = sheet?.record.stored.value.row.owed?.waiting.length;
  return count ? `${count} pending` : undefined;
}
