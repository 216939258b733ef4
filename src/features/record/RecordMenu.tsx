import "./menu.css";
import { useState } from "preact/hooks";
import { MAX_NAME } from "../../rules/fields";
import { entryOf, kinds } from "../../sheet/catalog";
import type { Collection } from "../../store";
import { Dialog } from "../../ui/Dialog";
import { Glyph, Icon } from "../../ui/Icon";
import { goTo } from "../../ui/navigation";
import { messageOf, notice } from "../../ui/notice";
import { TextField } from "../../ui/TextField";
import { useLoaded } from "../../ui/useLoaded";
import { useOnce } from "../../ui/useOnce";
import { ExportDialog } from "../backup";
import { partsOf } from "../gathering";
import { SendDialog } from "../handoff";
import { ShowDialog } from "../player-view";
import { PrintRecord } from "../print";
import { homeOf, openRecord, readToShow, store, useCollection } from "../storage";
import { InviteDialog } from "../table";
import { EraseDialog } from "./EraseDialog";
import { HideRecords } from "./HideRecords";
import { reveal } from "./hiding";
import { openOffshoot } from "./offshoot";
import { Reveal } from "./Reveal";
import { restoreOffer } from "./restoring";
import { ArchiveDialog, bringBack, DeleteGatherings } from "./Shelving";

const COPY_MARK = " (copy)";

/** A copy of a campaign gets its own copy of what the original keeps behind the lock. */
async function copyParts(id: string, copyId: string) {
  for (const part of await partsOf(id)) {
    const hidden = await store.collectionOf(part.id);
    const { kind, value } = await hidden.read(part.id);
    const copy = kind.relinked?.(value, (link) => (link === id ? copyId : link));
    if (copy) await hidden.create(part.kind, copy, "Copied");
  }
}

async function duplicate(collection: Collection, id: string, name: string) {
  const { row, value } = await collection.read(id);
  const copy = { ...value, name: name.slice(0, MAX_NAME - COPY_MARK.length) + COPY_MARK };
  const copyId = await collection.create(row.kind, copy, `Copied from ${name}`);
  const gathers = entryOf(row.kind)?.gathers;
  if (gathers) await copyParts(id, copyId);
  notice.value = {
    text: `Made ${copy.name}.${gathers ? " It shares the same sheets, and has its own date, fund and journal." : ""}`,
    action: { label: "Open", run: () => openRecord(collection, copyId) },
  };
}

async function moveToBin(collection: Collection, id: string, name: string) {
  await collection.setBinned(id, true);
  notice.value = restoreOffer(collection, [id], `${name} is in the bin.`, () =>
    collection.setBinned(id, false),
  );
  goTo(homeOf(collection));
}

/** Leaves the record's screen without keeping its address, or its title, for the Back button. */
function leave(text: string, home: string, moved: Collection, id: string) {
  location.replace(home);
  notice.value = { text, action: { label: "Open", run: () => openRecord(moved, id) } };
}

const GLYPHS = {
  Send: <Glyph path="M21 3L3 10l7 4 4 7zM10 14L21 3" />,
  Print: <Icon name="print" />,
  Rename: <Glyph path="M4 20l1-5L16 4l4 4L9 19zM14 6l4 4" />,
  Duplicate: <Glyph path="M9 9h11v11H9zM15 9V4H4v11h5" />,
  "Show a player": <Glyph path="M2 12q10-13 20 0-10 13-20 0zM10 12a2 2 0 104 0 2 2 0 10-4 0" />,
  Hide: <Icon name="lock" />,
  Reveal: <Glyph path="M6 11h12v10H6zM8.5 11V7a3.5 3.5 0 016.8-1M12 15v2" />,
  Archive: <Glyph path="M3 4h18v5H3zM5 9v11h14V9M10 13h4" />,
  "Bring back": <Glyph path="M3 4h18v5H3zM5 9v11h14V9M12 18v-6M9 15l3-3 3 3" />,
  Export: <Icon name="save" />,
  Delete: <Icon name="bin" />,
};

