import { useState } from "preact/hooks";
import { BOTH_SIDES, type Counter, findCounter, SIDE_NAMES } from "../../rules/tartars/counters";
import type { CounterId, Game, Side, TrackName } from "../../rules/tartars/schema";
import { filled, rollAfresh, rollBlanks } from "../../rules/tartars/setup";
import { ENDINGS, resultOf } from "../../rules/tartars/victory";
import { roller } from "../../ui/dice/roll";
import { MainAction } from "../../ui/MainAction";
import type { SheetProps } from "../../ui/sheet";
import { HarmDialog } from "./HarmDialog";
import { StatusSheet } from "./StatusSheet";
import { TrackButton, TrackFields } from "./tracks";
import "./tartars.css";

export function GameSheet(props: SheetProps<Game>) {
  const { value: game, edit, editing } = props;
  const [picked, pick] = useState<{ id: CounterId; name: TrackName }>();
  const target = picked && findCounter(game, picked.id);
  const result = resultOf(game);

  const rollButton = (side: Side) => {
    const again = filled(game, [side]) === "all";
    if (again && !editing) return null;
    const label = `${again ? "Reroll" : "Roll"} ${SIDE_NAMES[side]}s`;
    const rule = again ? rollAfresh : rollBlanks;
    const roll = () => roller(game, edit)(label, (now) => rule(now, [side]));
    return (
      <button type="button" onClick={roll}>
        {label}
      </button>
    );
  };
  const onPick = ({ id }: Counter, name: TrackName) => pick({ id, name });

  return (
    <div class="stack">
      {result === "playing" ? (
        <p class="soft">
          {editing
            ? "Every number starts as two dice. Roll them, or type your own."
            : "Tap a number to take points off."}
        </p>
      ) : (
        <div class="card tm-ending">
          <h2>{ENDINGS[result].title}</h2>
          <p>{ENDINGS[result].why}</p>
        </div>
      )}
      <div class="columns">
        {BOTH_SIDES.map((side) => (
          <StatusSheet
            key={side}
            game={game}
            side={side}
            aside={rollButton(side)}
            showsFallen={editing}
            drawTrack={(cell) =>
              editing ? <TrackFields {...cell} edit={edit} /> : <TrackButton {...cell} onPick={onPick} />
            }
          />
        ))}
      </div>
      {target && (
        <HarmDialog counter={target} name={picked.name} edit={edit} onClose={() => pick(undefined)} />
      )}
      <NextStep {...props} />
    </div>
  );
}

function NextStep({ value, edit, editing, setEditing }: SheetProps<Game>) {
  const rollAndPlay = (label: string, rule: typeof rollBlanks) => {
    const roll = roller<Game>(value, (...change) => {
      edit(...change);
      setEditing(false);
    });
    return <MainAction onClick={() => roll(label, (now) => rule(now, BOTH_SIDES))}>{label}</MainAction>;
  };
  if (!editing && resultOf(value) !== "playing") return rollAndPlay("Play again", rollAfresh);
  const known = filled(value, BOTH_SIDES);
  if (known === "none") return rollAndPlay("Roll all", rollBlanks);
  if (known === "some") return rollAndPlay("Roll the rest", rollBlanks);
  return editing ? <MainAction onClick={() => setEditing(false)}>Play</MainAction> : null;
}
