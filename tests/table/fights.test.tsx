import { describe, expect, test } from "vitest";
import { giveParts, setScene } from "../../src/features/table/host/seats";
import { table as melee } from "../../src/games/melee/fight/table/index";
import { table as traveller } from "../../src/games/traveller/firefight/table/index";
import { prepare } from "../../src/rules/action";
import { fightActions } from "../../src/rules/melee/fight/actions";
import { amend } from "../../src/rules/melee/fight/fighters";
import { handBack } from "../../src/rules/melee/fight/handback";
import { addTroops } from "../../src/rules/melee/fight/joining";
import { newFigure } from "../../src/rules/melee/kit";
import { PEOPLE_IDS } from "../../src/rules/melee/peoples";
import { PLAIN } from "../../src/rules/melee/situation";
import { OWNER } from "../../src/rules/seat";
import { setRevealed } from "../../src/rules/sight";
import { firefightActions } from "../../src/rules/traveller/firefight/actions";
import { exampleFirefight } from "../../src/rules/traveller/firefight/example";
import * as fighters from "../../src/rules/traveller/firefight/fighters";
import { handBack as handBackFirefight } from "../../src/rules/traveller/firefight/handback";
import { asResult } from "../../src/sheet/editor";
import { muster, playing, rolled, who } from "../rules/melee/fight/support";
import { hostFor, join } from "../support/table";

const sceneOf = (guest) => guest.value.letter.scene;
const nextOf = async (guest) => {
  await expect.poll(() => sceneOf(guest)?.view.next).toBeTruthy();
  return sceneOf(guest).view.next;
};
const alter = (host, change) =>
  host.store.visible.change(host.id, "Changed", (value) => ({ value: change(value) }));
const refereeOf = (host, actions) => (name, args) =>
  host.store.visible.change(host.id, name, (value) =>
    asResult(rolled(actions, value, OWNER, name, args).made, name),
  );

async function answerTo(guest, name, args, more) {
  await guest.ask(name, args, more);
  await guest.answered();
  return guest.value.letter.answers.at(-1);
}

/** Hands back while her phone is off, then undoes it. */
async function handsBackOnce(host, guest, pay, woundsOf, wounds) {
  await guest.stop();
  const [fight, mirror] = await Promise.all([host.id, guest.mirror].map((id) => host.store.visible.open(id)));
  await fight.changeWith([mirror], "Handed back", ([latest, sheet]) => {
    const ids = latest.fighters.map(({ id }) => id);
    const { own, others } = pay(latest, new Map([[guest.mirror, sheet]]), ids, () => true);
    return [asResult(own, "Handed back"), asResult(others.get(guest.mirror).made, "Came back")];
  }).saved;
  const hers = async () => woundsOf(await guest.read(guest.id));
  const waiting = async () => (await host.store.visible.readRow(guest.mirror)).owed.waiting;
  await guest.restart();
  await expect.poll(hers).toBe(wounds);
  await guest.restart();
  await expect.poll(waiting).toEqual([]);
  expect(await hers()).toBe(wounds);
  expect((await guest.read(guest.id)).receipts).toHaveLength(1);
  await fight.stepHistory("undo");
  await expect.poll(hers).toBe(0);
}

