import { preference } from "../../ui/preference";
import { useLoaded } from "../../ui/useLoaded";
import { goTo } from "../routes";
import { store } from "../store";
import { askToPersist, isPersistent, lastBackup } from "./device";

const MANY_RECORDS = 5;
const MANY_ENTRIES = 50;

const putOff = preference("backupPutOff", 0);

/** Several records have changed, or one has seen a lot of play. */
async function muchChanged(since: number) {
  const { found } = await store.list({ shelf: "library", limit: MANY_RECORDS });
  const changed = found.filter(({ order }) => -order > since);
  if (changed.length === MANY_RECORDS) return true;
  for (const { id } of changed) {
    const from = ((await store.tables.get("records", id))?.logLength ?? 0) - MANY_ENTRIES;
    if (from >= 0 && ((await store.readLog(id, from, from + 1))[0]?.at ?? 0) > since) return true;
  }
  return false;
}

/** Quiet lines under the library's list, where they move nothing when they arrive. */
export function Advice() {
  const since = Math.max(lastBackup.value, putOff.value);
  const { value: due } = useLoaded(() => muchChanged(since), [since, store.writes.value]);
  const { value: granted } = useLoaded(async () => askToPersist(), []);
  const { value: safe } = useLoaded(isPersistent, [granted]);
  const dismiss = () => {
    putOff.value = Date.now();
  };
  return (
    <>
      {due && (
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
      )}
      {safe === false && (
        <div class="advice">
          <small>This browser may clear its storage.</small>
          <button type="button" class="bare" onClick={() => goTo("#/about")}>
            Keep it safe
          </button>
        </div>
      )}
    </>
  );
}
