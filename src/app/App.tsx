import "./shell.css";
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { blanks, type KindEntry, kinds, pages } from "../games";
import { keepFocus } from "../ui/focus";
import { messageOf } from "../ui/notice";
import { DeadEnd } from "./DeadEnd";
import { Lazy } from "./Lazy";
import { Library } from "./library/Library";
import { hiddenRecord, type Place, vault } from "./place";
import { visit } from "./routes";
import { shownCard } from "./shown";
import { entryOf, store } from "./store";
import { UnsavedBanner } from "./UnsavedBanner";
import { UpdatePrompt } from "./updates/UpdatePrompt";

const recordScreen = (place: Place, which: string | KindEntry) => (
  <Lazy
    key="record"
    load={() => import("./record/RecordScreen")}
    show={({ RecordScreen }) => <RecordScreen place={place} which={which} />}
  />
);

function refereeScreen(detail?: string) {
  const open = detail && hiddenRecord.peek();
  const which = open && ("id" in open ? open.id : entryOf(open.kind));
  const hidden = vault.peek();
  if (hidden && which) return recordScreen(hidden, which);
  return <Lazy load={() => import("./referee/Referee")} show={({ Referee }) => <Referee />} />;
}

function screenAt([section, detail, ...rest]: string[]) {
  const entry = kinds.find(({ route, hiddenOnly }) => route === detail && !hiddenOnly);
  if (section === "referee" && !rest.length && (!detail || detail === "record")) return refereeScreen(detail);
  if (section === "receive") {
    const code = [detail, ...rest].join("/") || undefined;
    return <Lazy load={() => import("./handoff/Receive")} show={({ Receive }) => <Receive code={code} />} />;
  }
  if (!detail) {
    if (section === "backup")
      return <Lazy load={() => import("./backup/Backup")} show={({ Backup }) => <Backup />} />;
    if (section === "print")
      return <Lazy load={() => import("./print/PrintIndex")} show={({ PrintIndex }) => <PrintIndex />} />;
    if (!section) return <Library />;
    if (section === "bin") return <Lazy load={() => import("./library/Bin")} show={({ Bin }) => <Bin />} />;
    if (section === "about") return <Lazy load={() => import("./About")} show={({ About }) => <About />} />;
  } else if (!rest.length) {
    const page = pages.find(({ game, route }) => game.id === section && route === detail);
    if (page) {
      const load = () => Promise.all([import("./PageScreen"), page.load()]);
      return (
        <Lazy load={load} show={([{ PageScreen }, { Page }]) => <PageScreen entry={page} Page={Page} />} />
      );
    }
    const blank = section === "blank" && blanks.find(({ route }) => route === detail);
    if (blank)
      return (
        <Lazy
          load={() => import("./print/BlankScreen")}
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
  const { path, number } = visit.value;
  if (shownCard.value)
    return (
      <Lazy load={() => import("./referee/show/PlayerCard")} show={({ PlayerCard }) => <PlayerCard />} />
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
