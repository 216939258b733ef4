import { useState } from "preact/hooks";
import { newId } from "../../store/ids";
import { formatOf } from "../../store/kinds";
import { writeRecords } from "../../transfer/backup-write";
import { type Portable, portableOf } from "../../transfer/portable";
import { Choice } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { Note, Problem } from "../../ui/Note";
import { messageOf, showProblem } from "../../ui/notice";
import { useLoaded } from "../../ui/useLoaded";
import { ExportDialog } from "../backup/ExportDialog";
import { saveFile } from "../backup/save";
import { cardOf, openTicks } from "../player-view/card";
import { kind as cardKind, cardValue } from "../player-view/kind";
import type { ShownCard } from "../player-view/shown";
import { Ticks } from "../player-view/Ticks";
import type { Collection } from "../storage/addresses";
import { readWithKind } from "../storage/readWithKind";
import { Offer } from "./Offer";

const PARTS = [
  { value: "whole", label: "Whole record" },
  { value: "view", label: "Player’s view" },
];

async function read(collection: Collection, id: string) {
  await collection.flush();
  const { row, value, kind } = await readWithKind(collection, id);
  return { whole: portableOf(row), facts: kind.facts?.(value) ?? [] };
}

/** Nothing of the source goes with it, not even its id, so it can never update the source. */
const viewOf = (card: ShownCard): Portable => ({
  id: newId(),
  kind: "card",
  format: formatOf(cardKind),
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
  if (exporting) return <ExportDialog {...props} />;

  const facts = source?.facts ?? [];
  const ticks = ticked ?? openTicks(facts);
  const part = chosen ?? (collection.hidden && facts.length ? "view" : "whole");
  const record = agreed ?? (part === "whole" && !collection.hidden ? source?.whole : undefined);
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
        <Note>This record is hidden. Whoever sees its code can read all of it, with no passphrase.</Note>
        <button type="button" class="danger" onClick={() => setAgreed(source?.whole)}>
          Send it unencrypted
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
