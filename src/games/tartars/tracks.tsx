import { type Counter, pointsInAll, pointsLeft } from "../../rules/tartars/counters";
import { type Game, MAX_POINTS, type Track, type TrackName } from "../../rules/tartars/schema";
import { correct } from "../../rules/tartars/setup";
import { NumberField } from "../../ui/NumberField";
import { Pips } from "../../ui/pictures";
import { type Edit, TYPING } from "../../ui/sheet";

/** One number on a status sheet. */
export type Cell = { counter: Counter; name: TrackName; track: Track };

export function Points({ name, track }: Omit<Cell, "counter">) {
  const left = pointsLeft(track);
  return (
    <span class="tm-points">
      <b>{left ?? "?"}</b>
      {left !== null && <Pips left={left} total={pointsInAll(track)} square={name === "resistance"} />}
    </span>
  );
}

export function TrackButton({
  counter,
  name,
  track,
  onPick,
}: Cell & { onPick: (counter: Counter, name: TrackName) => void }) {
  const left = pointsLeft(track);
  const points = left === null ? "unknown" : `${left} of ${pointsInAll(track)}`;
  return (
    <button
      type="button"
      class="tm-track"
      aria-haspopup="dialog"
      aria-label={`${counter.name} ${name} ${points}`}
      onClick={() => onPick(counter, name)}
    >
      <Points name={name} track={track} />
    </button>
  );
}

/** One box until points have come off; then what is left, and what there was. */
export function TrackFields({ counter, name, track, edit }: Cell & { edit: Edit<Game> }) {
  const field = (part: keyof Track, suffix = "") => {
    const label = `${counter.name} ${name}${suffix}`;
    const set = (points: number | null) =>
      edit(`Set ${label}`, (game) => correct(game, counter.id, name, part, points), TYPING);
    return (
      <NumberField
        plain
        hideLabel
        label={label}
        value={track[part]}
        min={0}
        max={MAX_POINTS}
        onChange={set}
        onClear={() => set(null)}
      />
    );
  };
  if (track.left === null) return field("start");
  return (
    <div class="tm-pair">
      {field("left", " left")}
      <small aria-hidden="true">of</small>
      {field("start", " at the start")}
    </div>
  );
}
