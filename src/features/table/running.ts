import { signal } from "@preact/signals";
import { openLink } from "../../table/links";
import { notice, showProblem } from "../../ui/notice";
import { store } from "../storage";
import { type Guest, joinTable } from "./guest/guest";
import { type Host, hostTable } from "./host/host";
import { SEAT, TABLE } from "./ids";
import type { Phone } from "./records";

/** The tables and seats that this tab runs, by the id of each one's own record. */
export const hosts = signal<ReadonlyMap<string, Host>>(new Map());
export const guests = signal<ReadonlyMap<string, Guest>>(new Map());

/** Another tab runs them. Numbers in storage make a second runner harmless, but its links would displace the first's. */
export const runsElsewhere = signal(false);

/** The ids of the records whose results belong in the strip now. */
export const onScreen = new Set<string>();

const shows = (id: string) => onScreen.has(id) || location.hash.endsWith(id);

const phone: Phone = {
  store,
  openLink,
  shows,
  tell(id, told) {
    if (shows(id)) notice.value = told;
  },
};

let inCharge = false;
let turn = Promise.resolve();

async function match<Runner extends Host | Guest>(
  kind: string,
  running: ReadonlyMap<string, Runner>,
  start: (phone: Phone, record: Runner["record"]) => Runner,
) {
  const { found } = await store.visible.list({ shelf: "device", kind });
  const ids = inCharge ? found.map(({ id }) => id) : [];
  const now = new Map([...running].filter(([id]) => ids.includes(id)));
  for (const [id, runner] of running)
    if (!now.has(id)) await runner.stop().finally(() => runner.record.release());
  for (const id of ids) {
    const record = !now.has(id) && (await store.visible.open(id).catch(showProblem));
    if (record) now.set(id, start(phone, record));
  }
  return now.size === running.size && ids.every((id) => running.has(id)) ? running : now;
}

function matchAll() {
  turn = turn
    .then(async () => {
      hosts.value = await match(TABLE, hosts.peek(), hostTable);
      guests.value = await match(SEAT, guests.peek(), joinTable);
      runsElsewhere.value = !inCharge && (await store.count("device")) > 0;
    })
    .catch(showProblem);
  return turn;
}

function takeCharge(charge: boolean) {
  inCharge = charge;
  return matchAll();
}

const ASK_AGAIN_MS = 250;
let queued: AbortController | undefined;

/** Resolves once this tab has the lock, or at once if it must wait its turn. Plain HTTP has no locks. */
function askForLock(steal: boolean) {
  if (!navigator.locks) return takeCharge(true);
  queued?.abort();
  const asking = new AbortController();
  queued = asking;
  return new Promise<void>((resolve) => {
    const hold = () => new Promise(() => takeCharge(true).then(resolve));
    navigator.locks
      .request("muster-tables", steal ? { steal } : { signal: asking.signal }, hold)
      .catch(() => {
        if (queued !== asking) return;
        takeCharge(false);
        // WebKit refuses every request of a page that is closing, and asking again at once would hang it for good.
        setTimeout(() => queued === asking && askForLock(false), ASK_AGAIN_MS);
      });
    if (!steal) navigator.locks.query().then(() => (inCharge ? undefined : takeCharge(false).then(resolve)));
  });
}

/** Runs this device's tables and seats, and any that are stored later. With `here`, it takes them from another tab. */
export function runTables(here = false) {
  const first = !queued && !inCharge;
  if (first)
    store.subscribe((event) => {
      if (event.type === "written" && (event.made || event.erased || event.by === "another tab")) matchAll();
    });
  return !inCharge && (first || here) ? askForLock(here) : matchAll();
}
