import "../ui/screen.css";
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { UnsavedBanner } from "../features/backup/UnsavedBanner";
import { UpdatePrompt } from "../features/device/UpdatePrompt";
import { Library } from "../features/library/Library";
import { shownCard } from "../features/player-view/shown";
import { type Collection, hiddenRecord, vault } from "../features/storage/addresses";
import { entryOf, store } from "../features/storage/store";
import { blanks, type KindEntry, kinds, pages } from "../games";
import { DeadEnd } from "../ui/DeadEnd";
import { keepFocus } from "../ui/focus";
import { Lazy } from "../ui/Lazy";
import { route } from "../ui/navigation";
import { messageOf } from "../ui/notice";

const recordScreen = (place: Collection, which: string | KindEntry) => (
  <Lazy
    key="record"
    load={() => import("../features/record/RecordScreen")}
    show={({ RecordScreen }) => <RecordScreen collection={place} which={which} />}
  />
);

function refereeScreen(detail?: string) {
  const open = detail && hiddenRecord.peek();
  const which = open && ("id" in open ? open.id : entryOf(open.kind));
  const hidden = vault.peek();
  if (hidden && which) return recordScreen(hidden, which);
  return <Lazy load={() => import("../features/referee/Referee")} show={({ Referee }) => <Referee />} />;
}

function screenAt([section, detail, ...rest]: string[]) {
  const entry = kinds.find(({ route, hiddenOnly }) => route === detail && !hiddenOnly);
  if (section === "referee" && !rest.length && (!detail || detail === "record")) return refereeScreen(detail);
  if (section === "receive") {
    const code = [detail, ...rest].join("/") || undefined;
    return (
      <Lazy
        load={() => import("../features/handoff/Receive")}
        show={({ Receive }) => <Receive code={code} />}
      />
    );
  }
  if (!detail) {
    if (section === "backup")
      return <Lazy load={() => import("../features/backup/Backup")} show={({ Backup }) => <Backup />} />;
    if (section === "print")
      return (
        <Lazy load={() => import("../features/print/PrintIndex")} show={({ PrintIndex }) => <PrintIndex />} />
      );
    if (!section) return <Library />;
    if (section === "bin")
      return <Lazy load={() => import("../features/library/Bin")} show={({ Bin }) => <Bin />} />;
    if (section === "about")
      return <Lazy load={() => import("../features/about/About")} show={({ About }) => <About />} />;
  } else if (!rest.length) {
    const page = pages.find(({ game, route }) => game.id === section && route === detail);
    if (page) {
      const load = () => Promise.all([import("../features/record/PageScreen"), page.load()]);
      return (
        <Lazy load={load} show={([{ PageScreen }, { Page }]) => <PageScreen entry={page} Page={Page} />} />
      );
    }
    const blank = section === "blank" && blanks.find(({ route }) => route === detail);
    if (blank)
      return (
        <Lazy
          load={() => import("../features/print/BlankScreen")}
          show={({ BlankScreen }) => <BlankScreen entry={blank} />}
        />
      );
    if (section === "new" && entry) return recordScreen(store, entry);
    if (section === "record") return recordScreen(store, detail);
  }
  return <DeadEnd title="No such page" reason="Muster has nothing at this address." />;
}

function CrashGuard({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary();
  if (!error) return children;
  return (
    <DeadEnd title="This screen failed" reason={`${messageOf(error)} Your saved records are unharmed.`} />
  );
}

export function App() {
  useLayoutEffect(keepFocus, []);
  const { path, number } = route.value;
  if (shownCard.value)
    return (
      <Lazy
        load={() => import("../features/player-view/PlayerCard")}
        show={({ PlayerCard }) => <PlayerCard />}
      />
    );
  return (
    <>
      <div aria-live="polite">
        <UpdatePrompt beforeReload={store.flush} />
      </div>
      <UnsavedBanner />
      <CrashGuard key={number}>{screenAt(path)}</CrashGuard>
    </>
  );
}
