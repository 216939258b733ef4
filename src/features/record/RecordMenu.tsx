import { useContext, useState } from "preact/hooks";
import { MAX_NAME } from "../../rules/fields";
import { listOf } from "../../rules/text";
import { Dialog } from "../../ui/Dialog";
import { Lazy } from "../../ui/Lazy";
import { goTo } from "../../ui/navigation";
import { messageOf, notice, showProblem } from "../../ui/notice";
import { TextField } from "../../ui/TextField";
import { useLoaded } from "../../ui/useLoaded";
import { useOnce } from "../../ui/useOnce";
import { type Collection, CollectionContext, homeOf, openRecord, vault } from "../storage/addresses";
import { readWithKind } from "../storage/readWithKind";
import { store } from "../storage/store";
import { EraseDialog } from "./EraseDialog";
import { hide, reveal } from "./hiding";
import { Reveal } from "./Reveal";

const COPY_MARK = " (copy)";

async function duplicate(collection: Collection, id: string, name: string) {
  await store.flush();
  const { row, value } = await collection.read(id);
  const copy = { ...value, name: name.slice(0, MAX_NAME - COPY_MARK.length) + COPY_MARK };
  const copyId = await collection.create(row.kind, copy, `Copied from ${name}`);
  notice.value = {
    text: `Made ${copy.name}.`,
    action: { label: "Open", run: () => openRecord(collection, copyId) },
  };
}

async function moveToBin(collection: Collection, id: string, name: string) {
  await store.flush();
  await collection.setBinned(id, true);
  const run = () => collection.setBinned(id, false).catch(showProblem);
  notice.value = { text: `${name} is in the bin.`, action: { label: "Restore", run } };
  goTo(homeOf(collection));
}

/** Leaves the record's screen without keeping its address, or its title, for the Back button. */
function leave(text: string, home: string, moved: Collection, id: string) {
  location.replace(home);
  notice.value = { text, action: { label: "Open", run: () => openRecord(moved, id) } };
}

async function hideAway(id: string, name: string) {
  const hidden = [name, ...(await hide(id))];
  leave(`${listOf(hidden)} ${hidden.length > 1 ? "are" : "is"} hidden.`, "#/", vault.peek() ?? store, id);
}

const OUTLETS = {
  send: async () => (await import("../handoff/SendDialog")).SendDialog,
  print: async () => (await import("../print/PrintRecord")).PrintRecord,
  export: async () => (await import("../backup/ExportDialog")).ExportDialog,
};

type Props = { id: string; name: string; onClose: () => void };

export function RecordMenu({ id, name, onClose }: Props) {
  const collection = useContext(CollectionContext);
  const [step, setStep] = useState<"rename" | "reveal" | "show" | keyof typeof OUTLETS>();
  const [newName, setNewName] = useState(name);
  const { value: record, error } = useLoaded(
    () => store.flush().then(() => readWithKind(collection, id)),
    [id],
  );
  const [binRefusal, setBinRefusal] = useState<string>();
  const once = useOnce();
  const run = (work: () => Promise<unknown>) => once(() => work().then(onClose));
  const remove = () =>
    moveToBin(collection, id, name).then(onClose, (cause) => setBinRefusal(messageOf(cause)));
  const item = (label: string, onClick: () => void, style?: string) => (
    <button type="button" class={style} onClick={onClick}>
      {label}
    </button>
  );

  if (binRefusal)
    return (
      <EraseDialog
        name={name}
        why={`It could not go in the bin. ${binRefusal}`}
        onErase={() => collection.erase(id).then(() => goTo(homeOf(collection)))}
        onClose={onClose}
      />
    );
  if (step === "send" || step === "print" || step === "export")
    return (
      <Lazy
        load={OUTLETS[step]}
        show={(Outlet) => <Outlet collection={collection} id={id} name={name} onClose={onClose} />}
      />
    );
  if (step === "show") {
    const facts = record?.kind.facts?.(record.value) ?? [];
    const load = () => import("../player-view/ShowDialog");
    return (
      <Lazy
        load={load}
        show={({ ShowDialog }) => <ShowDialog name={name} facts={facts} onClose={onClose} />}
      />
    );
  }
  if (step === "reveal") {
    const go = (withHistory: boolean) =>
      run(() =>
        reveal(id, withHistory).then(() => leave(`${name} is in the library.`, "#/referee", store, id)),
      );
    return <Reveal name={name} onReveal={go} onClose={onClose} />;
  }
  if (step === "rename") {
    const rename = (event: Event) => {
      event.preventDefault();
      run(() =>
        collection.change(id, "Renamed", (latest) => ({ value: { ...latest, name: newName.trim() } })),
      );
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
  if (!record && !error) return null;
  return (
    <Dialog title={name} onClose={onClose}>
      {record && (
        <>
          {record.kind.facts && item("Show a player", () => setStep("show"))}
          {item("Send", () => setStep("send"))}
          {item("Print", () => setStep("print"))}
          {!record.kind.readOnly?.(record.value) && item("Rename", () => setStep("rename"))}
          {item("Duplicate", () => run(() => duplicate(collection, id, name)))}
          {!collection.hidden && vault.value && item("Hide", () => run(() => hideAway(id, name)))}
          {collection.hidden && !record.entry.hiddenOnly && item("Reveal", () => setStep("reveal"))}
        </>
      )}
      {item("Export", () => setStep("export"))}
      {item("Delete", () => once(remove), "danger")}
    </Dialog>
  );
}
