import { perform, prepare } from "../../../../src/rules/action";
import { fightActions } from "../../../../src/rules/melee/fight/actions";
import { addTroops, nameOf } from "../../../../src/rules/melee/fight/joining";
import { openingActions } from "../../../../src/rules/melee/fight/opening-actions";
import { fightSchema } from "../../../../src/rules/melee/fight/schema";
import { newFight } from "../../../../src/rules/melee/fight/sides";
import { parseTroops } from "../../../../src/rules/melee/fight/troops";
import { drive, throwDice } from "../../../../src/rules/procedure";
import { OWNER } from "../../../../src/rules/seat";
import { seededDie } from "../../../../src/rules/seeded";

export const allActions = { ...fightActions, ...openingActions };

/** A fight in its first turn, with the troops typed for each side. */
export const muster = (...sides) =>
  sides.reduce((fight, text, at) => addTroops(fight, at + 1, parseTroops(text).value).after, {
    ...newFight(),
    turn: 1,
  });

export const who = (fight, name) => fight.fighters.find((each) => nameOf(each) === name);

export const playing = (...ids) => ({ role: "player", plays: ids.map(String) });

/** Rolls an action's dice, and gives the request for it with what it made. */
export function rolled(actions, value, seat, name, args) {
  const die = seededDie(1);
  const dice = [];
  const made = drive(prepare(actions, value, seat, name, args).start(), (asked) => {
    dice.push({ ...asked, total: throwDice(asked.dice, die) });
    return dice.at(-1).total;
  });
  return { request: { name, args, dice }, made };
}

export function act(fight, name, args = {}, seat = OWNER) {
  const { request } = rolled(allActions, fight, seat, name, args);
  return fightSchema.parse(perform(allActions, fight, seat, request).after);
}

export const hurt = (fight, name, damage) =>
  act(fight, "takeHits", { id: who(fight, name).id, damage, from: "direct", missile: false });
