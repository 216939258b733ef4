import { useState } from "preact/hooks";
import { atTable } from "../../sheet/atTable";
import type { Fact } from "../../sheet/facts";
import { Switch } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { lock } from "../vault";
import { cardOf, openTicks } from "./card";
import { Rows } from "./Rows";
import { shownCard } from "./shown";
import { Ticks } from "./Ticks";

type Props = { name: string; facts: Fact[]; onClose: () => void };

export function ShowDialog({ name, facts, onClose }: Props) {
  const [ticks, setTicks] = useState(() => openTicks(facts));
  const [holding, setHolding] = useState(false);
  const card = cardOf(facts, ticks);
  const SendCard = atTable.value?.SendCard;
  const show = () => {
    onClose();
    shownCard.value = card;
    if (!holding) lock();
  };
  return (
    <Dialog title={`Show ${name}`} onClose={onClose}>
      <Ticks facts={facts} ticks={ticks} onChange={setTicks} />
      <section class="card" aria-label="Preview">
        <h3>{card.title}</h3>
        <Rows rows={card.rows} />
      </section>
      {SendCard && <SendCard card={card} onSent={onClose} />}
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
