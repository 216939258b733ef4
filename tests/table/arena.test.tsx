import { expect, test, vi } from "vitest";
import { sitDown } from "../../src/features/table/guest/joining";
import { giveParts, reissueSeat, setScene } from "../../src/features/table/host/seats";
import { table as melee } from "../../src/games/melee/fight/table/index";
import { newCampaign } from "../../src/rules/campaign/schema";
import { arenaActions } from "../../src/rules/melee/arena/actions";
import { step } from "../../src/rules/melee/arena/hexes";
import { scenarioFight } from "../../src/rules/melee/arena/scenarios";
import { onMap } from "../../src/rules/melee/arena/settle";
import { stageOf } from "../../src/rules/melee/arena/stage";
import { fightActions } from "../../src/rules/melee/fight/actions";
import { amend } from "../../src/rules/melee/fight/fighters";
import { handBack } from "../../src/rules/melee/fight/handback";
import { newFigure } from "../../src/rules/melee/kit";
import { OWNER } from "../../src/rules/seat";
import { seededDie } from "../../src/rules/seeded";
import { setRevealed } from "../../src/rules/sight";
import { asResult } from "../../src/sheet/editor";
import { rolled, who } from "../rules/melee/fight/support";
import { randomAct } from "../support/arena";
import { asSeen, eagerRequest } from "../support/arena-seat";
import { hostFor, invite, join, VIA } from "../support/table";

// The app's dice are seeded, so that each run is the same fight.
vi.mock("../../src/sheet/dice/roll", async (original) => {
  const { drive, throwDice } = await import("../../src/rules/procedure");
  const die = (await import("../../src/rules/seeded")).seededDie(3);
  function rollTheRest(procedure, known) {
    const thrown = [...known];
    let used = 0;
    drive(procedure, (asked) => {
      thrown[used] ??= { ...asked, total: throwDice(asked.dice, die) };
      return thrown[used++].total;
    });
    return thrown;
  }
  return { ...(await original()), rollTheRest };
});

const elephant = scenarioFight("elephant");
const { rules } = elephant;
const sheet = { kind: "warrior", value: { ...newFigure("peltast", rules), name: "Kleon", rules, notes: "" } };
const firstToMove = { turn: 1, initiative: { ranking: [1, 2], places: [0, 1], moved: [] } };

const soon = (read) => expect.poll(read, { interval: 5, timeout: 10_000 });
const viewOf = (guest) => guest.value.letter.scene?.view;
const refereeOf =
  (host, id = host.id) =>
  (name, args) =>
    host.store.visible.change(id, name, (value) =>
      asResult(rolled({ ...fightActions, ...arenaActions }, value, OWNER, name, args).made, name),
    );

async function answerTo(guest, name, args, more = {}) {
  await guest.ask(name, args, more);
  await soon(() => guest.value.requests).toEqual([]);
  return guest.value.letter.answers.at(-1);
}

/** Ann brings Kleon, Bea has the phalanx, and Cat the elephant and its crew. */
async function party(fight) {
  const host = await hostFor("fight", fight);
  const guests = [await join(host, "Ann", { sheet }), await join(host, "Bea"), await join(host, "Cat")];
  const macedonians = fight.fighters.filter(({ side }) => side === 1);
  for (const at of [1, 2]) {
    const given = macedonians.filter(({ figure }) => (figure.people === "macedonian") === (at === 1));
    await giveParts(
      host.running.record,
      guests[at].place,
      host.id,
      given.map(({ id }) => String(id)),
    );
  }
  for (const guest of guests)
    await soon(() => viewOf(guest)?.own[0] && viewOf(guest).faces.some(({ name }) => name === "Kleon")).toBe(
      true,
    );
  return { host, guests, act: refereeOf(host), read: () => host.read(host.id) };
}

