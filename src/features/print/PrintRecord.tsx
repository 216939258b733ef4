import { useState } from "preact/hooks";
import type { Collection } from "../../store";
import { Switch } from "../../ui/choices";
import { Problem } from "../../ui/Note";
import { messageOf } from "../../ui/notice";
import { Paper, PaperOptions } from "../../ui/paper";
import { useLoaded } from "../../ui/useLoaded";
import { cardOf, openTicks, Rows, Ticks } from "../player-view";
import { readToShow } from "../storage";
import { PrintCover } from "./PrintCover";

async function readForPrint(collection: Collection, id: string) {
  const { value, kind, facts } = await readToShow(collection, id);
  const Print = (await kind.print?.())?.Print;
  if (!Print && !facts) throw new Error("This kind of record has no sheet to print.");
  return { value, Print, facts };
}

type Props = { collection: Collection; id: string; name: string; onClose: () => void };

export function PrintRecord({ collection, id, onClose }: Props) {
  const { value: record, error } = useLoaded(() => readForPrint(collection, id), [id]);
  // Set while the player's view is chosen.
  const [ticks, setTicks] = useState<string[]>();
  const { value, Print, facts = [] } = record ?? {};
  const card = cardOf(facts, ticks ?? facts.map(({ id }) => id));
  return (
    <PrintCover onClose={onClose} ready={!!record && ticks?.length !== 0}>
      {!!error && <Problem>{messageOf(error)}</Problem>}
      {collection.hidden && facts.length > 0 && (
        <PaperOptions>
          <Switch
            label="Player’s view"
            hint={ticks ? undefined : "Off: this hidden record prints in full."}
            checked={!!ticks}
            onChange={(on) => setTicks(on ? openTicks(facts) : undefined)}
          />
          {ticks && <Ticks facts={facts} ticks={ticks} onChange={setTicks} />}
        </PaperOptions>
      )}
      {value &&
        (Print && !ticks ? (
          <Print value={value} id={id} />
        ) : (
          <Paper class="print-card">
            <h1>{card.title}</h1>
            <Rows rows={card.rows} />
          </Paper>
        ))}
    </PrintCover>
  );
}
