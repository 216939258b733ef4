import { MAX_POINTS, STUN_TURNS, type TrackName } from "../../rules/tartars/schema";
import type { Counter } from "../../rules/tartars/view";
import { stunName } from "../../rules/tartars/words";
import { Choice } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { NumberPad } from "../../ui/NumberPad";
import { FallButtons } from "./Announce";
import type { Play } from "./props";
import { Points } from "./tracks";

type Props = Play & {
  counter: Counter;
  /** The number to correct. Left out for an enemy, whose numbers are not known. */
  name?: TrackName;
  /** The pad takes points off, rather than setting what is left. */
  takes: boolean;
  onClose: () => void;
};

const TURNS = Array.from({ length: STUN_TURNS + 1 }, (_, value) => ({ value, label: String(value) }));

export function CorrectDialog({ view, act, counter, name, takes, onClose }: Props) {
  const { id } = counter;
  const held = counter.tracks.find((each) => each.name === name);
  const alive = counter.state === "living";
  const apply: Play["act"] = (name, args) => {
    onClose();
    return act(name, args);
  };
  return (
    <Dialog title={takes ? `${counter.name} loses ${name}` : `Correct ${counter.name}`} onClose={onClose}>
      {held && (
        <>
          <Points {...held} />
          <p class="soft">{takes ? "How many points come off?" : `How much ${name} should he have left?`}</p>
          <NumberPad
            label={takes ? "Points off" : "Points left"}
            min={takes ? 1 : 0}
            max={MAX_POINTS}
            onPick={(points) =>
              takes
                ? apply("takeOff", { id, track: held.name, points })
                : apply("correct", { id, track: held.name, left: points })
            }
          />
        </>
      )}
      {takes && name === "vitality" && (
        <button type="button" class="danger" onClick={() => apply("behead", { id })}>
          Behead him
        </button>
      )}
      {!name && alive && <FallButtons counter={counter} act={apply} />}
      {!name && !alive && (
        <button type="button" onClick={() => apply("restoreEnemy", { id })}>
          Put him back in play
        </button>
      )}
      {view.shockAndDoubt && alive && counter.role !== "convert" && (
        <Choice
          label={`Turns ${stunName(id)}`}
          value={counter.stunned}
          options={TURNS}
          onChange={(turns) => act("correctStun", { id, turns })}
        />
      )}
    </Dialog>
  );
}
