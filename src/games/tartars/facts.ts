import type { Game } from "../../rules/tartars/schema";
import { holder, viewFor } from "../../rules/tartars/view";
import { standing, stunName } from "../../rules/tartars/words";
import { capitalise } from "../../rules/text";
import { fact, KEY, OPEN } from "../../sheet/facts";

/** Offers no number that the phone's holder could not see on the sheet just now. */
export function gameFacts(game: Game) {
  const view = viewFor(game, holder(game));
  const counters = view.counters.flatMap(({ id, name, side, state, stunned, tracks }) => {
    const numbers = tracks.flatMap(({ name, track: { start, left } }) =>
      start === null ? [] : `${name} ${left ?? start} of ${start}`,
    );
    return [
      fact("condition", name, capitalise(stunned ? stunName(id) : state), { ...OPEN, group: "Condition" }),
      fact(side, name, capitalise(numbers.join(", ")), { group: `${capitalise(side)}’ numbers` }),
    ];
  });
  return [
    fact("name", "Name", view.name, OPEN),
    fact("standing", "Standing", standing(view), { ...OPEN, ...KEY }),
    ...counters,
  ].flat();
}
