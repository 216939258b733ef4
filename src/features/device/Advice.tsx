import { type Collection, isAhead } from "../../store";
import { goTo } from "../../ui/navigation";
import { preference } from "../../ui/preference";
import { useLoaded } from "../../ui/useLoaded";
import { useStoreEvents } from "../storage";
import { askToPersist, installs, isPersistent, lastBackup } from "./device";

const MANY_RECORDS = 5;
const MANY_ENTRIES = 50;

const putOff = preference("backupPutOff", 0);

/** A time from a clock that was ahead says nothing of what came before it. */
const believed = (time = 0) => (isAhead(time) ? 0 : time);

/** Several records have changed, or one has seen a lot of play. */
async function muchChanged(collection: Collection, since: number) {
  const { found } = await collection.list({ shelf: "library", limit: MANY_RECORDS });
  const changed = found.filter(({ order }) => -order > since);
  if (changed.length === MANY_RECORDS) return true;
  for (const { id } of changed) {
    const from = ((await collection.readRow(id))?.logLength ?? 0) - MANY_ENTRIES;
    if (from >= 0 && believed((await collection.readLog(id, from, from + 1))[0]?.at) > since) return true;
  }
  return false;
}

/** For the bottom bar, where it is seen however long the list is, and moves nothing when it arrives. */
export function BackupReminder({ collection }: { collection: Collection }) {
  const writes = useStoreEvents();
  const since = Math.max(believed(lastBackup.value), believed(putOff.value));
  const { value: due } = useLoaded(() => muchChanged(collection, since), [collection, since, writes]);
  const dismiss = () => {
    putOff.value = Date.now();
  };
  if (!due) return null;
  return (
    <div class="advice">
      <small>
        {lastBackup.value ? "Much has changed since your last backup." : "You have no backup yet."}
      </small>
      <button type="button" class="bare" onClick={() => goTo("#/backup")}>
        Make one
      </button>
      <button type="button" class="bare" onClick={dismiss}>
        Not now
      </button>
    </div>
  );
}

/** It cannot be dismissed, so it is a quiet line at the end of a screen. */
export function StorageWarning() {
  const { value: granted } = useLoaded(async () => askToPersist(), [installs.value]);
  const { value: safe } = useLoaded(isPersistent, [granted]);
  if (safe !== false) return null;
  return (
    <div class="advice">
      <small>This browser may clear its storage.</small>
      <button type="button" class="bare" onClick={() => goTo("#/about")}>
        Keep it safe
      </button>
    </div>
  );
}
