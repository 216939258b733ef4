import { useEffect } from "preact/hooks";
import type { KindEntry } from "../../games";
import type { LiveRecord } from "../../store/live";
import { forgetDamage } from "../library/faults";
import { type Place, PlaceContext } from "../place";
import { whenIdle } from "../timing";
import { useLive } from "../useLive";
import { Frame } from "./Frame";
import { Unreadable } from "./Unreadable";

/** A stored record by its id, or a new one of a kind. */
export function RecordScreen({ place, which }: { place: Place; which: string | KindEntry }) {
  const open = async (): Promise<LiveRecord> =>
    typeof which === "string" ? place.open(which) : place.start(which.id, (await which.load()).kind.create());
  const { opened, error } = useLive(place, open, []);
  useEffect(() => {
    if (!opened) return;
    forgetDamage(opened.live.id);
    // The way out for unsaved changes is fetched now, since an update in another tab would remove it.
    whenIdle()
      .then(() => import("../backup/Rescue"))
      .catch(() => {});
  }, [opened]);
  const id = typeof which === "string" ? which : opened?.live.id;
  return (
    <PlaceContext.Provider value={place}>
      {error ? <Unreadable id={id} error={error} /> : opened && <Frame {...opened} />}
    </PlaceContext.Provider>
  );
}
