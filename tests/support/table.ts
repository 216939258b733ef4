// Several phones in one test, each with a store of its own.
import "fake-indexeddb/auto";
import "../../src/app/catalog";
import { afterEach, expect } from "vitest";
import { joinTable } from "../../src/features/table/guest/guest";
import { sitDown, takeSeat } from "../../src/features/table/guest/joining";
import { request } from "../../src/features/table/guest/requests";
import { hostTable } from "../../src/features/table/host/host";
import { addSeat, openTableOf } from "../../src/features/table/host/seats";
import { catalog } from "../../src/sheet/catalog";
import { createStore, newId } from "../../src/store";
import { memoryLinks } from "./memory-link";

export const VIA = { type: "relay", url: "ws://127.0.0.1/relay" };
const stops = [];
afterEach(async () => {
  for (const stop of stops.splice(0)) await stop();
});

/** `restart` is a reload: a new store over the same database. */
function phoneOn(links, run, recordIdOf, own = undefined) {
  const name = `phone-${newId()}`;
  const phone = {
    store: own ?? createStore(catalog, name),
    openLink: links.openLink,
    told: [],
    tell: (_id, notice) => phone.told.push(notice),
    running: undefined,
    async start() {
      phone.running = run(phone, await phone.store.visible.open(recordIdOf(phone)));
    },
    async stop() {
      await phone.running?.stop();
      await phone.store.flush();
      if (!own) phone.store.close();
      phone.running = undefined;
    },
    async restart() {
      if (phone.running) await phone.stop();
      phone.store = own ?? createStore(catalog, name);
      await phone.start();
    },
    read: async (id) => (await phone.store.visible.read(id)).value,
    /** The table's or the seat's own record. */
    get value() {
      return phone.running.record.value.peek();
    },
  };
  stops.push(phone.stop);
  return phone;
}

/** A referee's phone with a table for a new record. `store` can be the app's own, for a test of its screens. */
export async function hostFor(
  kind,
  value,
  links = memoryLinks(),
  { store = undefined, hidden = false } = {},
) {
  const host = phoneOn(links, hostTable, () => host.tableId, store);
  host.id = await (hidden ? host.store.vault.records.peek() : host.store.visible).create(
    kind,
    value,
    "Started",
  );
  const table = await openTableOf(host.store, host.id);
  await table.change("", (latest) => ({ value: latest }), { untracked: true }).saved;
  return Object.assign(host, { links, tableId: table.id })
    .start()
    .then(() => host);
}

/** A phone that has opened a seat's invitation, or a new seat's, and has yet to choose. */
export async function invite(host, seat = undefined) {
  const id = seat ?? (await addSeat(host.running.record, VIA));
  const guest = phoneOn(host.links, joinTable, () => guest.seatId);
  guest.place = id;
  guest.seatId = await takeSeat(
    guest.store,
    host.value.seats.find((place) => place.id === id),
  );
  guest.ask = (name, args, more = {}) => {
    const { id: scene, moment } = guest.value.letter.scene;
    return request(guest.running.record, { scene, moment, name, args, totals: [], appDice: true, ...more });
  };
  guest.answered = () => expect.poll(() => guest.value.requests).toEqual([]);
  await guest.start();
  return guest;
}

/** A seated player, who brings `sheet` ({ kind, value }) if there is one. */
export async function join(host, player, { sheet = undefined, role = "plays" } = {}) {
  const guest = await invite(host);
  guest.id = sheet && (await guest.store.visible.create(sheet.kind, sheet.value, "Started"));
  await sitDown(guest.running.record, { player, role, sheet: guest.id });
  const place = () => host.value.seats.find(({ id }) => id === guest.place);
  await expect
    .poll(() => place().role && (!sheet || place().sheet) && guest.value.letter?.phone)
    .toBeTruthy();
  guest.mirror = place().sheet;
  await expect.poll(async () => !sheet || (await host.store.visible.readRow(guest.mirror)).owed).toBeTruthy();
  return guest;
}
