import { useState } from "preact/hooks";
import { Switch } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import type { Fact } from "../../../ui/sheet";
import { lock } from "../../lock";
import { shownCard } from "../../shown";
import { cardOf, openTicks } from "./card";
import { Rows } from "./Rows";

type Props = { name: string; facts: Fact[]; onClose: () => void };

export function ShowDialog({ name, facts, onClose }: Props) {
  const [ticks, setTicks] = useState(() => openTicks(facts));
  const [holding, setHolding] = useState(false);
  const choices = new Map(facts.map(({ id, group, label }) => [id, group ?? label]));
  const card = cardOf(facts, ticks);
  const toggle = (id: string) =>
    setTicks((now) => (now.includes(id) ? now.filter((each) => each !== id) : [...now, id]));
  const show = () => {
    onClose();
    shownCard.value = card;
    if (!holding) lock();
  };
  return (
    <Dialog title={`Show ${name}`} onClose={onClose}>
      <fieldset class="shown-ticks">
        <legend class="soft">The player sees only what you tick.</legend>
        {[...choices].map(([id, label]) => (
          <label key={id}>
            <input type="checkbox" checked={ticks.includes(id)} onChange={() => toggle(id)} />
            {label}
          </label>
        ))}
      </fieldset>
      <section class="card" aria-label="Preview">
        <h3>{card.title}</h3>
        <Rows rows={card.rows} />
      </section>
      <div class="stack shown-go">
        <Switch
          label="I keep hold of the phone"
          hint={holding ? "Nothing is locked." : "Showing locks the hidden records."}
          checked={holding}
          onChange={setHolding}
        />
        <button type="button" class="primary" disabled={!ticks.length} onClick={show}>
          Show
        </button>
      </div>
    </Dialog>
  );
}