test("three players fight “The elephant” from their maps alone, and hear nothing of a figure out of sight", async () => {
  const last = elephant.fighters.at(-1);
  const named = amend(elephant, last.id, { figure: { ...last.figure, name: "Quokka" } });
  const { host, guests, act, read } = await party(setRevealed({ ...named, notes: "Wombat" }, last.id, false));
  const [ann] = guests;
  const watcher = await join(host, "Dee", { role: "watches" });
  const letters = new Set();
  for (const { running } of [...guests, watcher])
    running.record.value.subscribe(({ letter }) => letters.add(letter));
  const kleon = who(await read(), "Kleon");
  expect(kleon.spot.at).toHaveLength(2);
  expect(viewOf(ann).stage).toBe("placing");

  const [die, done] = [seededDie(2), new Set()];
  await act("openTurn", { ending: 0, serial: "abcdefgh" });
  for (
    let fight = await read();
    fight.turn < 9 && !(done.has("push") && done.has("takePlace"));
    fight = await read()
  ) {
    const stage = stageOf(onMap(fight));
    if (stage.is === "decided") break;
    const watched = JSON.stringify(melee.scene.view(fight, { role: "player", plays: [] }));
    await soon(() => JSON.stringify(viewOf(watcher))).toBe(watched);
    const standing = (view) => JSON.stringify([view.says, view.field, view.faces.map((face) => face.done)]);
    for (const each of guests) await soon(() => standing(viewOf(each))).toBe(standing(viewOf(watcher)));
    const guest = guests.find((each) => eagerRequest(viewOf(each)));
    expect(guests.find((each) => melee.scene.whoseGo(viewOf(each)))).toBe(guest);
    const { name, args } = (guest && eagerRequest(viewOf(guest))) ?? {};
    const { refusal } = guest ? await answerTo(guest, name, args) : {};
    if (refusal) expect(refusal).toMatch(/^The map does not allow that/);
    if (guest && !refusal) done.add(name);
    else if (stage.is === "moving") await act("endMove", { side: stage.side });
    else await act(...randomAct(onMap(fight), die));
    expect(viewOf(watcher).faces).toHaveLength(elephant.fighters.length);
  }
  expect([...done]).toEqual(
    expect.arrayContaining(["attack", "endMove", "move", "moveBody", "push", "takePlace"]),
  );
  expect(JSON.stringify([...letters])).not.toMatch(/Quokka|Wombat/);
  expect(JSON.stringify(watcher.value.letter.scene)).not.toMatch(/needing|or less|adjDX \d|"st"/);

  await act("takeHits", { id: kleon.id, damage: 2, from: "direct", missile: false });
  await act("endFight", {});
  const [fight, mirror] = await Promise.all([host.id, ann.mirror].map((id) => host.store.visible.open(id)));
  await fight.changeWith([mirror], "Handed back", ([latest, hers]) => {
    const { own, others } = handBack(latest, new Map([[ann.mirror, hers]]), [kleon.id], () => true);
    return [asResult(own, "Handed back"), asResult(others.get(ann.mirror).made, "Came back")];
  }).saved;
  await soon(async () => (await ann.read(ann.id)).receipts?.length).toBe(1);
  await ann.restart();
  await soon(async () => (await host.store.visible.readRow(ann.mirror)).owed.waiting).toEqual([]);
  expect((await ann.read(ann.id)).hits).toBe(who(await read(), "Kleon").figure.hits);
}, 60_000);

test("players of one side move at once, each is done alone, and a repeat changes nothing", async () => {
  const { guests, read } = await party({ ...elephant, ...firstToMove });
  const [ann, bea, cat] = guests;
  const { id } = viewOf(ann).own[0];
  const moves = [
    {
      name: "move",
      args: asSeen(viewOf(ann), { id, to: viewOf(ann).goes[0].moving.reach[0].hexes.find(([, r]) => r > 5) }),
    },
    ...[bea, cat].map((guest) => eagerRequest(viewOf(guest))),
  ];
  const all = (requests) =>
    Promise.all(guests.map((guest, at) => answerTo(guest, requests[at].name, requests[at].args)));
  expect((await all(moves)).map(({ refusal }) => refusal)).toEqual([undefined, undefined, undefined]);
  const moved = await read();
  for (const { refusal } of await all(moves)) expect(refusal).toMatch(/has moved already/);
  expect(await read()).toEqual(moved);

  await answerTo(ann, "endMove", { side: 1 });
  expect(melee.scene.whoseGo(viewOf(ann))).toBeUndefined();
  expect(melee.scene.whoseGo(viewOf(bea))).toMatch(/^Macedonian/);
  const waiting = await read();
  expect((await answerTo(ann, "endMove", { side: 1 })).refusal).toBe("Kleon has finished moving.");
  expect((await answerTo(ann, "face", asSeen(viewOf(ann), { id, facing: 2 }))).refusal).toBe(
    "Kleon has finished moving.",
  );
  expect(await read()).toEqual(waiting);
  expect(viewOf(ann).says).toBe("Macedonians to move");
  await answerTo(bea, "endMove", { side: 1 });
  expect(viewOf(bea).says).toBe("War elephant to move");
  expect((await answerTo(bea, "takePlace", { side: 1, place: 1 })).refusal).toBe(
    "Your side’s place has been picked already.",
  );
  expect(stageOf(onMap(await read()))).toEqual({ is: "moving", side: 1 });
  await answerTo(cat, "endMove", { side: 1 });
  expect(viewOf(cat).says).toBe("Persians to move");
});

