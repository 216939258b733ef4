import { useEffect, useState } from "preact/hooks";
import { InvalidError, MissingError, NewerError } from "../../store";
import { DeadEnd } from "../../ui/DeadEnd";
import { isLoadFailure, LoadFailed } from "../../ui/lazy";
import { messageOf } from "../../ui/notice";
import { ExportDialog } from "../backup";
import { useCollection } from "../storage";
import { noteDamage } from "./faults";

/** Why a record did not open. One that is damaged or too new has no menu, so it is exported from here. */
export function Unreadable({ id, error }: { id?: string; error: unknown }) {
  const collection = useCollection();
  const [exporting, setExporting] = useState(false);
  const damaged = error instanceof InvalidError;
  useEffect(() => {
    if (id && damaged) noteDamage(collection, id);
  }, [collection, id, damaged]);

  if (isLoadFailure(error)) return <LoadFailed />;
  const reason = messageOf(error);
  if (error instanceof MissingError) return <DeadEnd title="No such record" reason={reason} />;
  if (!id || !(damaged || error instanceof NewerError))
    return <DeadEnd title="This record did not open" reason={reason} />;
  return (
    <DeadEnd
      title={damaged ? "Damaged record" : "From a newer Muster"}
      reason={`${reason} It is left as it is.`}
    >
      <button type="button" onClick={() => setExporting(true)}>
        Export
      </button>
      {exporting && (
        <ExportDialog
          collection={collection}
          id={id}
          name="this record"
          onClose={() => setExporting(false)}
        />
      )}
    </DeadEnd>
  );
}