const SENT_AS_FILE = "A code holds one record, so a campaign is sent as a file.";

const OUTLETS = { send: SendDialog, print: PrintRecord, export: ExportDialog };

type Props = { id: string; name: string; onClose: () => void };

export function RecordMenu({ id, name, onClose }: Props) {
  const collection = useCollection();
  const [step, setStep] = useState<
    "rename" | "hide" | "reveal" | "show" | "invite" | "archive" | "delete" | keyof typeof OUTLETS
  >();
  const [newName, setNewName] = useState(name);
  const { value: record, error } = useLoaded(() => readToShow(collection, id), [id]);
  const [binRefusal, setBinRefusal] = useState<string>();
  const once = useOnce();
  const run = (work: () => Promise<unknown>) => once(() => work().then(onClose));
  const remove = () =>
    moveToBin(collection, id, name).then(onClose, (cause) => setBinRefusal(messageOf(cause)));
  const item = (label: keyof typeof GLYPHS, onClick: () => void) => (
    <button type="button" class={label === "Delete" ? "quiet danger" : "quiet"} onClick={onClick}>
      {GLYPHS[label]}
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
  const self = { id, name, kind: record?.row.kind ?? "" };
  const gathers = record?.entry.gathers;
  if (step === "archive") return <ArchiveDialog record={self} onClose={onClose} />;
  if (step === "delete") return <DeleteGatherings records={[self]} onClose={onClose} />;
  if (step === "send" && gathers)
    return <ExportDialog {...{ collection, id, name, onClose }} why={SENT_AS_FILE} />;
  if (step === "send" || step === "print" || step === "export") {
    const Outlet = OUTLETS[step];
    return <Outlet collection={collection} id={id} name={name} onClose={onClose} />;
  }
  if (step === "invite") return <InviteDialog id={id} onClose={onClose} />;
  if (step === "show") return <ShowDialog name={name} facts={record?.facts ?? []} onClose={onClose} />;
  if (step === "hide") return <HideRecords records={[{ id, name }]} onClose={onClose} />;
  if (step === "reveal") {
    const go = (withHistory: boolean) =>
      run(() =>
        reveal(collection, id, withHistory).then(() =>
          leave(`${name} is in the library.`, "#/referee", store.visible, id),
        ),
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
  const offshoots = kinds().filter(
    ({ startsFrom, hiddenOnly }) =>
      startsFrom?.kind === record?.row.kind &&
      !collection.hidden &&
      (!hiddenOnly || store.vault.records.value),
  );
  if (!record && !error) return null;
  return (
    <Dialog title={name} onClose={onClose}>
      {record?.entry.table && (
        <button type="button" onClick={() => setStep("invite")}>
          Invite
        </button>
      )}
      {record &&
        offshoots.map((entry) => (
          <button
            key={entry.id}
            type="button"
            onClick={() => run(() => openOffshoot(entry, id, record.current))}
          >
            {entry.startsFrom?.label}
          </button>
        ))}
      <div class="record-menu">
        {record && (
          <>
            {item("Send", () => setStep("send"))}
            {item("Print", () => setStep("print"))}
            {!record.kind.readOnly?.(record.value) && item("Rename", () => setStep("rename"))}
            {item("Duplicate", () => run(() => duplicate(collection, id, name)))}
            {record.facts && item("Show a player", () => setStep("show"))}
            {record.row.archived
              ? item("Bring back", () => run(() => bringBack(self)))
              : gathers && item("Archive", () => setStep("archive"))}
            {!collection.hidden && store.vault.records.value && item("Hide", () => setStep("hide"))}
            {collection.hidden && !record.entry.hiddenOnly && item("Reveal", () => setStep("reveal"))}
          </>
        )}
        {item("Export", () => setStep("export"))}
        {item("Delete", () => (gathers ? setStep("delete") : once(remove)))}
      </div>
    </Dialog>
  );
}