describe("a Melee fight", () => {
  const { rules } = muster();
  const kleon = { ...newFigure("hoplite", rules), name: "Kleon", dx: 20, armor: "none", rules, notes: "" };
  const sheet = { kind: "warrior", value: kleon };

  /** Neolithic 1 and Quokka are out of sight, so Neolithic 3 is seen as Neolithic 2. */
  function ambush() {
    const fight = { ...muster("1 peltast", "4 neolithics"), notes: "Wombat" };
    const [first, , third, fourth] = fight.fighters.slice(1);
    const named = amend(fight, fourth.id, { figure: { ...fourth.figure, name: "Quokka", dx: 24 } });
    const strong = amend(named, third.id, { figure: { ...third.figure, st: 27 } });
    return setRevealed(setRevealed(strong, first.id, false), fourth.id, false);
  }

  test("a warrior joins once, and strikes a foe as she sees him with her own dice", async () => {
    const host = await hostFor("fight", ambush());
    const guest = await join(host, "Ann", { sheet });
    const { id, hasGo, foes, ways } = await nextOf(guest);
    const fight = await host.read(host.id);
    expect(who(fight, "Kleon")).toMatchObject({ side: 1, source: { id: guest.mirror } });
    expect(melee.admit(fight, { id: guest.mirror, ...sheet }, 0)).toBeUndefined();
    expect([hasGo, foes]).toEqual([true, [3, 4]]);
    const [front, , rear] = ways[0].aims.map(({ odds }) => Number.parseInt(odds[1].needs, 10));
    expect(rear).toBe(front + 4);

    const blow = { id, target: { number: 4, name: "Neolithic 2" }, situation: PLAIN };
    expect((await answerTo(guest, "strike", blow, { appDice: false })).needs.why).toBe("To hit");
    await answerTo(guest, "strike", blow, { totals: [6] });
    expect(who(await host.read(host.id), "Neolithic 3").figure.hits).toBeGreaterThan(0);
    expect(sceneOf(guest).results.at(-1).detail).toMatch(/^Kleon \w+ Neolithic 2$/);
    expect(melee.scene.whoseGo(sceneOf(guest).view)).toBeUndefined();
    expect(melee.scene.viewSchema.safeParse(sceneOf(guest).view).success).toBe(true);
  });

  test("no result has a hidden name, a true number or a foe's scores", async () => {
    const host = await hostFor("fight", ambush());
    const guest = await join(host, "Ann", { sheet });
    await nextOf(guest);
    const { id } = who(await host.read(host.id), "Kleon");
    const [foe, lurker] = ["Neolithic 3", "Quokka"].map((name) => who(ambush(), name).id);
    const act = refereeOf(host, fightActions);
    await act("strike", { id: lurker, target: id, situation: PLAIN });
    await act("strike", { id: foe, target: id, situation: { ...PLAIN, modifier: -20 } });
    await act("takeHits", { id: foe, damage: 2, from: "direct", missile: false });
    await act("savingRoll", { id: foe, against: "ST", dice: 3 });
    await act("posture", { id: foe, posture: "kneeling" });
    await expect.poll(() => sceneOf(guest).results.at(-1)?.verdict).toBe("Kneeling");
    const { results } = sceneOf(guest);
    expect(results.map(({ detail }) => detail.slice(0, 11))).toEqual(Array(4).fill("Neolithic 2"));
    expect(JSON.stringify(results)).not.toMatch(/needing|or less|ST|adjDX|\b2[57]\b/);
    expect(JSON.stringify(guest.value)).not.toMatch(/Quokka|Wombat|Neolithic 3/);
  });

  test("her letter counts nobody out of sight, and tells nothing of their acts or of the Undo of those", async () => {
    const whole = ambush();
    const fighters = whole.fighters.filter(({ revealed }) => revealed);
    const hosts = [await hostFor("fight", whole), await hostFor("fight", { ...whole, fighters, nextId: 50 })];
    const scenes = [];
    for (const host of hosts) {
      const guest = await join(host, "Ann", { sheet });
      await nextOf(guest);
      const [act, record] = [refereeOf(host, fightActions), await host.store.visible.open(host.id)];
      const kneel = (name) => act("posture", { id: who(whole, name).id, posture: "kneeling" });
      await act("nextTurn", { ending: 1 });
      if (host === hosts[0]) {
        const ids = [who(whole, "Quokka").id];
        await act("strikeTogether", { ids, situation: { ...PLAIN, modifier: -20 } });
        await record.stepHistory("undo");
        for (let times = 0; times < 6; times++) await kneel("Quokka");
      }
      await kneel("Peltast 1");
      await record.stepHistory("undo");
      await act("posture", { id: who(whole, "Peltast 1").id, posture: "prone" });
      await expect.poll(() => sceneOf(guest).results.at(-1)?.verdict).toBe("Prone");
      const { id: _, results, ...scene } = sceneOf(guest);
      expect(Math.min(...results.map(({ at }) => at))).toBeGreaterThan(Date.now() - 60_000);
      scenes.push({ ...scene, results: results.map(({ verdict, detail }) => [verdict, detail]) });
    }
    expect(scenes[0]).toEqual(scenes[1]);
    expect(scenes[0].results.map(([verdict]) => verdict)).toEqual(["Turn 2", "Kneeling", "Undone", "Prone"]);
  });

  test("a request that play has overtaken says why, and never falls on another figure", async () => {
    const host = await hostFor("fight", muster("1 peltast", "3 neolithics"));
    const guest = await join(host, "Ann", { sheet });
    const { id } = await nextOf(guest);
    const fight = await host.read(host.id);
    const kleonId = who(fight, "Kleon").id;
    const act = refereeOf(host, fightActions);
    async function refused(name, args, more) {
      const before = await host.read(host.id);
      const { refusal } = await answerTo(guest, name, args, more);
      expect(await host.read(host.id)).toEqual(before);
      return refusal;
    }
    const blow = { id, target: { number: 3, name: "Neolithic 1" }, situation: PLAIN };
    expect(await refused("pass", { id: kleonId })).toBe("That is not yours to do.");
    expect(await refused("pass", { id: blow.target })).toBe("That is not yours to do.");
    const { moment } = sceneOf(guest);
    await act("remove", { id: who(fight, "Neolithic 1").id });
    expect(await refused("strike", blow, { moment })).toContain("moved on");
    await act("pass", { id: kleonId });
    expect(await refused("strike", blow)).toBe("Kleon has acted already.");
    await act("takeHits", { id: kleonId, damage: 30, from: "direct", missile: false });
    expect(await refused("strike", blow)).toBe("Kleon is out of the fight.");
  });

  test("her view is the same whether or not anyone is out of sight", () => {
    const fight = ambush();
    const seat = playing(who(fight, "Peltast 1").id);
    const without = { ...fight, fighters: fight.fighters.filter(({ revealed }) => revealed) };
    expect(melee.scene.view(fight, seat)).toEqual(melee.scene.view(without, seat));
  });

  test("a seat acts only in her go, for her own, and overrules nothing", () => {
    const fight = melee.admit(ambush(), { id: "k", ...sheet }, 1).after;
    const { id, figure } = who(fight, "Kleon");
    const slow = who(fight, "Peltast 1").id;
    const blow = { id, target: { number: 3, name: "Neolithic 1" }, situation: PLAIN };
    const spent = amend(fight, id, {
      figure: { ...figure, posture: "fallen", turn: { ...figure.turn, acted: true } },
    });
    const asking =
      (name, args, value = fight) =>
      () =>
        prepare(fightActions, value, playing(id, slow), name, args);
    expect(asking("strike", blow)).not.toThrow();
    for (const refused of [
      asking("strike", { ...blow, id: slow }),
      asking("pass", { id: slow }),
      asking("drop", { id: who(fight, "Neolithic 2").id, slot: { at: 0, id: "custom" } }),
      asking("strike", { ...blow, target: who(fight, "Quokka").id }),
      asking("strike", { ...blow, situation: { ...PLAIN, modifier: 5 } }),
      asking("strike", { ...blow, situation: { ...PLAIN, defends: false } }),
      asking("standUp", { id }, spent),
      asking("guard", { id, guard: "none" }, spent),
      asking("guard", { id, guard: "dodge" }, { ...fight, ended: true }),
    ])
      expect(refused).toThrow("not yours");
  });

  test("every button under Other can be carried out, and so can those that it leads to", () => {
    const names = new Set();
    function tryAll(fight, seat, depth) {
      for (const deed of Object.values(melee.scene.view(fight, seat).next.deeds).flat()) {
        const args = melee.scene.argsOf(fight, seat, deed);
        const { after } = rolled(fightActions, fight, seat, deed.name, args).made;
        expect(after, deed.label).not.toEqual(fight);
        names.add(deed.name);
        if (depth) tryAll(after, seat, depth - 1);
      }
    }
    for (const people of PEOPLE_IDS.filter((id) => /^(hoplite|assyrian-light)|macedon|phalang/.test(id))) {
      const fight = muster("1 peltast", "1 neolithic");
      const { id } = fight.fighters[0];
      tryAll(amend(fight, id, { figure: newFigure(people, rules) }), playing(id), 1);
    }
    expect([...names].sort().join(" ")).toBe(
      "drop extend foeClosesIn guard pair phalanx pickUp posture ready shield stance takeRank",
    );
  });

  test.each([true, false])(
    "a figure added in place of an undone one is not hers (on the table: %s)",
    async (on) => {
      const fight = muster("1 peltast", "1 neolithic");
      const host = await hostFor("fight", fight);
      const guest = await join(host, "Ann");
      const { record } = host.running;
      const add = (people) => alter(host, (latest) => addTroops(latest, 1, [{ count: 1, people }]).after);
      await add("hoplite");
      await giveParts(record, guest.place, host.id, [who(fight, "Peltast 1").id, fight.nextId].map(String));
      await expect.poll(() => sceneOf(guest).plays).toEqual(["Peltast", "Hoplite"]);
      if (!on) {
        await setScene(record, await host.store.visible.create("fight", fight, "Started"));
        await expect.poll(() => sceneOf(guest).plays).toEqual([]);
      }
      await (await host.store.visible.open(host.id)).stepHistory("undo");
      if (!on) await expect.poll(() => host.value.seats[0].parts[host.id]).toHaveLength(1);
      await add("peltast");
      await setScene(record, undefined);
      await expect.poll(() => sceneOf(guest).view.fighters.map(({ name }) => name)).toContain("Peltast 2");
      expect(sceneOf(guest).plays).toEqual(["Peltast 1"]);
    },
  );

  test("between her goes she can turn to another of her figures, but her go comes first", () => {
    const fight = melee.admit(muster("2 hoplites", "1 peltast"), { id: "k", ...sheet }, 1).after;
    const [one, two, quick] = ["Hoplite 1", "Hoplite 2", "Kleon"].map((name) => who(fight, name).id);
    const next = (...ids) => melee.scene.view(fight, { ...playing(...ids), first: String(two) }).next;
    expect(next(one, two).name).toBe("Hoplite 2");
    expect(next(one, two).deeds["Your other figures"]).toMatchObject([{ label: "Act with Hoplite 1" }]);
    expect(next(two, quick)).toMatchObject({ name: "Kleon", hasGo: true });
  });

  test("a hand-back reaches her sheet once though she was away, and Undo takes it back", async () => {
    const host = await hostFor("fight", ambush());
    const guest = await join(host, "Ann", { sheet });
    await nextOf(guest);
    const { id } = who(await host.read(host.id), "Kleon");
    const act = refereeOf(host, fightActions);
    await act("takeHits", { id, damage: 3, from: "direct", missile: false });
    await act("endFight", {});
    await handsBackOnce(host, guest, handBack, ({ hits }) => hits, 3);
  });
});

