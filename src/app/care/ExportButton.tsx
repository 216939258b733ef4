import { useContext, useState } from "preact/hooks";
import { InvalidError, NewerError } from "../../store/errors";
import { useLoaded } from "../../ui/useLoaded";
import { Lazy } from "../Lazy";
import { hiddenRecord, PlaceContext } from "../place";
import { noteDamage } from "./faults";

/** Shows if the record at this address is damaged or too new, and so has no menu. */
export function ExportButton() {
  const place = useContext(PlaceContext);
  const [open, setOpen] = useState(false);
  const hidden = place.hidden && hiddenRecord.peek();
  const id = hidden && "id" in hidden ? hidden.id : /record\/([\w-]+)/.exec(location.hash)?.[1];
  const { error } = useLoaded(async () => {
    if (!id) return;
    await place.read(id).catch(async (failure) => {
      if (failure instanceof InvalidError) await noteDamage(place, id);
      throw failure;
    });
  }, [id]);
  if (!id || !(error instanceof InvalidError || error instanceof NewerError)) return null;
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Export
      </button>
      {open && (
        <Lazy
          load={() => import("../backup/ExportDialog")}
          show={({ ExportDialog }) => (
            <ExportDialog place={place} id={id} name="this record" onClose={() => setOpen(false)} />
          )}
        />
      )}
    </>
  );
}
