import "./library.css";
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { plural } from "../../rules/text";
import { games, kinds } from "../../sheet/catalog";
import type { Listing } from "../../store";
import { Choice } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Note";
import { messageOf } from "../../ui/notice";
import { Screen } from "../../ui/Screen";
import { afterPaint, whenIdle } from "../../ui/timing";
import { useLoaded } from "../../ui/useLoaded";
import { BackupReminder, offlineState, StorageWarning } from "../device";
import { PageLinks, RecordMenu } from "../record";
import { store, useStoreEvents } from "../storage";
import { KindOffers } from "./KindOffers";
import { Shelf } from "./Shelf";

const OFFLINE_TEXT = {
  preparing: "Getting ready for offline use",
  ready: "Ready offline",
  unavailable: "Online only",
};
const SCREENFUL = 8;
const filters = () => [
  { value: "", label: "All" },
  ...games().map(({ id, short }) => ({ value: id, label: short })),
];

// The search and the filter outlive the screen, so that coming back from a record finds the same list.
const search = signal("");
const filter = signal("");
let mended = false;

// What was searched for may be the name of a record that has since been hidden.
store.subscribe(({ type }) => {
  if (type === "locked") search.value = "";
});

export function Library() {
  const writes = useStoreEvents();
  const { value: first, error } = useLoaded(
    () => store.visible.list({ shelf: "library", limit: SCREENFUL }),
    [writes],
  );
  // Counting walks the whole index, so it waits until the first records are on screen.
  const { value: count } = useLoaded(
    async () => first && afterPaint().then(() => store.count("library")),
    [first],
  );
  const [dialog, setDialog] = useState<"new" | "rules">();
  const close = () => setDialog(undefined);
  const { value: idle } = useLoaded(async () => {
    await whenIdle();
    if (!mended) store.mend();
    mended = true;
    return true;
  }, []);
  // Drawing the frame and the list together is quicker than one after the other, unless storage is slow.
  if (!first && !error && !idle) return null;
  const advise = idle && Boolean(first?.found.length);
  return (
    <Screen
      home
      title="Muster"
      tools={
        <>
          <a class="button bare" href="#/bin" aria-label="Bin">
            <Icon name="bin" />
          </a>
          <a class="button bare" href="#/about" aria-label="About">
            <Icon name="info" />
          </a>
        </>
      }
      line={[OFFLINE_TEXT[offlineState.value], count && plural(count, "record")].filter(Boolean).join(" · ")}
      bar={
        <>
          {advise && <BackupReminder collection={store.visible} />}
          <a class="button tool" href="#/referee">
            <Icon name="lock" />
            Referee
          </a>
          <a class="button tool" href="#/print">
            <Icon name="print" />
            Print
          </a>
          <a class="button tool" href="#/backup">
            <Icon name="save" />
            Backup
          </a>
          <button type="button" class="tool" onClick={() => setDialog("rules")}>
            <Icon name="book" />
            Rules
          </button>
          <div class="main-action">
            <button type="button" class="primary" onClick={() => setDialog("new")}>
              New
            </button>
          </div>
        </>
      }
    >
      {error ? (
        <>
          <Problem>{messageOf(error)} Records cannot be kept here.</Problem>
          <a class="button" href="#/print">
            Blank sheets for paper
          </a>
        </>
      ) : null}
      {first && (first.found.length ? <Records first={first} /> : <Welcome />)}
      {advise && <StorageWarning />}
      {dialog === "rules" && (
        <Dialog title="Rules and tools" onClose={close}>
          <PageLinks />
        </Dialog>
      )}
      {dialog === "new" && (
        <Dialog title="Start a record" onClose={close}>
          <KindOffers />
          <a class="button" href="#/receive">
            Receive one from another phone
          </a>
        </Dialog>
      )}
    </Screen>
  );
}

function Welcome() {
  return (
    <>
      <div class="welcome">
        <h2>Sheets for three games from 1978</h2>
        <p>
          Muster keeps your characters and games at the table, does the arithmetic and shows its working. It
          needs no account or network, and saves as you play.
        </p>
      </div>
      <KindOffers />
    </>
  );
}

function Records({ first }: { first: Listing }) {
  const [menuFor, setMenuFor] = useState<{ id: string; name: string }>();
  const game = filter.value;
  return (
    <>
      <div class="columns">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search"
          value={search.value}
          onInput={(event) => {
            search.value = event.currentTarget.value;
          }}
        />
        <Choice
          label="Game"
          hideLabel
          value={game}
          options={filters()}
          onChange={(chosen) => {
            filter.value = chosen;
          }}
        />
      </div>
      <Shelf
        shelf="library"
        first={search.value || game ? undefined : first}
        text={search.value}
        kinds={
          game
            ? kinds()
                .filter((kind) => kind.game?.id === game)
                .map(({ id }) => id)
            : undefined
        }
        empty="No record matches."
        tools={(summary) => (
          <IconButton icon="more" label={`More for ${summary.name}`} onClick={() => setMenuFor(summary)} />
        )}
      />
      {menuFor && <RecordMenu id={menuFor.id} name={menuFor.name} onClose={() => setMenuFor(undefined)} />}
    </>
  );
}
