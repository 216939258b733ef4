import type { Report } from "../../rules/report";
import { type Counter, pointsLeft, trackOf } from "../../rules/tartars/counters";
import { behead, takeOff } from "../../rules/tartars/harm";
import { type Game, MAX_POINTS, type TrackName } from "../../rules/tartars/schema";
import { Dialog } from "../../ui/Dialog";
import { Note } from "../../ui/Note";
import { NumberPad } from "../../ui/NumberPad";
import type { Edit } from "../../ui/sheet";
import { Points } from "./tracks";

type Props = {
  counter: Counter;
  name: TrackName;
  edit: Edit<Game>;
  onClose: () => void;
};

const HINTS = {
  vitality: "An arrow takes 1d, a sword 1d+1. At 0 he dies.",
  resistance: "Preaching takes 1d. At 0 he joins the Martyrs.",
};

export function HarmDialog({ counter, name, edit, onClose }: Props) {
  const track = trackOf(counter, name);
  if (!track) return null;
  const apply = (label: string, rule: (game: Game) => Report<Game>) => {
    onClose();
    edit(label, rule);
  };
  const take = (points: number) =>
    apply(`Take ${name} off ${counter.name}`, (game) => takeOff(game, counter.id, name, points));
  const strike = () => apply(`Behead ${counter.name}`, (game) => behead(game, counter.id));
  return (
    <Dialog title={`${counter.name} loses ${name}`} onClose={onClose}>
      {pointsLeft(track) === null ? (
        <Note>His {name} is not known yet. Roll it, or type it in Edit.</Note>
      ) : (
        <>
          <Points name={name} track={track} />
          <p class="soft">How many points come off? {HINTS[name]}</p>
          <NumberPad label="Points off" min={1} max={MAX_POINTS} onPick={take} />
        </>
      )}
      {name === "vitality" && (
        <button type="button" class="danger" onClick={strike}>
          Beheaded <small>sword roll of 11 or 12</small>
        </button>
      )}
    </Dialog>
  );
}
