import "./shell.css";
import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { kinds, pages } from "../games";
import { messageOf } from "../ui/notice";
import { DeadEnd } from "./DeadEnd";
import { Lazy } from "./Lazy";
import { Library } from "./library/Library";
import { visit } from "./routes";
import { store } from "./store";
import { UnsavedBanner } from "./UnsavedBanner";
import { UpdatePrompt } from "./updates/UpdatePrompt";

const recordScreen = () => import("./record/RecordScreen");

function screenAt([section, detail, ...rest]: string[]) {
  const entry = kinds.find(({ route }) => route === detail);
  if (!detail) {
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
    if (section === "new" && entry)
      return <Lazy load={recordScreen} show={({ NewRecord }) => <NewRecord entry={entry} />} />;
    if (section === "record")
      return <Lazy load={recordScreen} show={({ StoredRecord }) => <StoredRecord id={detail} />} />;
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
  const { path, number } = visit.value;
  return (
    <>
      <UpdatePrompt beforeReload={store.flush} />
      <UnsavedBanner />
      <CrashGuard key={number}>{screenAt(path)}</CrashGuard>
    </>
  );
}