describe("a firefight", () => {
  const example = exampleFirefight();
  const idOf = (name) => example.fighters.find(({ sheet }) => sheet.name === name).id;
  const sheet = {
    kind: "psion",
    value: { ...fighters.fighterOf(example, idOf("Purser")).sheet, name: "Mara" },
  };
  const withSheet = (fight, id, change) =>
    fighters.amend(fight, id, { sheet: { ...fighters.fighterOf(fight, id).sheet, ...change } });

  /** Pirate 1 is Quokka, and out of sight, so Pirate 4 is seen as Pirate 3. */
  const boarding = () => ({
    ...setRevealed(withSheet(example, idOf("Pirate 1"), { name: "Quokka" }), idOf("Pirate 1"), false),
    notes: "Wombat",
  });
  const joined = () => traveller.admit(boarding(), { id: "m", ...sheet }, 0).after;
  const mara = example.nextId;

  test("a character joins once, fires at a foe as she sees him, and hears no secret", async () => {
    const host = await hostFor("firefight", boarding());
    const guest = await join(host, "Ann", { sheet });
    const { attack, needs } = (await nextOf(guest)).aims.at(-1);
    expect(traveller.admit(await host.read(host.id), { id: guest.mirror, ...sheet }, 0)).toBeUndefined();
    expect(needs).toMatch(/^\S+\+ · /);
    const act = refereeOf(host, firefightActions);
    await act("evade", { ids: [idOf("Pirate 1")] });
    await act("usePower", { id: idOf("Purser"), power: "enhance-strength", overruled: true });
    await answerTo(guest, attack.name, attack.args, { totals: [2] });
    expect(fighters.fighterOf(await host.read(host.id), mara).target).toBe(idOf("Pirate 4"));
    expect(sceneOf(guest).results.map(({ detail }) => detail)).toEqual([
      "Defenders",
      "Purser",
      expect.stringMatching(/^Mara \w+ Pirate 3$/),
    ]);
    expect(sceneOf(guest).view.next).toBeUndefined();
    expect(JSON.stringify(guest.value)).not.toMatch(/Quokka|Wombat|Pirate 4|Someone/);
  });

  test("her view is the same whoever is out of sight, whatever a foe's mind, and under a secret blast", () => {
    const fight = joined();
    const psion = withSheet(fight, idOf("Pirate 2"), { rating: 9, talents: { telepathy: 9 } });
    const other = {
      ...psion,
      fighters: psion.fighters.filter(({ revealed }) => revealed),
      falling: [{ on: mara, lots: [12], drops: "unconscious" }],
    };
    const view = traveller.scene.view(fight, playing(mara));
    expect(traveller.scene.view(other, playing(mara))).toEqual(view);
    expect(traveller.scene.viewSchema.safeParse(view).success).toBe(true);
    expect(traveller.scene.tell(fight, "Mara is stunned.", playing(mara))).toBe("Mara is unconscious.");
    expect(traveller.scene.tell(fight, "Mara and 2 more joined", playing(mara))).toBeUndefined();
  });

  test("her view is the same whatever her own id", () => {
    const later = traveller.admit({ ...boarding(), nextId: 90 }, { id: "m", ...sheet }, 0).after;
    expect(traveller.scene.view(later, playing(90))).toEqual(traveller.scene.view(joined(), playing(mara)));
  });

  test("every button of her view can be carried out", () => {
    const fight = joined();
    const { next } = traveller.scene.view(fight, playing(mara));
    const listed = (each) => [...each.moves, ...each.weapons, ...each.powers];
    const deeds = [next.main, ...next.acts, ...listed(next), ...next.aims.flatMap(listed)];
    expect(new Set(deeds.map(({ name }) => name))).toEqual(
      new Set(["pass", "evade", "move", "draw", "usePower"]),
    );
    for (const deed of JSON.parse(JSON.stringify(deeds))) {
      const args = traveller.scene.argsOf(fight, playing(mara), deed);
      expect(rolled(firefightActions, fight, playing(mara), deed.name, args).made.after).not.toEqual(fight);
    }
  });

  test("a seat names no one by id, overrules nothing, and cannot act under control", () => {
    const [id, hidden, target] = [mara, idOf("Pirate 1"), { number: 6, name: "Pirate 1" }];
    const asking =
      (name, args, change = {}) =>
      () =>
        prepare(firefightActions, fighters.amend(joined(), id, change), playing(id), name, args);
    expect(asking("attack", { id, target })).not.toThrow();
    for (const refused of [
      asking("attack", { id, target: hidden }),
      asking("attack", { id, target, neighbors: [hidden] }),
      asking("move", { ids: [id], to: { touch: hidden } }),
      asking("usePower", { id, power: "stun", target: hidden }),
      asking("attack", { id, target, modifier: 2 }),
      asking("attack", { id: idOf("Purser"), target }),
      asking("attack", { id, target }, { turned: { from: 1 } }),
      asking("draw", { id, weapon: "Hands" }, { stunnedUntil: 9 }),
    ])
      expect(refused).toThrow("not yours");
  });

  test("she chooses which of her fighters acts, and no other, and switches his belt", async () => {
    const [first, second] = [idOf("Lieutenant"), idOf("Purser")];
    const host = await hostFor(
      "firefight",
      withSheet(example, second, { belt: { mode: "off", charge: 0, quiet: false } }),
    );
    const guest = await join(host, "Ann");
    await giveParts(host.running.record, guest.place, host.id, [first, second].map(String));
    const press = async (label) => {
      const { name, args } = (await nextOf(guest)).other.find((deed) => deed.label === label);
      expect((await answerTo(guest, name, args)).refusal).toBeUndefined();
    };
    const before = await host.read(host.id);
    await press("Act with Purser");
    expect(await host.read(host.id)).toEqual(before);
    await press("Belt: shield");
    expect(fighters.fighterOf(await host.read(host.id), second).sheet.belt.mode).toBe("shield");
    const { id: number, name } = sceneOf(guest).view.pieces.at(-1);
    expect((await answerTo(guest, "choose", { id: { number, name } })).refusal).toContain("not yours");
    await press("Act with Lieutenant");
    expect((await nextOf(guest)).name).toBe("Lieutenant");
  });

  test("she places her own wounds, which reach her sheet once, and Undo takes them back", async () => {
    const host = await hostFor("firefight", boarding());
    const guest = await join(host, "Ann", { sheet });
    await nextOf(guest);
    await alter(host, (fight) => ({
      ...withSheet(fight, mara, { bloodied: true }),
      falling: [{ on: mara, lots: [3] }],
    }));
    const act = refereeOf(host, firefightActions);
    await act("endRound", {});
    await expect.poll(() => sceneOf(guest).view.next?.placing).toBe("Place 3 wounds");
    const { name, args } = sceneOf(guest).view.next.acts.at(-1);
    await answerTo(guest, name, args);
    await act("endFight", {});
    // Wounds come halfway back as a fight closes.
    await handsBackOnce(host, guest, handBackFirefight, ({ wounds }) => wounds.endurance, 2);
  });
});
