import type { View } from "../../rules/tartars/view";
import { standing, stunName } from "../../rules/tartars/words";
import { capitalise } from "../../rules/text";
import { fact, OPEN } from "../../sheet/facts";

export function gameFacts(view: View) {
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
    fact("standing", "Standing", standing(view), OPEN),
    ...counters,
  ].flat();
}
