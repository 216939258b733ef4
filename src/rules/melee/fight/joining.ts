import { MAX_NOTES } from "../../fields";
import { type Line, Refusal, type Report, report } from "../../report";
import { freeName, numberIn } from "../../sides";
import { listOf } from "../../text";
import { itemName } from "../carried";
import { newFigure } from "../kit";
import { peopleOf } from "../peoples";
import type { Figure, Warrior } from "../schema";
import { nextTurn } from "../turn";
import { type Fight, type Fighter, MAX_FIGURES, type Source } from "./schema";
import { sideName } from "./sides";
import type { Troop } from "./troops";

export const nameOf = ({ figure }: Fighter) => figure.name.trim() || peopleOf(figure.people).name;

/** Has a figure's own report say whose it is, for the log of a fight. */
export function attributed(fighter: Fighter, log: Line[]): Line[] {
  const name = nameOf(fighter);
  const [first] = log;
  return typeof first === "string" && !first.includes(name) ? log.with(0, `${name}: ${first}`) : log;
}

/** His own, and not what he picked up from others. */
export const brokenGear = ({ weapons }: Figure) =>
  weapons.filter(({ broken, owner }) => broken && !owner).map(itemName);

export { sourcesOf as storedWarriors } from "../../sides";

const sourceOf = (figure: Figure, id: string): Source => ({
  id,
  hits: figure.hits,
  broken: brokenGear(figure),
  handedBack: false,
});

type Arrival = Pick<Fighter, "side" | "figure" | "rides" | "source">;

function enter(fight: Fight, arrival: Arrival, numbered = false): Fight {
  if (fight.fighters.length >= MAX_FIGURES)
    throw new Refusal(`A fight holds ${MAX_FIGURES} figures, crews included. Nobody was added.`);
  const { crew = [], ...figure } = arrival.figure;
  const name = freeName(
    fight.fighters.map(nameOf),
    figure.name.trim() || peopleOf(figure.people).name,
    numbered,
  );
  const fighter = { ...arrival, figure: { ...figure, name }, id: fight.nextId, revealed: true, tie: [] };
  return seatCrew(
    { ...fight, fighters: [...fight.fighters, fighter], nextId: fight.nextId + 1 },
    fighter,
    crew,
  );
}

/** In a fight each rider is a figure of his own, with his own place in the order. */
export const seatCrew = (fight: Fight, { id, side, source }: Fighter, crew: Figure[]): Fight =>
  crew.reduce(
    (so, figure, seat) =>
      enter(so, {
        side,
        figure,
        rides: id,
        ...(source && { source: { ...sourceOf(figure, source.id), seat } }),
      }),
    fight,
  );

function joined(before: Fight, after: Fight, side: number): Report<Fight> {
  if (!before.sides.some(({ id }) => id === side)) throw new Refusal("That side is no longer there.");
  const names = after.fighters.slice(before.fighters.length).map(nameOf);
  const who = names.length > 3 ? `${names[0]} and ${names.length - 1} more` : listOf(names);
  return report(after, `${who} joined ${sideName(after, side)}.`);
}

export function addTroops(fight: Fight, side: number, troops: readonly Troop[]): Report<Fight> {
  let after = fight;
  for (const { count, people } of troops)
    for (let made = 0; made < count; made++)
      after = enter(after, { side, figure: newFigure(people, fight.rules) }, true);
  return joined(fight, after, side);
}

/** Adds warriors who have no record of their own. A figure has no notes, so theirs go into the fight's. */
export function addPasted(fight: Fight, side: number, warriors: readonly Warrior[]): Report<Fight> {
  let after = fight;
  for (const { rules: _, receipts: __, notes, ...figure } of warriors) {
    const at = after.fighters.length;
    after = enter(after, { side, figure });
    const fighter = after.fighters[at];
    if (notes && fighter)
      after.notes = [after.notes, `${nameOf(fighter)}: ${notes}`].filter(Boolean).join("\n");
  }
  if (after.notes.length > MAX_NOTES)
    throw new Refusal("The fight's notes have no room for theirs. Nobody was added.");
  return joined(fight, after, side);
}

/** Copies in a stored warrior. His own edition and switches stay behind. */
export function addWarrior(fight: Fight, side: number, warrior: Warrior, id: string): Report<Fight> {
  if (fight.fighters.some(({ source }) => source?.id === id))
    throw new Refusal("He is already in this fight.");
  const { rules: _, notes: __, receipts: ___, ...figure } = warrior;
  return joined(fight, enter(fight, { side, figure: nextTurn(figure), source: sourceOf(figure, id) }), side);
}

type Counted = { figure: Pick<Figure, "name" | "people"> };

/** A number for each of one side's figures: the one in his name, unless a namesake of his people has it, or else a free one. */
export function numbersOn(members: readonly Counted[]): number[] {
  const taken = new Set<string>();
  const claim = ({ figure }: Counted, number: number) =>
    number > 0 && !taken.has(`${figure.people} ${number}`) && taken.add(`${figure.people} ${number}`);
  const named = members.map((each) => {
    const number = Number(numberIn(each.figure.name));
    return claim(each, number) ? number : 0;
  });
  return members.map((each, at) => {
    if (named[at]) return named[at];
    let number = 1;
    while (!claim(each, number)) number++;
    return number;
  });
}
