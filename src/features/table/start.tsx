import "./table.css";
import { live } from "../../ui/live";
import { route } from "../../ui/navigation";
import type { SeatValue } from "./guest/schema";
import { guests, hosts, runTables } from "./running";
import { hostStatus, seatStatus } from "./status";

function Status({ id }: { id: string }) {
  const host = [...hosts.value.values()].find(({ home, scene }) =>
    [home, scene].some((held) => held.value?.record.id === id),
  );
  const guest = [...guests.value.values()].find(({ sheet }) => sheet.value?.record.id === id);
  const status = host ? hostStatus(host) : guest && seatStatus(guest);
  return status ? (
    <span class="table-state" data-state={status.state}>
      {status.text} ·{" "}
    </span>
  ) : null;
}

function Banner() {
  if (route.value.path[0]) return null;
  return [...guests.value].map(([id, guest]) => (
    <a key={id} class="table-banner" href={`#/seat/${id}`}>
      {(guest.record.value.value as SeatValue).name || "A table"} · {seatStatus(guest).text}
    </a>
  ));
}

/** With `here`, this tab takes the tables from any other. */
export function startTables(here = false) {
  live.value ??= { Banner, Status };
  return runTables(here);
}
