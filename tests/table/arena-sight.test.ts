import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { fieldOf } from "../../src/rules/melee/arena/field";
import { scenarioFight } from "../../src/rules/melee/arena/scenarios";
import { mapArgsOf, seatActions } from "../../src/rules/melee/arena/seat-actions";
import { seatMapSchema } from "../../src/rules/melee/arena/seat-map";
import { onMap, pieceIn } from "../../src/rules/melee/arena/settle";
import { stageOf } from "../../src/rules/melee/arena/stage";
import { seatMap } from "../../src/rules/melee/arena/table";
import { amend } from "../../src/rules/melee/fight/fighters";
import { inSight } from "../../src/rules/melee/fight/sight";
import { tell } from "../../src/rules/melee/fight/table";
import { WATCHER } from "../../src/rules/seat";
import { seededDie } from "../../src/rules/seeded";
import { setRevealed } from "../../src/rules/sight";
import { MAX_OPENED, MAX_SEALED } from "../../src/table/envelope";
import { muster, playing, rolled, who } from "../rules/melee/fight/support";
import { actOn, randomAct } from "../support/arena";
import { asSeen } from "../support/arena-seat";

/** The first side is to move. `spots` has a hex and a facing for each figure. */
function moving(sides, spots = [], radius = 8) {
  const fight = muster(...sides);
  return onMap({
    ...fight,
    arena: { radius },
    initiative: { ranking: [1, 2], places: [0, 1], moved: [] },
    fighters: fight.fighters.map((each, at) =>
      spots[at] ? { ...each, spot: { at: spots[at].slice(0, 2), facing: spots[at][2] } } : each,
    ),
  });
}

function hide(fight, name) {
  const { id, figure } = who(fight, name);
  return setRevealed(amend(fight, id, { figure: { ...figure, name: "Quokka" } }), id, false);
}

const withoutHidden = (fight) => ({
  ...fight,
  fighters: fight.fighters.filter((each) => inSight(fight, each)),
});

/** What a request makes, or the refusal as she hears it. */
function ask(fight, seat, name, args) {
  try {
    const real = mapArgsOf(fight, seat, { name, args: asSeen(seatMap(fight, seat), args) });
    return rolled(seatActions, fight, seat, name, real).made;
  } catch (error) {
    return tell(fight, error.message, seat);
  }
}

test("through whole fights a seat's map is the same without those out of sight, and has no foe's scores", () => {
  const stages = new Set();
  for (const seed of [1, 2]) {
    const die = seededDie(seed);
    let fight = moving(["2 peltasts, 2 hoplites", "2 peltasts, 3 macedonians"], [], 4);
    for (const name of ["Hoplite 1", "Peltast 3", "Macedonian 2"]) fight = hide(fight, name);
    const seat = playing(...fight.fighters.filter(({ side }) => side === 1).map(({ id }) => id));
    for (let acts = 0; acts < 120 && stageOf(onMap(fight)).is !== "decided"; acts++) {
      const bare = onMap(withoutHidden(fight));
      // That a fight goes on once one side seems to hold the field cannot be kept from anyone.
      if (stageOf(bare).is === "decided") break;
      const view = seatMap(fight, seat);
      const sent = JSON.parse(JSON.stringify(view));
      expect(view).toEqual(seatMap(bare, seat));
      expect(seatMap(fight, WATCHER)).toEqual(seatMap(bare, WATCHER));
      expect(seatMapSchema.parse(sent)).toEqual(sent);
      expect(JSON.stringify(view)).not.toMatch(/Quokka|Peltast 4|Macedonian 3/);
      expect(view.faces.filter((face) => "st" in face || "left" in face).map(({ side }) => side)).toEqual([
        0, 0, 0,
      ]);
      stages.add(view.stage);
      fight = actOn(fight, ...randomAct(onMap(fight), die), die).after;
    }
  }
  expect([...stages].sort()).toEqual(["acting", "choosing", "moving", "retreats"]);
});

const ambush = (lurker) =>
  hide(moving(["2 peltasts", "2 hoplites"], [[0, 3, 0], [1, 3, 0], [0, -6, 3], lurker]), "Hoplite 2");
const first = (fight) => playing(who(fight, "Peltast 1").id);

test("a move that an unseen foe stops is refused in the words of one that a friend stops", () => {
  const blocked = ambush([0, 0, 3]);
  const refusal = ask(blocked, first(blocked), "move", { id: 1, to: [0, 0] });
  expect(refusal).toMatch(/^The map does not allow that/);
  expect(ask(withoutHidden(blocked), first(blocked), "move", { id: 1, to: [1, 3] })).toBe(refusal);
});

test("her figure does not turn to an unseen foe, nor is she told of his choke-up", () => {
  const lurking = ambush([-3, 4, 5]);
  const { id, figure } = who(lurking, "Quokka");
  const fight = amend(lurking, id, { figure: { ...figure, extension: 1 } });
  const [made, bare] = [fight, withoutHidden(fight)].map((each) =>
    ask(each, first(fight), "move", { id: 1, to: [-2, 4] }),
  );
  const { id: hers } = who(fight, "Peltast 1");
  expect(who(made.after, "Quokka").figure.chokeUp).toBeGreaterThan(0);
  expect(pieceIn(made.after, hers).facing).toBe(pieceIn(bare.after, hers).facing);
  expect([made.verdict, made.detail]).toEqual([bare.verdict, bare.detail]);
});

test("she moves a phalanx only if all of it is hers, and never moves a man out of sight", () => {
  const fight = moving(
    ["3 hoplites", "1 peltast"],
    [
      [0, 3, 0],
      [1, 3, 0],
      [2, 3, 0],
      [0, -6, 3],
    ],
  );
  const [a, b, c] = fight.fighters.map(({ id }) => id);
  const step = { id: 1, to: [0, 2] };
  const { after } = ask(fight, playing(a, b, c), "moveBody", step);
  expect(fieldOf(after).pieces.map(({ at }) => at[1])).toEqual([2, 2, 2, -6]);
  expect(seatMap(fight, playing(a, b)).goes[0].moving.body).toBeUndefined();
  expect(ask(fight, playing(a, b), "moveBody", step)).toBe("That is not yours to do.");
  expect(ask(hide(fight, "Hoplite 3"), playing(a, b), "moveBody", step)).toMatch(
    /^The map does not allow that/,
  );
});

test("she cannot overrule, act for another, or ask for the referee's acts", () => {
  const fight = scenarioFight("duel");
  const seat = playing(fight.fighters[0].id);
  expect(ask(fight, seat, "attack", { id: 1, target: 2, overruled: true })).toBe("That is not yours to do.");
  expect(ask(fight, seat, "move", { id: 2, to: [0, 0] })).toBe("That is not yours to do.");
  expect(ask(fight, seat, "endMove", { side: 2 })).toBe("That is not yours to do.");
  expect(ask(fight, seat, "move", { id: 1, to: [0, 0] })).toBe("It is not your side’s move.");
  for (const name of ["place", "openTurn", "playByApp", "strike"])
    expect(ask(fight, seat, name, {})).toMatch(/^There is no act/);
});

test("the map of a player who moves 39 of 40 figures is a small part of a letter", () => {
  const fight = moving(["39 hoplites", "1 peltast"], [], 12);
  const json = JSON.stringify(seatMap(fight, playing(...fight.fighters.slice(0, 39).map(({ id }) => id))));
  expect(JSON.parse(json).goes).toHaveLength(39);
  expect(json.length).toBeLessThan(MAX_OPENED / 10);
  expect(gzipSync(json).length).toBeLessThan(MAX_SEALED / 10);
});
