import type { KindEntry } from "../../games";
import type { LiveRecord } from "../../store/live";
import { type Place, PlaceContext } from "../place";
import { useLive } from "../useLive";
import { Frame } from "./Frame";
import { Unreadable } from "./Unreadable";

/** A stored record by its id, or a new one of a kind. */
export function RecordScreen({ place, which }: { place: Place; which: string | KindEntry }) {
  const open = async (): Promise<LiveRecord> =>
    typeof which === "string" ? place.open(which) : place.start(which.id, (await which.load()).kind.create());
  const { opened, error } = useLive(place, open, []);
  const id = typeof which === "string" ? which : opened?.live.id;
  return (
    <PlaceContext.Provider value={place}>
      {error ? <Unreadable id={id} error={error} /> : opened && <Frame {...opened} />}
    </PlaceContext.Provider>
  );
}
