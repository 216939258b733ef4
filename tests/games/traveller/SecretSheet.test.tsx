import { fireEvent, screen } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { readToShow, store } from "../../../src/features/storage";
import { advance } from "../../../src/rules/procedure";
import { enlist } from "../../../src/rules/traveller/rebels/generate";
import { newPsion } from "../../../src/rules/traveller/schema";
import { linkTo, newSecret, withPlain } from "../../../src/rules/traveller/secret";
import { tap } from "../../support/at-once";
import {
  answerDice,
  changeRecord,
  eraseRecord,
  fillStorage,
  openRecord,
  openSheet,
  readRecord,
  settle,
  storeRecord,
  throwRealDice,
  unlock,
} from "../../support/harness";

const MARA = { ...newPsion(), name: "Mara", credits: 5000 };
const openTab = (name) => fireEvent.click(screen.getByRole("radio", { name }));
const rowOf = async (id) => (await store.visible.read(id)).row;

async function storePair(plain = MARA) {
  const id = await storeRecord("psion", plain);
  const gifted = linkTo(newSecret(), id, { ...plain, rating: 9, talents: { telepathy: 9 } }).after;
  return { id, secretId: await storeRecord("secret-psion", withPlain(gifted, plain)) };
}

async function openPair(plain = MARA, options = {}) {
  const { id, secretId } = await storePair(plain);
  const secret = await openRecord(secretId, options);
  await screen.findByRole("radio", { name: "Time" });
  return { id, secret };
}

function takeBooster({ pay }) {
  const box = screen.getByLabelText(/^Pay/);
  if (box.checked !== pay) fireEvent.click(box);
  tap("Take booster");
}

async function spend(amount) {
  openTab("Gear");
  fireEvent.input(await screen.findByLabelText("Amount"), { target: { value: amount } });
  tap("Spend");
}

test("Undo and Redo on the secret sheet move both halves", async () => {
  const { id, secret } = await openPair({ ...MARA, bloodied: true, unplaced: [4] });
  tap("4 on Dex");
  expect((await readRecord(id)).value.wounds.dexterity).toBe(4);
  takeBooster({ pay: true });
  expect(await secret.undo()).toBe("Take a drug");
  expect(await secret.undo()).toBe("Place a wound");
  expect(secret.value.psionics.drug).toBeNull();
  expect((await readRecord(id)).value).toEqual({ ...MARA, bloodied: true, unplaced: [4] });
  await secret.redo();
  expect((await readRecord(id)).log).toEqual([
    "Started",
    "Dexterity takes 4, down to 3.",
    "Spent Cr1,000: Cr4,000 in hand.",
    "Undone: Spend credits",
    "Undone: Place a wound",
    "Redone: Place a wound",
  ]);
});

async function typeAge() {
  openTab("Psionics");
  fireEvent.input(await screen.findByRole("textbox", { name: "Age" }), { target: { value: "30" } });
}

function passWeek() {
  openTab("Time");
  tap("+1 week");
}

test.each([
  ["Spent Cr1,000", false, () => spend("1000"), () => takeBooster({ pay: true })],
  ["1 week passes", false, passWeek, passWeek],
  ["Change age", true, typeAge, typeAge],
])(
  "“%s” leaves her stored rows as those of a twin who did it by hand",
  async (told, editing, openly, secretly) => {
    async function rowsOf(id) {
      await settle();
      const tables = await store.database((connection) =>
        Promise.all(["records", "summaries", "states", "log"].map((table) => connection.getAll(table))),
      );
      const masked = /^(id|step|stamp|at|created|updated|changed|order|copy|versions)$/;
      const rows = tables.map((rows) => rows.filter((row) => row.id === id));
      return JSON.parse(JSON.stringify(rows, (key, value) => (masked.test(key) ? typeof value : value)));
    }
    const twin = await openSheet("psion", MARA, { editing });
    await openly();
    const byHand = await rowsOf(twin.id);
    twin.unmount();

    const { id } = await openPair(MARA, { editing });
    await secretly();
    expect(await rowsOf(id)).toEqual(byHand);
    expect(JSON.stringify(byHand)).toContain(told);
  },
);

test("an act with no visible effect leaves her record untouched", async () => {
  const { id, secret } = await openPair();
  const before = await rowOf(id);
  takeBooster({ pay: false });
  await settle();
  expect(secret.value.psionics.drug.kind).toBe("booster");
  expect(await rowOf(id)).toEqual(before);
});

