import { afterEach, describe, expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { takeDeliveries } from "../../src/features/table/guest/deliveries";
import {
  bringSheet,
  goOn,
  leaveSeat,
  sheetHeld,
  sitDown,
  takePrepared,
  takeSeat,
} from "../../src/features/table/guest/joining";
import {
  addSeat,
  closeTable,
  openTableOf,
  prepareSheet,
  reissueSeat,
  removeSeat,
  setScene,
} from "../../src/features/table/host/seats";
import { parseRelay } from "../../src/features/table/invite/relays";
import { actionOn } from "../../src/rules/action";
import { Refusal, report } from "../../src/rules/report";
import { newPsion } from "../../src/rules/traveller/schema";
import { registerKinds } from "../../src/sheet/catalog";
import { defineKind } from "../../src/sheet/kind";
import { applyImport } from "../../src/transfer/apply";
import { writeBackup } from "../../src/transfer/backup-write";
import { planImport } from "../../src/transfer/plan";
import { portableOf } from "../../src/transfer/portable";
import { hostFor, invite, join, VIA } from "../support/table";

const blank = (room = 9) => ({ name: "Ring", room, bells: 0, sheets: [] });
const ring = actionOn()({
  args: z.object({}),
  may: () => true,
  label: () => "Ring",
  // biome-ignore lint/correctness/useYield: this act throws no dice
  *run(value) {
    return report({ ...value, bells: value.bells + 1 });
  },
});
const kind = defineKind({
  migrations: [],
  schema: z.looseObject({ name: z.string() }),
  create: blank,
  summarize: ({ name }) => ({ name, line: "" }),
  actions: { ring },
});
const table = {
  takes: () => "psion",
  party: ({ sheets }) => sheets,
  admit(value, { id }) {
    if (value.sheets.includes(id)) return undefined;
    if (value.sheets.length >= value.room) throw new Refusal("The ring is full.");
    return report({ ...value, sheets: [...value.sheets, id] });
  },
  scene: {
    view: ({ bells }) => ({ bells }),
    viewSchema: z.object({ bells: z.int() }),
    parts: () => [],
    moment: () => "",
    tell: (_, text) => text,
  },
};
registerKinds([
  { id: "ring", title: "Ring", glyph: "", load: async () => ({ kind }), table: async () => ({ table }) },
]);

const psion = (name, credits = 100) => ({ ...newPsion(), name, credits });
const mara = { kind: "psion", value: psion("Mara") };
const set = (phone, id, fields) =>
  phone.store.visible.change(id, "Changed", (value) => ({ value: { ...value, ...fields } }));
const owedOn = async (host, id) => (await (await host.store.collectionOf(id)).readRow(id)).owed;
const faultOf = (host, guest) => expect.poll(() => host.running.faults.value[guest.place]);
const passphrase = "a long enough phrase";

afterEach(() => vi.unstubAllGlobals());

/** Opens the latest seat's invitation on a phone that has been at the table before. */
async function comeBack(host, guest) {
  guest.seatId = await takeSeat(guest.store, host.value.seats.at(-1));
  await guest.restart();
  await expect.poll(() => guest.value.letter?.kind).toBeTruthy();
}

async function bring(guest, value) {
  const sheet = await guest.store.visible.create("psion", value, "Started");
  await sitDown(guest.running.record, { player: "Ann", role: "plays", sheet });
}

describe("a table's record", () => {
  test("in the bin holds requests back, and erased takes the table and its keys with it", async () => {
    const host = await hostFor("ring", blank());
    const guest = await join(host, "Ann", { sheet: mara });
    await host.store.visible.setBinned(host.id, true);
    await expect.poll(() => guest.value.letter.stalled).toBe(true);
    await guest.ask("ring", {});
    await expect.poll(() => [...host.running.lines.value.values()][0].due?.requests).toHaveLength(1);
    expect((await host.read(host.id)).bells).toBe(0);
    await host.store.visible.setBinned(host.id, false);
    await guest.answered();
    expect((await host.read(host.id)).bells).toBe(1);
    await host.store.visible.erase(host.id);
    await expect.poll(() => host.store.count("device")).toBe(0);
    await expect.poll(() => guest.value.letter.removed).toBe(true);
    expect(await owedOn(host, guest.mirror)).toBeUndefined();
  });

  test("refuses acts in a binned scene, and lets go of an erased one", async () => {
    const host = await hostFor("ring", blank());
    const guest = await join(host, "Ann");
    const scene = await host.store.visible.create("ring", blank(), "Started");
    await setScene(host.running.record, scene);
    await expect.poll(() => guest.value.letter.scene.id).toBe(scene);
    host.links.cut();
    await guest.ask("ring", {});
    await host.store.visible.setBinned(scene, true);
    host.links.mend();
    await guest.answered();
    expect(guest.value.open.answer.refusal).toContain("no longer at the table");
    await host.store.visible.destroy(scene);
    await expect.poll(() => host.value.scene).toBeUndefined();
    await expect.poll(() => guest.value.letter.scene?.id).toBe(host.id);
  });

  test.each([
    ["the scene", 1],
    ["the table's record", 0],
  ])("applies nothing if %s is binned as a request is carried out", async (_, answered) => {
    const host = await hostFor("ring", blank());
    const guest = await join(host, "Ann");
    const scene = await host.store.visible.create("ring", blank(), "Started");
    await setScene(host.running.record, scene);
    await expect.poll(() => guest.value.letter.scene.id).toBe(scene);
    host.links.cut();
    await guest.ask("ring", {});
    const binned = answered ? scene : host.id;
    const { record } = host.running[answered ? "scene" : "home"].peek();
    const unaware = record.stored.peek();
    await host.store.visible.setBinned(binned, true);
    await expect.poll(() => record.stored.peek().row.binned).toBeTruthy();
    // The host is put back to the moment before it heard of the bin.
    record.stored.value = unaware;
    const open = host.running.scene.peek().record;
    const tried = vi.spyOn(open, "changeWith");
    host.links.mend();
    await expect.poll(() => tried.mock.results.length).toBeGreaterThan(0);
    await expect(tried.mock.results[0].value.saved).rejects.toThrow();
    await expect.poll(() => host.value.seats[0].answered).toBe(answered);
    expect((await host.read(scene)).bells).toBe(0);
    await host.store.visible.setBinned(binned, false);
    await guest.answered();
    expect((await host.read(scene)).bells).toBe(1 - answered);
  });

  test("and its mirror wait behind the lock, and go on once it is open", async () => {
    const host = await hostFor("ring", blank());
    const guest = await join(host, "Ann", { sheet: mara });
    await (await host.store.vault.prepare(passphrase)).finish();
    await host.store.hide({ ids: [host.id, guest.mirror] });
    await host.store.vault.lock();
    await expect.poll(() => guest.value.letter.stalled).toBe(true);
    await guest.ask("ring", {});
    await set(guest, guest.id, { credits: 7 });
    await host.restart();
    await expect.poll(() => [...host.running.lines.value.values()][0].due?.sheet.value.credits).toBe(7);
    await host.store.vault.unlock({ passphrase });
    await guest.answered();
    const read = async (id) => (await host.store.vault.records.peek().read(id)).value;
    expect((await read(host.id)).bells).toBe(1);
    await expect.poll(async () => (await read(guest.mirror)).credits).toBe(7);
    await removeSeat(host.store, host.running.record, guest.place);
    expect(await owedOn(host, guest.mirror)).toBeUndefined();
  });
});

describe("a character", () => {
  test("whose seat is closed behind the lock stops being a mirror at the next unlock", async () => {
    const host = await hostFor("ring", blank());
    const guest = await join(host, "Ann", { sheet: mara });
    await (await host.store.vault.prepare(passphrase)).finish();
    await host.store.hide({ ids: [guest.mirror] });
    await host.store.vault.lock();
    await closeTable(host.store, host.running.record);
    await expect.poll(() => guest.value.letter.removed).toBe(true);
    await host.restart();
    await host.store.vault.unlock({ passphrase });
    await expect.poll(() => owedOn(host, guest.mirror)).toBeUndefined();
    await expect.poll(() => host.store.visible.has(host.tableId)).toBe(false);
  });

  test("who is brought again after the table closed keeps his place, and the referee's copy is binned", async () => {
    const host = await hostFor("ring", blank());
    const first = await join(host, "Ann", { sheet: mara });
    await removeSeat(host.store, host.running.record, first.place);
    await expect.poll(() => first.value.letter.removed).toBe(true);
    await set(host, first.mirror, { credits: 150, notes: "A spy" });
    await set(first, first.id, { credits: 70 });
    const other = await join(host, "Bo", { sheet: mara });
    await addSeat(host.running.record, VIA);
    const again = first;
    await comeBack(host, again);
    await bringSheet(again.store, again.running.record, "Ann", again.id);
    await expect.poll(() => host.value.seats.at(-1).sheet).toBe(first.mirror);
    expect((await host.read(host.id)).sheets).toEqual([first.mirror, other.mirror]);
    expect(await host.read(again.mirror)).toMatchObject({ credits: 70, notes: "A spy" });
    const { found } = await host.store.visible.list({ shelf: "bin" });
    expect(await Promise.all(found.map(({ id }) => host.read(id)))).toMatchObject([{ credits: 150 }]);
    await set(host, again.mirror, { credits: 75 });
    await expect.poll(async () => (await again.read(again.id)).credits).toBe(75);
  });

  test.each(["in the party", "prepared for her seat"])(
    "never replaces a namesake who is %s",
    async (where) => {
      const host = await hostFor("ring", blank());
      const guest = await invite(host);
      const id = await host.store.visible.create("psion", psion("Mara", 9), "Started");
      await set(host, host.id, { sheets: [id] });
      if (where !== "in the party") await prepareSheet(host.store, host.running.record, guest.place, id);
      await bring(guest, mara.value);
      await expect.poll(() => host.value.seats[0].holdsSheet).toBe(true);
      expect(host.value.seats[0].sheet).not.toBe(id);
      expect((await host.read(id)).credits).toBe(9);
      expect(await host.store.count("bin")).toBe(0);
    },
  );

  test("gets no second seat at a campaign, and moves to the new one once the old is removed", async () => {
    const host = await hostFor("ring", blank());
    const guest = await join(host, "Ann", { sheet: mara });
    const place = await addSeat(host.running.record, VIA);
    await comeBack(host, guest);
    await bringSheet(guest.store, guest.running.record, "Ann", guest.id);
    await faultOf(host, { place }).toContain("Mara has a seat already");
    await removeSeat(host.store, host.running.record, guest.place);
    await expect.poll(() => host.value.seats[0].sheet).toBe(guest.mirror);
    await set(host, guest.mirror, { credits: 110 });
    await expect.poll(async () => (await guest.read(guest.id)).credits).toBe(110);
    expect((await host.read(host.id)).sheets).toEqual([guest.mirror]);
  });

  test("leaves his hidden copy alone when he is brought again", async () => {
    const host = await hostFor("ring", blank());
    const guest = await join(host, "Ann", { sheet: mara });
    await removeSeat(host.store, host.running.record, guest.place);
    await (await host.store.vault.prepare(passphrase)).finish();
    await host.store.hide({ ids: [guest.mirror] });
    await set(guest, guest.id, { credits: 70 });
    await addSeat(host.running.record, VIA);
    await comeBack(host, guest);
    await bringSheet(guest.store, guest.running.record, "Ann", guest.id);
    await expect.poll(() => host.value.seats[0].holdsSheet).toBe(true);
    expect((await host.store.vault.records.peek().read(guest.mirror)).value.credits).toBe(100);
  });

  test("cannot go on from a phone that another has since stood in for", async () => {
    const host = await hostFor("ring", blank());
    const guest = await join(host, "Ann", { sheet: mara });
    await reissueSeat(host.running.record, guest.place, VIA);
    const spare = await invite(host, guest.place);
    await expect.poll(() => spare.value.letter?.prepared).toBeTruthy();
    await takePrepared(spare.store, spare.running.record, "Ann");
    await expect.poll(() => host.value.seats[0].holdsSheet).toBe(true);
    await reissueSeat(host.running.record, guest.place, VIA);
    await comeBack(host, guest);
    expect(await sheetHeld(guest.store, guest.value.letter.heldBy)).toBeUndefined();
    await expect(goOn(guest.store, guest.running.record, "Ann")).rejects.toThrow("referee’s copy");
  });

  test.each(["stayed", "left"])(
    "takes each result once at a reissued seat, if she %s unheard",
    async (she) => {
      const stored = new Map();
      vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) });
      const host = await hostFor("ring", blank());
      const guest = await join(host, "Ann", { sheet: mara });
      await guest.stop();
      await set(host, guest.mirror, { credits: 110 });
      const { waiting } = await owedOn(host, guest.mirror);
      await reissueSeat(host.running.record, guest.place, VIA);
      await guest.restart();
      await expect.poll(() => guest.running.sheet.value).toBeTruthy();
      await takeDeliveries(guest, guest.running.record, guest.running.sheet.value, waiting);
      await set(host, guest.mirror, { credits: 111 });
      await set(guest, guest.id, { credits: 60 });
      if (she === "left") await leaveSeat(guest.store, guest.seatId);
      await comeBack(host, guest);
      expect((await sheetHeld(guest.store, guest.value.letter.heldBy)).id).toBe(guest.id);
      await goOn(guest.store, guest.running.record, "Ann");
      await expect.poll(async () => (await guest.read(guest.id)).credits).toBe(61);
      await expect.poll(async () => (await host.read(guest.mirror)).credits).toBe(61);
      expect(await guest.store.count("device")).toBe(1);
      expect(await host.store.count("bin")).toBe(0);
    },
  );

  test("keeps her changes when the referee undoes steps from before she took it, or after she left", async () => {
    const host = await hostFor("ring", blank());
    const guest = await invite(host);
    const id = await host.store.visible.create("psion", psion("Odo"), "Started");
    await set(host, id, { credits: 200 });
    await prepareSheet(host.store, host.running.record, guest.place, id);
    await expect.poll(() => guest.value.letter?.prepared).toBeTruthy();
    await takePrepared(guest.store, guest.running.record, "Ann");
    await expect.poll(() => host.value.seats[0].holdsSheet).toBe(true);
    await set(host, id, { credits: 300 });
    await expect.poll(async () => (await guest.read(guest.value.sheet)).credits).toBe(300);
    await set(guest, guest.value.sheet, { name: "Odo the Bold", credits: 290 });
    await expect.poll(async () => (await host.read(id)).credits).toBe(290);
    await removeSeat(host.store, host.running.record, guest.place);
    const sheet = await host.store.visible.open(id);
    for (const _ of [1, 2]) {
      await sheet.stepHistory("undo");
      expect(await host.read(id)).toMatchObject({ name: "Odo the Bold", credits: 190 });
    }
  });

  test("is declined by a full fight, and comes in as a mirror from the first once there is room", async () => {
    const host = await hostFor("ring", blank(0));
    const guest = await invite(host);
    await bring(guest, mara.value);
    await faultOf(host, guest).toBe("The ring is full.");
    await expect.poll(() => guest.running.problem.value).toContain("could not take your character");
    expect(await host.store.count("library")).toBe(1);
    await set(host, host.id, { room: 1 });
    await faultOf(host, guest).toBeUndefined();
    const [mirror] = (await host.read(host.id)).sheets;
    expect(await host.store.visible.readRow(mirror)).toMatchObject({ revision: 1, owed: { sent: 0 } });
    await expect.poll(() => guest.running.problem.value).toBeUndefined();
  });

  test("that was prepared enters the fight when it is taken, and is for one seat of any table", async () => {
    const host = await hostFor("ring", blank());
    const guest = await invite(host);
    const id = await host.store.visible.create("psion", psion("Odo"), "Started");
    await prepareSheet(host.store, host.running.record, guest.place, id);
    const other = await openTableOf(host.store, "another");
    await expect(prepareSheet(host.store, other, await addSeat(other, VIA), id)).rejects.toThrow(
      "Another seat",
    );
    await expect.poll(() => guest.value.letter?.prepared).toBeTruthy();
    await takePrepared(guest.store, guest.running.record, "Ann");
    await expect.poll(async () => (await host.read(host.id)).sheets).toEqual([id]);
  });

  test("of her own is never written over the prepared one", async () => {
    const host = await hostFor("ring", blank());
    const guest = await invite(host);
    const id = await host.store.visible.create("psion", psion("Odo"), "Started");
    await prepareSheet(host.store, host.running.record, guest.place, id);
    await bring(guest, mara.value);
    await expect.poll(() => owedOn(host, id)).toBeUndefined();
    expect((await host.read(id)).name).toBe("Odo");
    expect((await host.read(host.value.seats[0].sheet)).name).toBe("Mara");
  });

  test("follows hers from the bin, and once erased is not made again", async () => {
    const host = await hostFor("ring", blank());
    const guest = await join(host, "Ann", { sheet: mara });
    await host.store.visible.setBinned(guest.mirror, true);
    await set(guest, guest.id, { credits: 1 });
    await expect.poll(async () => (await host.read(guest.mirror)).credits).toBe(1);
    await host.store.visible.destroy(guest.mirror);
    await set(guest, guest.id, { credits: 2 });
    await faultOf(host, guest).toContain("locked away or erased");
    expect(await host.store.count("library")).toBe(1);
  });
});

