import { useState } from "preact/hooks";
import { MAX_NAME } from "../rules/fields";
import { Dialog } from "../ui/Dialog";
import { notice, showProblem } from "../ui/notice";
import { TextField } from "../ui/TextField";
import { useOnce } from "../ui/useOnce";
import { goTo, recordAddress } from "./routes";
import { store } from "./store";

const COPY_MARK = " (copy)";

async function duplicate(id: string, name: string) {
  await store.flush();
  const { row, value } = await store.read(id);
  const copy = { ...value, name: name.slice(0, MAX_NAME - COPY_MARK.length) + COPY_MARK };
  const copyId = await store.create(row.kind, copy, `Copied from ${name}`);
  notice.value = {
    text: `Made ${copy.name}.`,
    action: { label: "Open", run: () => goTo(recordAddress(copyId)) },
  };
}

async function moveToBin(id: string, name: string) {
  await store.flush();
  await store.setBinned(id, true);
  const run = () => store.setBinned(id, false).catch(showProblem);
  notice.value = { text: `${name} is in the bin.`, action: { label: "Restore", run } };
  goTo("#/");
}

type Props = { id: string; name: string; onClose: () => void };

export function RecordMenu({ id, name, onClose }: Props) {
  const [newName, setNewName] = useState<string>();
  const once = useOnce();
  const run = (work: () => Promise<unknown>) => once(() => work().then(onClose));
  if (newName !== undefined) {
    const rename = (event: Event) => {
      event.preventDefault();
      run(() => store.change(id, "Renamed", (latest) => ({ value: { ...latest, name: newName.trim() } })));
    };
    return (
      <Dialog key="rename" title="Rename" onClose={onClose}>
        <form class="stack" onSubmit={rename}>
          <TextField label="New name" value={newName} max={MAX_NAME} onChange={setNewName} autoFocus />
          <button type="submit" class="primary">
            Rename
          </button>
        </form>
      </Dialog>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <button type="button" onClick={() => setNewName(name)}>
        Rename
      </button>
      <button type="button" onClick={() => run(() => duplicate(id, name))}>
        Duplicate
      </button>
      <button type="button" class="danger" onClick={() => run(() => moveToBin(id, name))}>
        Delete
      </button>
    </Dialog>
  );
}
