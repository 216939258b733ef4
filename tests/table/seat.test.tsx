import { cleanup, fireEvent, render, screen } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { Receive } from "../../src/features/handoff/Receive";
import { store } from "../../src/features/storage/store";
import { addSeat, prepareSheet, removeSeat, show } from "../../src/features/table/host/seats";
import { guests, runTables } from "../../src/features/table/running";
import { Join } from "../../src/features/table/seat/Join";
import { SeatScreen } from "../../src/features/table/seat/SeatScreen";
import { actionOn } from "../../src/rules/action";
import { headed, Refusal, report } from "../../src/rules/report";
import { newPsion } from "../../src/rules/traveller/schema";
import { registerKinds } from "../../src/sheet/catalog";
import { defineKind } from "../../src/sheet/kind";
import { writeInvitation } from "../../src/table/invitation";
import { writeCode } from "../../src/transfer/code";
import { readPortable } from "../../src/transfer/portable";
import { listedIn, readRecord, storeRecord, throwRealDice, unlock } from "../support/harness";
import { hostFor, join, VIA } from "../support/table";
import { tap } from "../support/when-shown";

const network = vi.hoisted(() => ({ links: undefined, opened: 0 }));
vi.mock("../../src/table/links", () => ({
  openLink(via, place) {
    network.opened++;
    return network.links.openLink(via, place);
  },
}));
afterEach(async () => {
  cleanup();
  for (const id of guests.peek().keys()) await store.visible.erase(id).then(() => runTables());
});

const blank = () => ({ name: "Darts", scores: [] });
const dart = actionOn()({
  args: z.object({ wild: z.boolean() }),
  may: () => true,
  label: () => "Dart",
  *run(game, { wild }) {
    if (wild) throw new Refusal("That misses the board.");
    const score = `${yield { dice: 1, why: "The ring" }}-${yield { dice: 1, why: "The wedge" }}`;
    return headed(report({ ...game, scores: [...game.scores, score] }, score), "Scored", score);
  },
});
const kind = defineKind({
  migrations: [],
  schema: z.looseObject({ name: z.string() }),
  create: blank,
  summarize: ({ name }) => ({ name, line: "" }),
  actions: { dart },
});
const scene = {
  view: ({ scores }) => scores.length,
  viewSchema: z.number(),
  parts: () => [],
  moment: () => "",
  tell: (_, text) => text,
  whoseGo: (thrown) => (thrown === 1 ? "Mara" : undefined),
  isPassed: (thrown) => thrown === 3,
  Seat: ({ ask }) =>
    [false, true].map((wild) => (
      <button type="button" key={wild} onClick={() => ask("dart", { wild })}>
        {wild ? "Wild" : "Throw"}
      </button>
    )),
};
const table = { takes: () => "psion", scene };
registerKinds([
  { id: "darts", title: "Darts", glyph: "", load: async () => ({ kind }), table: async () => ({ table }) },
]);

const mara = { ...newPsion(), name: "Mara", credits: 100 };
const type = async (name, value) =>
  fireEvent.input(await screen.findByRole("textbox", { name }), { target: { value } });