test("a mirror is exported as an ordinary record, an import into it is delivered, and no seat is imported", async () => {
  const host = await hostFor("ring", blank());
  const guest = await join(host, "Ann", { sheet: mara });
  const text = await (await writeBackup(host.store, { ids: [guest.mirror] })).blob.text();
  expect(text).not.toContain("owed");
  const [record] = JSON.parse(text).records;
  const seat = portableOf(await guest.store.visible.readRow(guest.seatId));
  const plan = await planImport(host.store, {
    records: [{ ...record, versions: { ...record.versions, far: 1 }, value: psion("Mara", 5) }, seat],
  });
  expect(JSON.stringify(plan.bad)).toContain("stays on its own device");
  await applyImport(host.store, plan, () => "theirs");
  await expect.poll(async () => (await guest.read(guest.id)).credits).toBe(5);
});

test("undoing an import that she has taken but not acknowledged reverses it, and loses no later change", async () => {
  const host = await hostFor("ring", blank());
  const guest = await join(host, "Ann", { sheet: mara });
  const record = portableOf(await host.store.visible.readRow(guest.mirror));
  const records = [{ ...record, versions: { ...record.versions, far: 1 }, value: psion("Mara", 5) }];
  host.links.cut();
  const { undo } = await applyImport(host.store, await planImport(host.store, { records }), () => "theirs");
  const sheet = guest.running.sheet.value;
  await takeDeliveries(guest, guest.running.record, sheet, (await owedOn(host, guest.mirror)).waiting);
  await undo();
  await set(host, guest.mirror, { credits: 130 });
  host.links.mend();
  await expect.poll(async () => (await guest.read(guest.id)).credits).toBe(130);
});

test.each([
  ["muster.example.org", true, "wss://muster.example.org/relay"],
  ["muster.example.org", false, "wss://muster.example.org/relay"],
  [" HTTPS://Example.org/muster/#/join/x ", true, "wss://example.org/muster/relay"],
  ["wss://example.org/relay/", true, "wss://example.org/relay"],
  ["192.168.1.20:8080", false, "ws://192.168.1.20:8080/relay"],
  ["http://localhost:8080/index.html", true, "ws://localhost:8080/relay"],
  ["relay", false, "ws://relay/relay"],
  ["http://192.168.1.20:8080", true, /only a relay on HTTPS/],
  ...["", "two words", "ftp://example.org", "https://", "me@example.org", "host:port"].map((text) => [
    text,
    false,
    /Type the/,
  ]),
])("the relay's address “%s”", (text, secure, expected) => {
  const parsed = parseRelay(text, secure);
  if (typeof expected === "string") expect(parsed.value).toBe(expected);
  else expect(parsed.error).toMatch(expected);
});
