import { useContext, useEffect, useState } from "preact/hooks";
import { InvalidError, MissingError, NewerError } from "../../store/errors";
import { messageOf } from "../../ui/notice";
import { DeadEnd } from "../DeadEnd";
import { Lazy } from "../Lazy";
import { noteDamage } from "../library/faults";
import { PlaceContext } from "../place";

/** Why a record did not open. One that is damaged or too new has no menu, so it is exported from here. */
export function Unreadable({ id, error }: { id?: string; error: unknown }) {
  const place = useContext(PlaceContext);
  const [exporting, setExporting] = useState(false);
  const damaged = error instanceof InvalidError;
  useEffect(() => {
    if (id && damaged) noteDamage(place, id);
  }, [place, id, damaged]);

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
        <Lazy
          load={() => import("../backup/ExportDialog")}
          show={({ ExportDialog }) => (
            <ExportDialog place={place} id={id} name="this record" onClose={() => setExporting(false)} />
          )}
        />
      )}
    </DeadEnd>
  );
}
