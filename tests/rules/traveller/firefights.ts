import { perform, prepare } from "../../../src/rules/action";
import { drive, scripted, throwDice } from "../../../src/rules/procedure";
import { OWNER } from "../../../src/rules/seat";
import { firefightActions } from "../../../src/rules/traveller/firefight/actions";
import { amend, withFighter } from "../../../src/rules/traveller/firefight/fighters";
import { firefightSchema, newFirefight } from "../../../src/rules/traveller/firefight/schema";
import { newPsion } from "../../../src/rules/traveller/schema";

/** Someone with 777777, and the weapon and armour named. `fighter` goes on the fighter, and the rest on the sheet. */
export const person = (name, { weapon = "", armor = "", fighter = {}, ...sheet } = {}) => ({
  fighter,
  sheet: {
    ...newPsion(),
    name,
    gear: [weapon && { weapon: { id: weapon } }, armor && { armor: { id: armor } }].flatMap((item) =>
      item ? { name: item.weapon?.id ?? armor, kg: 0, ...item } : [],
    ),
    skills: [
      { name: "Gun Combat", level: 0 },
      { name: "Blade Combat", level: 0 },
    ],
    ...sheet,
  },
});

/** A fight in its first round, all at short range. The fighters' ids run from 3. */
export function fightOf(ours, theirs, more = {}) {
  let fight = newFirefight();
  for (const [at, people] of [ours, theirs].entries())
    for (const { sheet, fighter } of people)
      fight = amend(withFighter(fight, at + 1, sheet, { player: false }), fight.nextId, {
        sheet,
        ...fighter,
      });
  return { ...fight, round: 1, ...more };
}

/** Performs an action on exactly these faces. */
export function play(fight, name, args = {}, faces = []) {
  const made = scripted(prepare(firefightActions, fight, OWNER, name, args).start(), faces);
  firefightSchema.parse(made.after);
  return made;
}

/** Performs an action as a request from a seat, on whatever dice it asks for. */
export function request(fight, seat, name, args, die) {
  const dice = [];
  drive(prepare(firefightActions, fight, seat, name, args).start(), (asked) => {
    dice.push({ ...asked, total: throwDice(asked.dice, die) });
    return dice.at(-1).total;
  });
  return perform(firefightActions, fight, seat, { name, args, dice });
}