const alert = async () => (await screen.findByRole("alert")).textContent;
const status = () => screen.getByRole("status").textContent;
const soon = (read) => expect.poll(read, { timeout: 10_000 });
const seatId = () => location.hash.match(/^#\/seat\/(.+)/)?.[1];
function showSeat() {
  cleanup();
  render(<SeatScreen id={seatId()} />);
}

async function newTable() {
  const host = await hostFor("darts", blank());
  Object.assign(network, { links: host.links, opened: 0 });
  await addSeat(host.running.record, VIA);
  const place = () => host.value.seats[0];
  const { room, key, via } = place();
  const scores = async () => (await host.read(host.id)).scores;
  return { host, place, scores, text: await writeInvitation({ room, key, via }) };
}

async function joined(table = undefined) {
  const made = table ?? (await newTable());
  render(<Join text={made.text} />);
  await tap("Join");
  await soon(seatId).toBeTruthy();
  showSeat();
  return made;
}

test("an invitation names its host, contacts nothing until Join, and leads to the same seat again", async () => {
  const table = await newTable();
  location.hash = `#/join/${table.text}`;
  render(<Join text={table.text} />);
  await screen.findByText("127.0.0.1");
  expect([location.hash, network.opened]).toEqual(["#/join", 0]);
  cleanup();
  await joined(table);
  const id = seatId();
  await soon(status).toBe("Joined");
  cleanup();
  render(<Join text={table.text} />);
  expect(seatId()).toBeUndefined();
  await soon(seatId).toBe(id);
});

test("an invitation outlasts a reload before Join, and is forgotten once the seat is taken", async () => {
  render(<Join text={(await newTable()).text} />);
  await screen.findByText("127.0.0.1");
  cleanup();
  render(<Join text="" />);
  await tap("Join");
  await soon(seatId).toBeDefined();
  expect(sessionStorage.length).toBe(0);
});

test("Receive hands an invitation on, and a damaged one or another version's says so", async () => {
  const { text } = await newTable();
  render(<Receive code="" />);
  await type("Code or link", `Join us: https://example.org/#/join/${text.slice(0, 40)}\n${text.slice(40)}`);
  await tap("Read the code");
  await soon(() => location.hash).toBe(`#/join/${text}`);
  for (const [bad, why] of [
    [text.slice(0, -9), /damaged/],
    [text.replace(/^Seat\d+/, "Seat99"), /different version/],
  ]) {
    cleanup();
    render(<Join text={bad} />);
    expect(await alert()).toMatch(why);
  }
});

test("she brings a character as a share code, and leaving keeps it", async () => {
  const { host, place } = await joined();
  const codeOf = async (kind, value) =>
    writeCode(
      await readPortable(host.store.visible, await host.store.visible.create(kind, value, "New"), false),
    );
  await type("Your name", "Ann");
  await type("Or paste its share code", await codeOf("darts", blank()));
  await tap("Bring this character");
  expect(await alert()).toMatch(/code of one/);
  await type("Or paste its share code", await codeOf("psion", mara));
  await tap("Bring this character");
  await soon(place).toMatchObject({ name: "Ann", holdsSheet: true });
  await screen.findByRole("link", { name: "My sheet" });
  await tap("Leave the table");
  await tap("Leave");
  await soon(() => store.count("device")).toBe(0);
  expect((await listedIn(store.visible)).map(({ name }) => name)).toEqual(["Mara"]);
});

test("a hidden sheet is not offered, and one in the bin takes its pay once it is back", async () => {
  await storeRecord("psion", { ...mara, name: "Quokka" }, { hidden: true });
  const id = await storeRecord("psion", mara);
  const { host, place } = await joined();
  await tap("Pick from your library");
  await screen.findByText("Mara");
  expect(screen.queryByText("Quokka")).toBeNull();
  await tap(/^Mara/);
  await soon(
    async () => place().sheet && (await host.store.visible.readRow(place().sheet)).owed,
  ).toBeTruthy();
  await store.visible.setBinned(id, true);
  await screen.findByText(/in the bin or erased/);
  await host.store.visible.change(place().sheet, "Pay", (value) => ({ value: { ...value, credits: 150 } }));
  await soon(() => guests.peek().get(seatId()).record.stored.peek().value.letter.deliveries).toHaveLength(1);
  expect((await readRecord(id)).value.credits).toBe(100);
  await store.visible.setBinned(id, false);
  await soon(async () => (await readRecord(id)).value.credits).toBe(150);

  await store.hide({ ids: [id] });
  await screen.findByText(/is hidden/);
  await (await unlock()).change(id, "Renamed", (value) => ({ value: { ...value, name: "Wombat" } }));
  await tap("Throw");
  await screen.findByText("Scored");
  expect((await host.read(place().sheet)).name).toBe("Mara");
});

test("a double tap asks once, stays pending while cut off, and a refusal is an alert", async () => {
  const { host, scores } = await joined();
  navigator.vibrate = vi.fn();
  await tap("Play");
  await screen.findByText("Throw");
  host.links.cut();
  await tap("Throw");
  await tap("Throw");
  await soon(status).toBe("Joined · 1 request pending");
  expect(screen.queryByText("Scored")).toBeNull();
  host.links.mend();
  await soon(status).toBe("Your go · Joined");
  expect(await scores()).toHaveLength(1);
  await soon(() => navigator.vibrate.mock.calls.length).toBe(1);
  await tap("Wild");
  expect(await alert()).toBe("That misses the board.");
});

test("her own dice are asked for one by one, with Back, and the prompt outlasts the screen", async () => {
  const { scores } = await joined();
  throwRealDice();
  await tap("Play");
  await tap("Throw");
  await tap("2");
  await screen.findByText("The wedge");
  await tap("Back");
  await screen.findByText("The ring");
  await tap("5");
  await screen.findByText("The wedge");
  showSeat();
  await tap("3");
  await soon(scores).toEqual(["5-3"]);
  await screen.findByText("Scored");
  await tap("Throw");
  await tap("6");
  await tap("Roll the rest for me");
  await soon(scores).toEqual(["5-3", expect.stringMatching(/^6-\d$/)]);
});

test("her dice prompt closes once the referee has thrown for her", async () => {
  const { host } = await joined();
  throwRealDice();
  await tap("Play");
  await tap("Throw");
  await screen.findByText("The ring");
  await host.store.visible.change(host.id, "Darts", (value) => ({ value: { ...value, scores: [1, 2, 3] } }));
  expect(await alert()).toMatch("not needed");
  expect(screen.queryByText("The ring")).toBeNull();
});

test("a watcher has no bar, a new card opens once, and a removed seat says so", async () => {
  const { host, place } = await joined();
  await tap("Watch");
  await screen.findByText("Throw");
  expect(screen.queryByText("My dice")).toBeNull();
  await show(host.running.record, [place().id], {
    at: 7,
    title: "Map",
    facts: [{ label: "Way", text: "North" }],
  });
  await screen.findByText("North");
  await tap("Close");
  await store.flush();
  showSeat();
  await screen.findByRole("button", { name: "Map" });
  expect(screen.queryByText("North")).toBeNull();
  await removeSeat(host.store, host.running.record, place().id);
  expect(await alert()).toMatch(/removed this seat/);
});

test("she takes the prepared character", async () => {
  const table = await newTable();
  const { host, place } = table;
  await prepareSheet(
    host.store,
    host.running.record,
    place().id,
    await host.store.visible.create("psion", mara, "New"),
  );
  await joined(table);
  await tap("Take Mara");
  await soon(() => place().holdsSheet).toBe(true);
  expect((await listedIn(store.visible)).map(({ name }) => name)).toEqual(["Mara"]);
});

test("a seat that another phone took says so, and offers no choice", async () => {
  const table = await newTable();
  await join(table.host, "Bea");
  const { room, key, via } = table.host.value.seats[1];
  await joined({ text: await writeInvitation({ room, key, via }) });
  expect(await alert()).toMatch(/Another phone/);
  table.host.links.mend();
  await new Promise((resume) => setTimeout(resume, 50));
  expect(await alert()).toMatch(/Another phone/);
  expect(screen.queryByText("Watch")).toBeNull();
});
