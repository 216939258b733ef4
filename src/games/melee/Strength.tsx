import { useState } from "preact/hooks";
import { MAX_HITS } from "../../rules/melee/schema";
import { reelsAt, stateOf, stLeft, takeHits } from "../../rules/melee/wounds";
import { capitalise, unsigned } from "../../rules/text";
import { Card } from "../../ui/Card";
import { Switch } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { MainAction } from "../../ui/MainAction";
import { NumberField } from "../../ui/NumberField";
import { NumberPad } from "../../ui/NumberPad";
import { Pips } from "../../ui/pictures";
import { setter, TYPING } from "../../ui/sheet";
import type { CardProps } from "./gear";

export function Strength({ value, edit }: CardProps) {
  const [asking, setAsking] = useState(false);
  const state = stateOf(value, value.rules);
  const take = (hits: number) => {
    setAsking(false);
    edit("Took hits", (latest) => takeHits(latest, hits, latest.rules));
  };
  return (
    <Card
      title={`Strength ${unsigned(stLeft(value))} of ${value.st}`}
      aside={state !== "fighting" && <span class="tag">{capitalise(state)}</span>}
    >
      <Pips left={stLeft(value)} total={value.st} />
      <div class="fields melee-wounds">
        <NumberField
          label="Hits taken"
          min={0}
          max={MAX_HITS}
          value={value.hits}
          onChange={setter(edit, TYPING)("hits", "Changed the hits taken")}
        />
        <Switch
          label="Reeling"
          checked={value.reeling}
          onChange={(on) => setter(edit)("reeling", on ? "Began reeling" : "Stopped reeling")(on)}
        />
      </div>
      <MainAction onClick={() => setAsking(true)}>Take hits</MainAction>
      {asking && (
        <Dialog title="Take hits" onClose={() => setAsking(false)}>
          <p class="soft">
            How many got past armour and shield? {reelsAt(value)} or more in a turn leave him reeling until
            the end of his next action.
          </p>
          <NumberPad label="Hits" min={1} max={MAX_HITS} shown={12} onPick={take} />
        </Dialog>
      )}
    </Card>
  );
}
