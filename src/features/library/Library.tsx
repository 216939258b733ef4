import "./library.css";
import { useEffect, useState } from "preact/hooks";
import { plural } from "../../rules/text";
import { Glyph, Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Note";
import { route } from "../../ui/navigation";
import { messageOf } from "../../ui/notice";
import { Screen } from "../../ui/Screen";
import { afterPaint, whenIdle } from "../../ui/timing";
import { useLoaded } from "../../ui/useLoaded";
import { BackupReminder, offlineState, StorageWarning } from "../device";
import { store, useStoreEvents } from "../storage";
import { FirstRows } from "./FirstRows";
import { KindOffers } from "./KindOffers";
import { NewDialog, RulesDialog } from "./later";
import { Records } from "./Records";
import { ToolLinks } from "./ToolLinks";

const OFFLINE_TEXT = {
  preparing: "Getting ready for offline use",
  ready: "Ready offline",
  unavailable: "Online only",
};
const SCREENFUL = 8;
const REFEREE_SCREEN = "M2 5l6 2h8l6-2v13l-6 2H8l-6-2zM8 7v13M16 7v13";

let mended = false;

export function Library() {
  const writes = useStoreEvents();
  const { value: first, error } = useLoaded(
    () => store.visible.list({ shelf: "library", limit: SCREENFUL }),
    [writes],
  );
  const [starting, setStarting] = useState(route.peek().number === 0);
  useEffect(() => {
    if (first) setStarting(false);
  }, [first]);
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
  if (starting && !idle && first?.found.length) return <FirstRows found={first.found} />;
  const advise = idle && Boolean(first?.found.length);
  return (
    <Screen
      home
      title="Muster"
      tools={
        <>
          {/* The row keeps its room, and is filled once the first records are on screen. */}
          <nav class="tool-links" aria-label="Tools">
            {count !== undefined && <ToolLinks />}
          </nav>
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
            <Glyph path={REFEREE_SCREEN} />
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
      {dialog === "rules" && <RulesDialog onClose={close} />}
      {dialog === "new" && <NewDialog onClose={close} />}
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
