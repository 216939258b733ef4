import "./table.css";
import { computed } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { live } from "../../ui/live";
import { route } from "../../ui/navigation";
import { showProblem } from "../../ui/notice";
import { useLoaded } from "../../ui/useLoaded";
import { hiddenRecord, store } from "../storage";
import { Pair } from "./codes/TurnCodes";
import { markCampaigns } from "./gathering";
import type { Guest } from "./guest/guest";
import type { SeatValue } from "./guest/schema";
import { drawAfterSending } from "./haste";
import type { Host } from "./host/host";
import type { Table } from "./host/schema";
import { type Held, savedValue, tableRulesOf } from "./records";
import { guests, hosts, onScreen, runsElsewhere, runTables } from "./running";
import { hostStatus, pendingOn, placeStatus, type Status as Standing, seatStatus } from "./status";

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

function Line({ href, name, state, text }: { href: string; name: string } & Standing) {
  return (
    <a class="banner table-banner" href={href}>
      <b>{name}</b>
      <span class="table-state" data-state={state}>
        {text}
      </span>
    </a>
  );
}

/** Whether one of these records is on screen, whose own header says how the table stands. */
function isOpen(...ids: (string | undefined)[]) {
  const [screen, which] = route.value.path;
  // A new record takes its own address with no change of route, so the address itself is read.
  const hidden = screen === "referee" && which === "record" && hiddenRecord.value;
  const id = hidden ? "id" in hidden && hidden.id : location.hash.split("#/record/")[1];
  return Boolean(id && ids.includes(id));
}

const isOver = (held?: Held) => held?.rules?.pair?.over?.(held.record.stored.value.value);

/** Neither its name nor its address gives the record away, since that may be hidden. */
function OwnTable({ host }: { host: Host }) {
  const { of, scene, seats } = host.record.value.value as Table;
  const taken = !isOver(host.home.value) && seats.some(({ role, via }) => role && via.type !== "codes");
  const status = taken && !isOpen(of, scene, ...seats.map(({ sheet }) => sheet)) && hostStatus(host);
  const href = host.home.value?.record.hidden === false ? `#/record/${of}` : "#/referee";
  return status ? <Line href={href} name="Your table" {...status} /> : null;
}

/** Every screen leads back to a seat, and says how it stands. One with no link to report is left to the library. */
function WayBack({ id, guest }: { id: string; guest: Guest }) {
  const { name, letter, via } = guest.record.value.value as SeatValue;
  const scene = letter?.scene;
  const { value: loaded } = useLoaded(
    async () => ({ kind: scene?.kind, rules: await tableRulesOf(scene?.kind ?? "") }),
    [scene?.kind],
  );
  const rules = scene?.kind === loaded?.kind ? loaded?.rules?.scene : undefined;
  const go = scene && rules?.whoseGo(scene.view);
  const [screen, which] = route.value.path;
  const sheet = guest.sheet.value;
  const over = isOver(sheet);
  // Once both phones have the ending, the seat would only keep calling its relay.
  const spent =
    over && !screen && sheet?.rules?.pair?.heardAll?.(savedValue(sheet.record), letter?.announced);
  useEffect(() => void (spent && store.visible.erase(id).catch(showProblem)), [spent]);
  const quiet = letter?.removed || via.type === "codes" || isOpen(sheet?.record.id);
  const behind =
    scene?.plays[0] && !letter?.removed && isOpen(sheet?.record.id) && rules?.holdsWounds?.(scene.view);
  if (over || which === id || (screen && !go && !behind && quiet)) return null;
  const { state, text } = seatStatus(guest);
  return (
    <Line
      href={`#/seat/${id}`}
      name={behind ? "Wounds come here after the fight" : name || "A table"}
      state={state}
      text={go && state === "joined" ? "Your go" : text}
    />
  );
}

const Banner = () => (
  <aside aria-label="Live table" aria-live="polite">
    <Elsewhere />
    {[...hosts.value].map(([id, host]) => (
      <OwnTable key={id} host={host} />
    ))}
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
