import { useState } from "preact/hooks";
import type { Troop } from "../../../rules/melee/fight/troops";
import { PEOPLE_IDS, peopleOf } from "../../../rules/melee/peoples";
import { Counter } from "../../../ui/Counter";
import { Choice } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { FACES } from "../faces";
import "./fight.css";

type Props = {
  title: string;
  /** The side's place in the fight, which gives the counters their colour. */
  side: number;
  onPick: (troop: Troop) => void;
  onClose: () => void;
};

const COUNTS = [1, 2, 3, 4, 5, 10].map((value) => ({ value, label: String(value) }));

export function PeoplePicker({ title, side, onPick, onClose }: Props) {
  const [count, setCount] = useState(1);
  return (
    <Dialog title={title} onClose={onClose}>
      <Choice label="How many" value={count} options={COUNTS} onChange={setCount} />
      <div class="fight-peoples">
        {PEOPLE_IDS.map((people) => (
          <button type="button" key={people} onClick={() => onPick({ count, people })}>
            <Counter side={side} art={FACES[people]} />
            {peopleOf(people).name}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
