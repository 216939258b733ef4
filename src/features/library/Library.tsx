import "./library.css";
import { useState } from "preact/hooks";
import { plural } from "../../rules/text";
import { Glyph, Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Note";
import { messageOf } from "../../ui/notice";
import { Screen } from "../../ui/Screen";
import { afterPaint, whenIdle } from "../../ui/timing";
import { useLoaded } from "../../ui/useLoaded";
import { BackupReminder, offlineState, StorageWarning } from "../device";
import { store, useStoreEvents } from "../storage";
import { painted, SCREENFUL } from "./FirstRows";
import { KindOffers } from "./KindOffers";
import { NewDialog, RulesDialog } from "./later";
import { Records } from "./Records";
import { ToolLinks } from "./ToolLinks";

const OFFLINE_TEXT = {
  preparing: "Getting ready for offline use",
  ready: "Ready offline",
  unavailable: "Online only",
};
const REFEREE_SCREEN = "M2 5l6 2h8l6-2v13l-6 2H8l-6-2zM8 7v13M16 7v13";

let mended = false;

export function Library() {
  const writes = useStoreEvents();
  // What was painted at the start stands in for the list once, and never after a record may have been hidden.
  const [atStart] = useState(painted.first);
  painted.first = undefined;
  const { value: first = atStart, error } = useLoaded(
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
          <nav class="tool-links" aria-label="Tools">
            <ToolLinks />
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
