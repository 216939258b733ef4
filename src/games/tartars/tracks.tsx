import { pointsInAll, pointsLeft } from "../../rules/tartars/counters";
import { MAX_POINTS, type ManId, MIN_START, type Track, type TrackName } from "../../rules/tartars/schema";
import type { Counter } from "../../rules/tartars/view";
import { TYPING } from "../../sheet/edit";
import { NumberField } from "../../ui/NumberField";
import { Pips } from "../../ui/pictures";
import type { GameAct } from "./props";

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

export function StartField({ counter, name, track, act }: Cell & { act: GameAct }) {
  const label = `${counter.name} ${name}`;
  // No one is converted before play begins.
  const id = counter.id as ManId;
  const set = (points: number | null) => act("setStart", { id, track: name, points }, TYPING);
  return (
    <NumberField
      plain
      hideLabel
      label={label}
      value={track.start}
      min={MIN_START}
      max={MAX_POINTS}
      unfinished={/^1?$/}
      onChange={set}
      onClear={() => set(null)}
    />
  );
}
