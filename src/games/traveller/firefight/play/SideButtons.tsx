import { useMemo } from "preact/hooks";
import { signed } from "../../../../rules/text";
import { hasEscaped } from "../../../../rules/traveller/firefight/bands";
import { isAble, membersOf, sideName } from "../../../../rules/traveller/firefight/fighters";
import { moraleDm } from "../../../../rules/traveller/firefight/morale";
import type { Fighter, Firefight } from "../../../../rules/traveller/firefight/schema";
import { sideClass } from "../../../../ui/Counter";

type Props = { fight: Firefight; queue: Fighter[]; actor?: Fighter; onCall: (fighter: Fighter) => void };

const sidesOf = (fight: Firefight) =>
  fight.sides.flatMap((side, at) => {
    const members = membersOf(fight, side.id);
    const able = members.filter((each) => isAble(each) && !hasEscaped(fight, each)).length;
    const dm = moraleDm(fight, side);
    const note = dm ? ` · morale ${signed(dm.value)}` : "";
    return members.length
      ? { id: side.id, at, name: sideName(fight, side.id), line: `${able} of ${members.length}${note}` }
      : [];
  });

/** Each side's strength and morale. A tap calls on the first of its fighters who has yet to act. */
export function SideButtons({ fight, queue, actor, onCall }: Props) {
  const sides = useMemo(() => sidesOf(fight), [fight]);
  return (
    <>
      {sides.map(({ id, at, name, line }) => {
        const first = queue.find(({ side }) => side === id);
        return (
          <button
            type="button"
            key={id}
            class={sideClass(at)}
            aria-pressed={actor?.side === id}
            disabled={!first || !actor}
            onClick={() => first && onCall(first)}
          >
            <b>{name}</b> <small>{line}</small>
          </button>
        );
      })}
    </>
  );
}
