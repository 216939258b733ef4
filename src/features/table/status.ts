import type { LinkState } from "../../table/link";
import type { Guest } from "./guest/guest";
import type { SeatValue } from "./guest/schema";
import type { Host } from "./host/host";
import type { Table } from "./host/schema";

export type Status = { state: LinkState; text: string };

export function seatStatus({ record, link }: Guest): Status {
  const { letter } = record.value.value as SeatValue;
  const state = link.state.value;
  if (letter?.removed) return { state: "cut off", text: "Removed from the table" };
  if (state === "cut off") return { state, text: "Cut off" };
  return state === "joined" && letter && !letter.stalled
    ? { state, text: "Joined" }
    : { state: "waiting", text: "Waiting for the referee" };
}

export function hostStatus({ record, lines }: Host): Status | undefined {
  const taken = (record.value.value as Table).seats.filter(({ role }) => role);
  const states = taken.map(({ room }) => lines.value.get(room)?.channel.link.state.value);
  const joined = states.filter((state) => state === "joined").length;
  if (joined) return { state: "joined", text: `${joined} at the table` };
  if (!taken.length) return undefined;
  return states.includes("waiting")
    ? { state: "waiting", text: "Waiting for players" }
    : { state: "cut off", text: "Cut off" };
}
