import { useEffect, useState } from "preact/hooks";
import * as z from "zod/mini";
import { PEOPLE_IDS, type PeopleId } from "../../../rules/melee/peoples";
import type { Warrior } from "../../../rules/melee/schema";
import { type Listed, useRecords } from "../../../sheet/records";
import { useKept } from "../../../sheet/useKept";

/** A people's standard warrior, or a copy of a stored one. */
export type Entrant = PeopleId | Warrior;
export type Chosen = PeopleId | { warrior: Warrior; record: Listed };

const keptSchema = z.union([z.enum(PEOPLE_IDS), z.strictObject({ id: z.string() })]);

const called = (warrior: Warrior) => ({ ...warrior, name: warrior.name.trim() || "Warrior" });

/** One corner of the match-up, kept over a reload. Of a stored warrior only the id is kept, as he may be hidden later. */
export function useEntrant(corner: string, initial: PeopleId) {
  const records = useRecords();
  const [kept, keep] = useKept<z.infer<typeof keptSchema>>(corner, keptSchema, initial);
  const [stored, setStored] = useState<Warrior>();
  useEffect(() => {
    if (typeof kept === "string" || stored) return;
    let wanted = true;
    records.read<Warrior>("warrior", kept.id).then(
      (warrior) => wanted && setStored(called(warrior)),
      () => wanted && keep(initial),
    );
    return () => {
      wanted = false;
    };
  }, [kept]);
  function choose(pick: Chosen) {
    setStored(typeof pick === "string" ? undefined : called(pick.warrior));
    if (typeof pick === "string") keep(pick);
    // Outside the lock, even an id would tell that a hidden warrior exists.
    else keep(pick.record.hidden && !records.hidden ? initial : { id: pick.record.id });
  }
  const entrant: Entrant = stored ?? (typeof kept === "string" ? kept : initial);
  return [entrant, choose] as const;
}
