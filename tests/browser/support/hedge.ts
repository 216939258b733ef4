// Plays "The hedge" with the rules alone, so that a browser can play the same fight with the same dice.

import { prepare } from "../../../src/rules/action";
import { arenaActions } from "../../../src/rules/melee/arena/actions";
import { hasAim } from "../../../src/rules/melee/arena/aim";
import { fieldOf, foesOf, gap } from "../../../src/rules/melee/arena/field";
import { goOf } from "../../../src/rules/melee/arena/go";
import { DIRECTIONS, sameHex, step } from "../../../src/rules/melee/arena/hexes";
import { appStep, appToPlay } from "../../../src/rules/melee/arena/opponent/step";
import { canStrike } from "../../../src/rules/melee/arena/positions";
import { stageOf } from "../../../src/rules/melee/arena/stage";
import { startingActions } from "../../../src/rules/melee/arena/starting";
import { fighterAt } from "../../../src/rules/melee/fight/fighters";
import { waiting } from "../../../src/rules/melee/fight/order";
import { newFight } from "../../../src/rules/melee/fight/sides";
import { drive } from "../../../src/rules/procedure";
import { OWNER } from "../../../src/rules/seat";
import { seededDie } from "../../../src/rules/seeded";

/** The search starts at a seed that is known to serve, and goes on only if the rules or the app's play have changed. */
const FIRST_SEED = 2;
const MOST_SEEDS = 60;
const MOST_STEPS = 70;

const isThird = ({ figure }) => figure.rank === 3 && figure.extension === 2 && !figure.chokeUp;

/** A Greek who has a foe beside him, and no one to strike, turns to him. */
function turning(fight) {
  const field = fieldOf(fight);
  for (const man of field.pieces.filter(({ side, posture }) => side === 1 && posture === "standing")) {
    const foes = foesOf(field, man);
    if (foes.some((foe) => canStrike(field, man, foe))) continue;
    for (const foe of foes.filter((each) => gap(man, each) === 1)) {
      const facing = DIRECTIONS.find((each) => sameHex(step(man.at, each), foe.at));
      if (canStrike(field, { ...man, facing }, foe)) return ["face", { id: man.id, facing }];
    }
  }
}

/** The Greeks advance once, as far as the seed says, and then stand. */
function greekAct(fight, seed) {
  const stage = stageOf(fight);
  if (stage.is === "choosing") return ["takePlace", { side: 1, place: 1 }];
  if (stage.is === "moving") {
    const [{ id, spot, move }] = fight.fighters;
    const body = fight.turn === 1 && !move && goOf(fight, OWNER, id, false).moving.body;
    const hexes = (body || []).flatMap(({ hexes }) => hexes).filter(([, r]) => r < spot.at[1]);
    if (hexes[0]) return ["moveBody", { id, to: hexes[seed % hexes.length] }];
    return turning(fight) ?? ["endMove", { side: 1 }];
  }
  if (stage.is !== "acting") return ["openTurn", { ending: fight.turn }];
  const { id } = stage;
  const { attacks, deeds, due } = goOf(fight, OWNER, id).acting;
  // The front ranks leave a foe to the third.
  const third = waiting(fight).find((each) => each.side === 1 && isThird(each) && hasAim(fight, each.id));
  if (third && !isThird(fighterAt(fight, id))) return ["wait", { id }];
  if (due) return ["deed", { id, deed: deeds.find(({ label }) => label === due).deed }, due];
  return attacks[0]?.kind === "strike" ? ["attack", { id, target: attacks[0].target }] : ["wait", { id }];
}

/** Each step is one act of the player's with the app's answer: the faces that both throw, and the fight that they leave. */
function play(seed) {
  const fair = seededDie(seed);
  const steps = [];
  let [fight, act] = [newFight(), ["startScenario", { scenario: "hedge" }]];
  while (steps.length < MOST_STEPS) {
    const [name, args, label] = act;
    const [before, faces] = [fight, []];
    function roll(procedure, die = () => fair()) {
      const thrown = [];
      const made = drive(procedure, (request) => {
        faces.push(...Array.from({ length: request.dice }, () => die(request)));
        const total = faces.slice(-request.dice).reduce((sum, face) => sum + face);
        thrown.push({ ...request, total });
        return total;
      });
      return { made, thrown };
    }
    // The Greeks' strikes are loaded, which ends the fight in a few turns.
    const loaded = name === "attack" ? ({ why }) => (/^To hit/.test(why) ? 1 : 6) : undefined;
    const { start } = prepare({ ...arenaActions, ...startingActions }, fight, OWNER, name, args);
    fight = roll(start(), loaded).made.after;
    const own = fight;
    for (let side = appToPlay(fight); side; side = appToPlay(fight)) {
      const playing = appStep(fight, side, (procedure) => roll(procedure).thrown);
      let next = playing.next();
      while (!next.done) next = playing.next();
      fight = next.value.after;
    }
    steps.push({ name, args, label, faces, before, after: fight, answered: own !== fight });
    if (stageOf(fight).is === "decided") return steps;
    act = greekAct(fight, seed);
  }
  return [];
}

const chokedIn = (fight) => fight.fighters.find(({ figure }) => figure.chokeUp);
const brokenIn = (fight) => fight.fighters.find(({ figure }) => figure.weapons.some(({ broken }) => broken));

/** A whole fight, and the steps in it at which each thing that the test looks for has first happened. */
export function planHedge() {
  for (let seed = FIRST_SEED; seed < FIRST_SEED + MOST_SEEDS; seed++) {
    const steps = play(seed);
    const marked = {
      thirdRank: steps.find(
        ({ name, args, before }) => name === "attack" && isThird(fighterAt(before, args.id)),
      ),
      chokeUp: steps.find(({ after }) => chokedIn(after)),
      brokenTip: steps.find(({ after }) => brokenIn(after)),
      undone: steps.find(({ name, answered }) => name === "attack" && !answered),
    };
    if (Object.values(marked).every(Boolean))
      return {
        steps,
        ...marked,
        choked: chokedIn(marked.chokeUp.after),
        broken: brokenIn(marked.brokenTip.after),
      };
  }
  throw new Error("No seed gives a short fight with a third-rank strike, a choke-up and a broken tip.");
}
