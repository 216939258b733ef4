import { useEffect } from "preact/hooks";
import type { KindEntry } from "../../games";
import { InvalidError, MissingError, NewerError } from "../../store/errors";
import type { LiveRecord } from "../../store/live";
import { messageOf } from "../../ui/notice";
import { useLoaded } from "../../ui/useLoaded";
import { DeadEnd } from "../DeadEnd";
import { entryOf, store } from "../store";
import { Frame } from "./Frame";

function Unreadable({ error }: { error: unknown }) {
  const reason = messageOf(error);
  if (error instanceof MissingError) return <DeadEnd title="No such record" reason={reason} />;
  if (error instanceof InvalidError)
    return <DeadEnd title="Damaged record" reason={`${reason} It is left as it is.`} />;
  return <DeadEnd title="This record did not open" reason={reason} />;
}

function Opening({ open }: { open: () => Promise<LiveRecord> }) {
  const { value: opened, error } = useLoaded(async () => {
    const live = await open();
    const entry = entryOf(live.stored.peek().row.kind);
    if (!entry) throw new NewerError();
    return { live, entry, kind: (await entry.load()).kind };
  }, []);
  useEffect(() => () => opened && store.release(opened.live), [opened]);
  const problem = error ?? opened?.live.lost.value;
  if (problem) return <Unreadable error={problem} />;
  return opened && <Frame {...opened} />;
}

export const StoredRecord = ({ id }: { id: string }) => <Opening open={() => store.open(id)} />;

export const NewRecord = ({ entry }: { entry: KindEntry }) => (
  <Opening open={async () => store.start(entry.id, (await entry.load()).kind.create())} />
);
