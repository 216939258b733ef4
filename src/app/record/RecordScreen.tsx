import type { KindEntry } from "../../games";
import { InvalidError, MissingError } from "../../store/errors";
import type { LiveRecord } from "../../store/live";
import { messageOf } from "../../ui/notice";
import { DeadEnd } from "../DeadEnd";
import { type Place, PlaceContext } from "../place";
import { useLive } from "../useLive";
import { Frame } from "./Frame";

function Unreadable({ error }: { error: unknown }) {
  const reason = messageOf(error);
  if (error instanceof MissingError) return <DeadEnd title="No such record" reason={reason} />;
  if (error instanceof InvalidError)
    return <DeadEnd title="Damaged record" reason={`${reason} It is left as it is.`} />;
  return <DeadEnd title="This record did not open" reason={reason} />;
}

/** A stored record by its id, or a new one of a kind. */
export function RecordScreen({ place, which }: { place: Place; which: string | KindEntry }) {
  const open = async (): Promise<LiveRecord> =>
    typeof which === "string" ? place.open(which) : place.start(which.id, (await which.load()).kind.create());
  const { opened, error } = useLive(place, open, []);
  return (
    <PlaceContext.Provider value={place}>
      {error ? <Unreadable error={error} /> : opened && <Frame {...opened} />}
    </PlaceContext.Provider>
  );
}
