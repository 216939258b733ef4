import "./table.css";
import { computed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { live } from "../../ui/live";
import { route } from "../../ui/navigation";
import { useLoaded } from "../../ui/useLoaded";
import { Pair } from "./codes/TurnCodes";
import { markCampaigns } from "./gathering";
import type { Guest } from "./guest/guest";
import type { SeatValue } from "./guest/schema";
import { drawAfterSending } from "./haste";
import type { Table } from "./host/schema";
import { tableRulesOf } from "./records";
import { guests, hosts, onScreen, runsElsewhere, runTables } from "./running";
import { hostStatus, pendingOn, placeStatus, seatStatus } from "./status";

function statusOf(id: string) {
  for (const host of hosts.value.values()) {
    const { of, scene, seats } = host.record.value.value as Table;
    if (id === of || id === scene) return hostStatus(host);
    const place = seats.find(({ sheet }) => sheet === id);
    if (!place) continue;
    const { state, text } = placeStatus(host, place);
    const pending = pendingOn(host.lines.value.get(place.room)?.sheet.held.value);
    const whose = place.holdsSheet ? `${place.name || "A player"}’s` : "Prepared";
    return { state, text: `${whose} · ${pending ?? text}` };
  }
  const guest = [...guests.value.values()].find(({ sheet }) => sheet.value?.record.id === id);
  return guest && seatStatus(guest);
}

function Status({ id }: { id: string }) {
  useLayoutEffect(() => {
    onScreen.add(id);
    return () => void onScreen.delete(id);
  }, [id]);
  const status = statusOf(id);
  return status ? (
    <span class="table-state" data-state={status.state}>
      {status.text}
    </span>
  ) : null;
}

export const Elsewhere = () =>
  runsElsewhere.value ? (
    <div class="banner">
      <span>The table runs in another tab.</span>
      <button type="button" onClick={() => runTables(true)}>
        Run it here
      </button>
    </div>
  ) : null;

/** The library always leads back to a seat, and any other screen does once it is her go. */
function WayBack({ id, guest }: { id: string; guest: Guest }) {
  const { name, letter } = guest.record.value.value as SeatValue;
  const scene = letter?.scene;
  const { value: loaded } = useLoaded(
    async () => ({ kind: scene?.kind, rules: await tableRulesOf(scene?.kind ?? "") }),
    [scene?.kind],
  );
  const go = scene && scene.kind === loaded?.kind && loaded.rules?.scene?.whoseGo(scene.view);
  const [screen, which] = route.value.path;
  if (which === id || (screen && !go)) return null;
  const { state, text } = seatStatus(guest);
  return (
    <a class="banner table-banner" href={`#/seat/${id}`}>
      <b>{name || "A table"}</b>
      <span class="table-state" data-state={state}>
        {go && state === "joined" ? "Your go" : text}
      </span>
    </a>
  );
}

const Banner = () => (
  <aside aria-label="Live table" aria-live="polite">
    <Elsewhere />
    {[...guests.value].map(([id, guest]) => (
      <WayBack key={id} {...{ id, guest }} />
    ))}
  </aside>
);

/** A phone that sleeps stops the table for everyone, and nobody touches a watcher's screen. */
const seated = computed(
  () =>
    [...hosts.value.values()].some((host) => hostStatus(host)?.state === "joined") ||
    (guests.value.get(route.value.path[1] ?? "")?.record.value.value as SeatValue | undefined)?.role ===
      "watches",
);

/** With `here`, this tab takes the tables from any other. */
export function startTables(here = false) {
  live.value ??= { Banner, Status, Pair, seated };
  markCampaigns();
  drawAfterSending();
  return runTables(here);
}
