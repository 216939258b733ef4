import { useCallback, useEffect, useRef } from "preact/hooks";
import { declaredText } from "../../../rules/melee/fight/declared";
import { nameOf, numbersOn } from "../../../rules/melee/fight/joining";
import type { Fight, Fighter } from "../../../rules/melee/fight/schema";
import { isAlive, isFighting, membersOf, sideName } from "../../../rules/melee/fight/sides";
import { stLeft } from "../../../rules/melee/wounds";
import { sideClass } from "../../../ui/Counter";
import { harmsOf, placesOf } from "./conditions";
import { type Part, Tile } from "./Tile";

/** The rows that a phone shows without scrolling. */
const ROWS_IN_VIEW = 6;

/** "Hoplite 2" as "Hop. 2", since a tile would cut off the number. */
const briefly = (foe: Fighter) => nameOf(foe).replace(/^(\p{L}{3}).{2,} (\d+)$/u, "$1. $2");

type Props = {
  fight: Fight;
  actor?: Fighter;
  target?: Fighter;
  /** Whose go comes after the actor's. */
  next?: Fighter;
  onAim?: (id: number) => void;
  onOpen: (id: number) => void;
};

/** The figures of one side. */
export function Figures({ fight, side, actor, target, next, onAim, onOpen }: Props & { side: number }) {
  const members = membersOf(fight, side);
  const numbers = numbersOn(members);
  const place = fight.sides.findIndex(({ id }) => id === side);
  const aimsAt = (each: Fighter) =>
    Boolean(actor) && actor?.side !== side && each !== target && isAlive(fight, each);
  const tap = (id: number) => (members.some((each) => each.id === id && aimsAt(each)) ? onAim : onOpen)?.(id);
  const latestTap = useRef(tap);
  latestTap.current = tap;
  const onTap = useCallback((id: number) => latestTap.current(id), []);

  const isDone = ({ figure }: Fighter) => figure.turn.acted && !fight.ended;
  function partOf(each: Fighter): Part {
    if (each === target) return "target";
    if (!isFighting(fight, each)) return "out";
    if (each === actor) return "acts";
    return isDone(each) ? "done" : "waits";
  }
  const goOf = (each: Fighter) =>
    each === actor ? "to act" : each === next ? "next" : isDone(each) && isFighting(fight, each) && "done";
  // A guard is among his conditions already.
  const moveOf = (each: Fighter) =>
    !fight.ended && each.figure.guard === "none" && declaredText(fight, each, briefly);
  return (
    <ul class="fight-figures">
      {members.map((each, at) => (
        <Tile
          key={each.id}
          id={each.id}
          name={nameOf(each)}
          people={each.figure.people}
          side={place}
          number={numbers[at] ?? 0}
          left={stLeft(each.figure)}
          st={each.figure.st}
          part={partOf(each)}
          harms={harmsOf(each.figure, fight.rules).join(", ")}
          notes={[
            moveOf(each),
            goOf(each),
            !each.revealed && "unrevealed",
            ...placesOf(each.figure, fight.rules),
          ]
            .filter(Boolean)
            .join(", ")}
          onTap={onTap}
        />
      ))}
    </ul>
  );
}

/** Brings the acting figure into view if he is off the screen or under a bar. It runs after the paint. */
function useActorInView(actor?: number) {
  const roster = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const tile = roster.current?.querySelector("[aria-current]");
    if (!tile || document.querySelector("dialog")) return;
    const { x, y, width, height } = tile.getBoundingClientRect();
    if (height && !tile.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      tile.scrollIntoView({ block: "nearest" });
  }, [actor]);
  return roster;
}

/** Every side's figures. Two sides face each other, unless one is so much the larger that it needs the width. */
export function Roster(props: Props) {
  const { fight, actor } = props;
  const sides = fight.sides
    .map(({ id }, place) => ({ id, place, members: membersOf(fight, id) }))
    .filter(({ members }) => members.length);
  const sizes = sides.map(({ members }) => members.length);
  const facing = sides.length === 2 && Math.max(...sizes) <= Math.max(ROWS_IN_VIEW, Math.min(...sizes) + 2);
  return (
    <div class={facing ? "fight-roster facing" : "fight-roster"} ref={useActorInView(actor?.id)}>
      {sides.map(({ id, place, members }) => (
        <section key={id} class={sideClass(place)} aria-label={sideName(fight, id)}>
          <header>
            <h2>{sideName(fight, id)}</h2>
            <span>{`${members.filter((each) => isFighting(fight, each)).length} of ${members.length}`}</span>
          </header>
          <Figures {...props} side={id} />
        </section>
      ))}
    </div>
  );
}
