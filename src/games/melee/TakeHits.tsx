import { useState } from "preact/hooks";
import { explain } from "../../rules/derived";
import { MAX_HITS } from "../../rules/melee/schema";
import { FACINGS, type Facing, hitsStopped } from "../../rules/melee/stats";
import { Choice } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { NumberPad } from "../../ui/NumberPad";
import { optionsOf, type PlayProps } from "./props";

type Source = Facing | "direct";

const BLOWS = [
  { label: "Struck", missile: false },
  { label: "Shot or thrown at (forces no retreat)", missile: true },
];
const SOURCES = optionsOf([...FACINGS, "direct"], { direct: "Past armour" });

type Props = Omit<PlayProps, "edit"> & { title?: string; onClose: () => void };

export function TakeHits({ figure, rules, act, title = "Take hits", onClose }: Props) {
  const [from, setFrom] = useState<Source>("front");
  const [missile, setMissile] = useState(false);
  const stopped = from !== "direct" && hitsStopped(figure, rules, from);
  const take = (damage: number) => {
    onClose();
    act("takeHits", { damage, from, missile });
  };
  return (
    <Dialog title={title} quick onClose={onClose}>
      {BLOWS.map((blow) => (
        <Choice<Source | "">
          key={blow.label}
          label={blow.label}
          value={blow.missile === missile ? from : ""}
          options={SOURCES}
          onChange={(source) => {
            if (source) setFrom(source);
            setMissile(blow.missile);
          }}
        />
      ))}
      <p class="soft">
        {stopped
          ? `Tap the damage before armour. He stops ${stopped.value}: ${explain(stopped)}.`
          : "Tap the hits that got through."}
      </p>
      <NumberPad label="Damage" min={1} max={MAX_HITS} shown={18} onPick={take} />
    </Dialog>
  );
}
