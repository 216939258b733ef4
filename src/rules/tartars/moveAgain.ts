import { Refusal, type Report, report } from "../report";
import { type Hex, hexName, MAP } from "./board";
import { justConverted, nameOf, withMan } from "./counters";
import { moveCounter, movesFor, whyNotMove } from "./move";
import type { CounterId, Game } from "./schema";
import { expectStep } from "./steps";
import { type Counter, findCounter, living, type View, viewFor } from "./view";

/** The men whose moves in this turn can still be changed. */
export const movedMen = (view: View) =>
  view.step === "move"
    ? living(view, view.turn).filter(({ id, movedFrom }) => movedFrom !== null && !justConverted(view, id))
    : [];

const atStart = (man: Counter): Counter => ({ ...man, hex: man.movedFrom, movedFrom: null, forded: false });

/** Why a man's move cannot be taken back. A friend may since have used the hex that he left. */
export function whyNotPutBack(view: View, id: CounterId): string | undefined {
  const moved = movedMen(view);
  const man = moved.find((each) => each.id === id);
  if (!man) return whyNotMove(view, id) ?? "Has not moved";
  const squatter = view.counters.find(({ hex }) => hex === man.movedFrom);
  if (squatter) return `${squatter.name} stands where he began`;
  const still = view.counters.filter((each) => !moved.includes(each));
  const passer = moved.find((friend) => {
    if (friend === man || friend.hex === null) return false;
    const counters = [...still, atStart(man), atStart(friend)];
    return !movesFor({ ...view, counters }, friend.id).has(friend.hex);
  });
  return passer && `${passer.name} passed through his hex`;
}

/** Every hex that a man who has moved could go to instead. */
export function movesInstead(view: View, id: CounterId): ReturnType<typeof movesFor> {
  if (whyNotPutBack(view, id)) return new Map();
  const counters = view.counters.map((each) => (each.id === id ? atStart(each) : each));
  return movesFor({ ...view, counters }, id);
}

/** Takes a man's move back, and makes another from where he began, unless `to` is that very hex. */
export function moveAgain(game: Game, id: CounterId, to: Hex): Report<Game> {
  expectStep(game, "move");
  const view = viewFor(game, null);
  const why = whyNotPutBack(view, id);
  if (why) throw new Refusal(`${nameOf(id)} cannot move again. ${why}.`);
  const hex = findCounter(view, id)?.movedFrom;
  const back = withMan(game, id, { hex, movedFrom: null, forded: false });
  if (to === hex) return report(back, `${nameOf(id)} is put back at ${hexName(MAP, to)}.`);
  const { after, log } = moveCounter(back, id, to);
  return report(after, `${nameOf(id)} takes his move back.`, ...log);
}
