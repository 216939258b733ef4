import { useEffect, useState } from "preact/hooks";
import type { Collection } from "../../store";
import { formatOf, markExchanged, newId } from "../../store";
import { writeRecords } from "../../transfer/backup-write";
import { type Portable, portableOf } from "../../transfer/portable";
import { Choice } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { Note, Problem } from "../../ui/Note";
import { messageOf, showProblem } from "../../ui/notice";
import { useLoaded } from "../../ui/useLoaded";
import { ExportDialog, saveFile } from "../backup";
import type { ShownCard } from "../player-view";
import { cardEntry, cardOf, cardValue, openTicks, Ticks } from "../player-view";
import { readToShow } from "../storage";
import { Offer } from "./Offer";

const PARTS = [
  { value: "whole", label: "Whole record" },
  { value: "view", label: "Player’s view" },
];

async function read(collection: Collection, id: string) {
  const { row, kind, current, facts = [] } = await readToShow(collection, id);
  return {
    whole: portableOf({ ...row, format: formatOf(kind), value: current, archived: false }),
    facts,
    warning: kind.exposes?.(current),
  };
}

/** Nothing of the source goes with it, not even its id, so it can never update the source. */
const viewOf = (card: ShownCard): Portable => ({
  id: newId(),
  kind: cardEntry.id,
  format: cardEntry.format ?? 1,
  stamp: Date.now(),
  binned: false,
  versions: {},
  value: cardValue(card),
});

type Props = { collection: Collection; id: string; name: string; onClose: () => void };

export function SendDialog(props: Props) {
  const { collection, id, name, onClose } = props;
  const { value: source, error } = useLoaded(() => read(collection, id), [id]);
  const [chosen, setChosen] = useState<string>();
  const [ticked, setTicked] = useState<string[]>();
  const [agreed, setAgreed] = useState<Portable>();
  const [exporting, setExporting] = useState(false);

  const facts = source?.facts ?? [];
  const ticks = ticked ?? openTicks(facts);
  const warning = collection.hidden
    ? "This record is hidden. Whoever sees its code can read all of it, with no passphrase."
    : source?.warning;
  const part = chosen ?? (collection.hidden && facts.length ? "view" : "whole");
  const record = agreed ?? (part === "whole" && !warning ? source?.whole : undefined);
  useEffect(() => {
    if (record?.id === id) markExchanged(collection, id);
  }, [record]);
  if (exporting) return <ExportDialog {...props} />;

  function choose(next: string) {
    setChosen(next);
    setAgreed(undefined);
  }
  async function sendFile() {
    if (record && part === "view") await saveFile(writeRecords([record]), "muster-view.json");
    else setExporting(true);
  }
  const asking =
    part === "view" ? (
      <>
        <Ticks facts={facts} ticks={ticks} onChange={setTicked} />
        <button
          type="button"
          class="primary"
          disabled={!ticks.length}
          onClick={() => setAgreed(viewOf(cardOf(facts, ticks)))}
        >
          Send this view
        </button>
      </>
    ) : (
      <>
        <Note>{warning}</Note>
        <button type="button" class="danger" onClick={() => setAgreed(source?.whole)}>
          {collection.hidden ? "Send it unencrypted" : "Send all of it"}
        </button>
        <button type="button" onClick={() => setExporting(true)}>
          Send as a file
        </button>
      </>
    );
  return (
    <Dialog title={`Send ${name}`} onClose={onClose}>
      {!!error && <Problem>{messageOf(error)}</Problem>}
      {facts.length > 0 && (
        <Choice label="What to send" hideLabel value={part} options={PARTS} onChange={choose} />
      )}
      {record ? (
        <Offer key={record.id} record={record} onFile={() => sendFile().catch(showProblem)} />
      ) : (
        source && asking
      )}
      {record && part === "view" && (
        <button type="button" onClick={() => setAgreed(undefined)}>
          Change the view
        </button>
      )}
    </Dialog>
  );
}
