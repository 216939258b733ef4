import "./backup.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { plural, unsigned } from "../../rules/text";
import { readBackup } from "../../transfer/backup-read";
import { writeBackup } from "../../transfer/backup-write";
import { findsCode, readCode } from "../../transfer/code";
import type { Arrival } from "../../transfer/plan";
import { Card } from "../../ui/Card";
import { notice } from "../../ui/notice";
import { Screen } from "../../ui/Screen";
import { fileName, saveFile } from "../../ui/save";
import { useWork } from "../../ui/useWork";
import { lastBackup } from "../device";
import { store } from "../storage";
import { ImportPreview } from "./Preview";
import { SaveButtons } from "./SaveButtons";
import { UnsavedNote } from "./UnsavedNote";

function ExportAll() {
  const { run, status } = useWork();
  const save = (share: boolean) =>
    run("Exporting", async (onProgress) => {
      const { blob, count, hidden } = await writeBackup(store, { onProgress });
      if (!(await saveFile(blob, fileName("backup"), share))) return;
      lastBackup.value = Date.now();
      // While locked, no count may tell how many records are hidden.
      const encrypted = store.vault.records.peek() ? hidden : 0;
      const exported = plural(count - hidden + encrypted, "record");
      notice.value = {
        text: `Exported ${exported}${encrypted ? `, ${unsigned(encrypted)} of them encrypted` : ""}.`,
      };
    });
  const last = lastBackup.value;
  return (
    <Card title="Keep a copy">
      <p>
        Your records are on this device alone. One file holds them all, with their logs; hidden ones stay
        encrypted.
      </p>
      <UnsavedNote />
      <SaveButtons label="Export all" onSave={save} />
      {status}
      <small>
        {last
          ? `Last backup: ${new Date(last).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`
          : "No backup has been made here yet."}
      </small>
    </Card>
  );
}

function Intake({ onArrive }: { onArrive: (arrival?: Arrival) => void }) {
  const { run, status } = useWork();
  const [text, setText] = useState("");
  const read = (source?: Blob | string) =>
    source &&
    run("Reading", async (onProgress) => {
      onArrive();
      onArrive(
        await (typeof source === "string" && findsCode(source)
          ? readCode(source)
          : readBackup(source, onProgress)),
      );
      setText("");
    });
  useLayoutEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null) => {
      // A passphrase may be pasted too.
      if (!data?.files.length && (event.target as Element).matches?.("input:not([type=file])")) return;
      event.preventDefault();
      read(data?.files[0] ?? data?.getData("text"));
    };
    const { signal } = listening;
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, []);
  return (
    <Card title="Bring records in">
      <p>You see what will happen before anything changes.</p>
      <label class="drop">
        <b>Choose a file</b> <small>or drop it here</small>
        {/* No `accept`: with it, iOS greys out the very files that are wanted. */}
        <input
          type="file"
          onChange={({ currentTarget }) => {
            read(currentTarget.files?.[0]);
            currentTarget.value = "";
          }}
        />
      </label>
      {status}
      <label class="field">
        <small>Or paste a backup or a code</small>
        <textarea
          rows={2}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {text.trim() && (
        <button type="button" onClick={() => read(text)}>
          Preview
        </button>
      )}
      <a class="button quiet" href="#/receive">
        Scan a code from another phone
      </a>
    </Card>
  );
}

export function Backup() {
  const [arrival, setArrival] = useState<Arrival>();
  return (
    <Screen title="Backup">
      {arrival && <ImportPreview arrival={arrival} onClose={() => setArrival(undefined)} />}
      <div class="columns">
        <ExportAll />
        <Intake onArrive={setArrival} />
      </div>
    </Screen>
  );
}