test("a dead phone holds nobody up, and its reissued seat has her figures", async () => {
  const { host, guests, act } = await party({ ...elephant, ...firstToMove });
  const [ann, bea] = guests;
  const { plays } = bea.value.letter.scene;
  const { id, spot } = who(elephant, "Macedonian 1");
  const to = step(spot.at, spot.facing);
  await bea.stop();
  await act("moveBody", { id, to });
  await reissueSeat(host.running.record, bea.place, VIA);
  const again = await invite(host, bea.place);
  await sitDown(again.running.record, { player: "Bea", role: "plays" });
  await soon(() => again.value.letter?.scene?.plays).toEqual(plays);
  expect(viewOf(again).field.pieces[0].at).toEqual(to);
  await act("endMove", { side: 1 });
  await soon(() => viewOf(ann).says).toBe("Persians to move");
});

test("in a campaign's fight she throws her own dice for a strike, but not for ties", async () => {
  const host = await hostFor("campaign", { ...newCampaign(), name: "Anabasis", game: "melee" });
  const ann = await join(host, "Ann", { sheet });
  const empty = { ...scenarioFight("duel"), fighters: [] };
  const pair = ["k", ann.mirror].reduce((so, id) => melee.admit(so, { id, ...sheet }, 1).after, empty);
  const fighters = pair.fighters.map((each, at) => ({
    ...each,
    side: 2 - at,
    spot: { at: [0, at], facing: at ? 0 : 3 },
  }));
  const initiative = { ranking: [2, 1], places: [0, 1], moved: [2] };
  const id = await host.store.visible.create("fight", { ...pair, fighters, turn: 1, initiative }, "Started");
  await setScene(host.running.record, id);
  await soon(() => viewOf(ann)?.side).toBe(1);
  expect(await answerTo(ann, "endMove", { side: 1 }, { appDice: false })).toEqual({ number: 1 });
  const fight = await host.read(id);
  expect(fight.fighters.every(({ tie }) => tie.length)).toBe(true);
  await refereeOf(host, id)("wait", { id: fighters[0].id });
  await soon(() => viewOf(ann).next).toBe(1);
  const { name, args } = eagerRequest(viewOf(ann));
  expect((await answerTo(ann, name, args, { appDice: false })).needs).toMatchObject({
    dice: 3,
    why: "To hit",
  });
  await answerTo(ann, name, args, { totals: [4] });
  expect(ann.value.letter.scene.results.at(-1)).toMatchObject({
    detail: expect.stringMatching(/^Kleon 2 (hits|fells|knocks out|kills) Kleon 1$/),
    dice: [{ total: 4 }],
  });
  expect((await answerTo(ann, name, args)).refusal).toMatch(/has acted already/);
});

test("the app plays its side while the referee is on another screen, and waits after an Undo", async () => {
  const duel = scenarioFight("duel");
  const sides = duel.sides.map((side, at) => ({ ...side, byApp: at === 0 }));
  const host = await hostFor("fight", { ...duel, ...firstToMove, sides });
  host.shows = vi.fn(() => true);
  const guest = await join(host, "Ann", { role: "watches" });
  await soon(() => host.shows.mock.calls.length).toBe(1);
  expect(viewOf(guest).says).toBe("Greek to move");
  host.shows.mockReturnValue(false);
  await soon(() => viewOf(guest).says).toBe("Assyrian to move");
  await (await host.store.visible.open(host.id)).stepHistory("undo");
  await new Promise((resolve) => setTimeout(resolve, 2000));
  expect(viewOf(guest).says).toBe("Greek to move");
}, 30_000);