test("neither half is stored without the other", async () => {
  const { id, secret } = await openPair();
  const makeRoom = fillStorage();
  takeBooster({ pay: true });
  expect(await settle()).toBe(false);
  expect((await store.database((connection) => connection.get("records", id))).value.credits).toBe(5000);
  makeRoom();
  expect((await readRecord(id)).value.credits).toBe(4000);
  expect((await readRecord(secret.id)).value.psionics.drug.kind).toBe("booster");
});

test("her own changes are noted with no log line or undo step, and time is caught up here alone", async () => {
  const { id, secret } = await openPair();
  takeBooster({ pay: false });
  const log = await secret.log();
  await changeRecord(id, (latest) => ({ ...latest, hours: 24, credits: 70 }));
  await screen.findByText(/1 day ahead/);
  await expect.poll(async () => (await readRecord(secret.id)).value.seen.credits).toBe(70);
  expect(await secret.log()).toEqual(log);
  expect(await secret.undo()).toBe("Take a drug");
  await expect.poll(() => secret.value.seen.credits).toBe(70);

  tap("Catch up");
  expect(secret.value.hours).toBe(24);
  expect((await readRecord(id)).log).toEqual(["Started", "Changed elsewhere"]);
});

test("an act is worked out again if another tab changed her sheet first", async () => {
  const { id } = await openPair();
  await store.database(async (connection) => {
    const row = await connection.get("records", id);
    await connection.put("records", {
      ...row,
      revision: row.revision + 1,
      value: { ...MARA, credits: 1200 },
    });
  });
  takeBooster({ pay: true });
  const { value, log } = await readRecord(id);
  expect([value.credits, log.at(-1)]).toEqual([200, "Spent Cr1,000: Cr200 in hand."]);
});

test("Undo refuses while her sheet has a later step", async () => {
  const { id, secret } = await openPair();
  takeBooster({ pay: true });
  await settle();
  await changeRecord(id, (latest) => ({ ...latest, notes: "Mine" }));
  await expect(secret.undo()).rejects.toThrow("Mara, which has changed since");
  expect(secret.value.psionics.drug.kind).toBe("booster");
});

test("her sheet takes changes in the bin, and once erased play goes on from the copy", async () => {
  const { id, secret } = await openPair();
  await store.visible.setBinned(id, true);
  await screen.findByText(/Her own sheet is in the bin/);
  await spend("100");
  expect((await readRecord(id)).value.credits).toBe(4900);
  expect((await rowOf(id)).binned).toBeTruthy();

  await eraseRecord(id);
  await screen.findByText(/Her own sheet is gone/);
  await spend("100");
  expect((await readRecord(secret.id)).value.seen.credits).toBe(4800);
  await secret.undo();
  await secret.undo();
  expect(secret.value.seen.credits).toBe(5000);
});

test("a rebel's quarter is logged on her own sheet with its dice", async () => {
  const { id } = await openPair(advance(enlist("Tev", 18), [7, 7, 9, 9, 7, 7]).result);
  openTab("Character");
  fireEvent.click(await screen.findByRole("button", { name: "Support" }));
  throwRealDice();
  tap("Serve a quarter");
  await vi.dynamicImportSettled();
  answerDice(1, 2);
  const { log } = await readRecord(id);
  expect(log.slice(1)).toEqual([
    "Joined Support.",
    expect.stringMatching(/^Training\. .* Pay Cr300\.$/),
    "Rolled: Which skill: 1; Which skill: 2.",
  ]);
});

test("a card or a paper gets her current numbers, though the secret sheet was never opened", async () => {
  const { id, secretId } = await storePair();
  await changeRecord(id, (latest) => ({ ...latest, wounds: { ...latest.wounds, strength: 7 } }));
  const keyNumbers = async () =>
    (await readToShow(await unlock(), secretId)).facts
      .filter(({ id }) => ["condition", "upp", "physical", "rating", "points"].includes(id))
      .map(({ text }) => text);
  expect(await keyNumbers()).toEqual(["Unconscious", "777777", "0, 7, 7", "9", "9 of 9"]);
  await eraseRecord(id);
  expect(await keyNumbers()).toContain("Well");
});

test("typing a rating of 12 stops no secret power on its way through 1", async () => {
  const running = [{ id: 1, power: "probe", name: "Probe", holds: 8 }];
  const { secret } = await openPair({ ...MARA, running }, { editing: true });
  const box = screen.getByRole("textbox", { name: "Rating" });
  box.focus();
  for (const value of ["1", "12"]) fireEvent.input(box, { target: { value } });
  expect((await readRecord(secret.id)).value.psionics).toMatchObject({ rating: 12, running });
});
