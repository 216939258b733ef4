import { Refusal } from "../../report";
import { amend, findFighter, membersOf, sideName } from "../../sides";
import { conditionOf } from "../character/condition";
import { currentOf } from "../character/wounds";
import type { Psion } from "../schema";
import { type Fighter, type Firefight, FRESH_ROUND, MAX_FIGHTERS } from "./schema";
import { tallyOf } from "./tally";

export const nameOf = ({ sheet }: Fighter) => sheet.name.trim() || "A fighter";

export { amend, findFighter, membersOf, sideName };

/** A side's name for all to read, which it keeps to itself while none of it is in sight. */
export const shownSideName = (fight: Firefight, id: number) =>
  membersOf(fight, id).some(({ revealed }) => revealed) ? sideName(fight, id) : "An unseen side";

export function fighterOf(fight: Firefight, id: number) {
  const fighter = findFighter(fight, id);
  if (!fighter) throw new Refusal("That fighter is no longer in the fight.");
  return fighter;
}

export const inRound = (fight: Firefight, id: number, change: Partial<Fighter["round"]>) =>
  amend(fight, id, { round: { ...fighterOf(fight, id).round, ...change } });

/** Drawing a fight asks for each sheet's condition many times, and few sheets change between acts. */
const conditions = new WeakMap<Psion, ReturnType<typeof conditionOf>>();

/** A fighter's one condition: his sheet's, unless a blast or flight outranks that. */
export function stateOf({ sheet, stunnedUntil, gone }: Fighter) {
  const condition = conditions.get(sheet) ?? conditionOf(sheet);
  conditions.set(sheet, condition);
  if (condition !== "well" && condition !== "wounded") return condition;
  return stunnedUntil ? "stunned" : (gone ?? condition);
}

/** A stun and a trance would each give away a psion, and both look like this. */
export function lookOf(fighter: Fighter) {
  const state = stateOf(fighter);
  return state === "stunned" || state === "in a trance" ? "unconscious" : state;
}

export const isAble = (fighter: Fighter) => ["well", "wounded"].includes(stateOf(fighter));
export const isDown = (fighter: Fighter) => !isAble(fighter) && stateOf(fighter) !== fighter.gone;

export const scoresOf = (sheet: Psion): Fighter["began"] => ({
  strength: currentOf(sheet, "strength").value,
  dexterity: currentOf(sheet, "dexterity").value,
  endurance: currentOf(sheet, "endurance").value,
});

export const blowsLeft = ({ began, blowsSpent }: Fighter) => Math.max(0, began.endurance - blowsSpent);

type Entrant = Pick<Fighter, "player"> & Partial<Pick<Fighter, "revealed" | "source">>;

/** Adds a copy of a sheet, in the band of the last of his side. His first wound here is a first wound. */
export function withFighter(fight: Firefight, side: number, given: Psion, entrant: Entrant): Firefight {
  if (fight.fighters.length >= MAX_FIGHTERS)
    throw new Refusal(`A firefight holds at most ${MAX_FIGHTERS} fighters.`);
  if (!fight.sides.some(({ id }) => id === side)) throw new Refusal("That side is no longer in the fight.");
  const { receipts: _, ...sheet } = { ...given, notes: "", bloodied: false };
  const band = membersOf(fight, side).at(-1)?.band ?? 0;
  const fighter = {
    id: fight.nextId,
    side,
    sheet,
    revealed: true,
    band,
    began: scoresOf(sheet),
    blowsSpent: 0,
    round: FRESH_ROUND,
    ...entrant,
    ...(entrant.source && { source: { ...entrant.source, came: tallyOf(sheet) } }),
  };
  return { ...fight, fighters: [...fight.fighters, fighter], nextId: fight.nextId + 1 };
}

export const withoutFighter = (fight: Firefight, id: number): Firefight => ({
  ...fight,
  fighters: fight.fighters.filter((each) => each.id !== id),
  falling: fight.falling.filter(({ on }) => on !== id),
});
