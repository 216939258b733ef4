import "./catalog";
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { UnsavedBanner } from "../features/backup";
import { UpdatePrompt } from "../features/device";
import { PlayerCard, shownCard } from "../features/player-view";
import { store } from "../features/storage";
import { InviteDialog } from "../features/table";
import { LockButton } from "../features/vault";
import { DeadEnd } from "../ui/DeadEnd";
import { keepFocus } from "../ui/focus";
import { InviteContext, live } from "../ui/live";
import { route } from "../ui/navigation";
import { messageOf } from "../ui/notice";
import { DockContext } from "../ui/surroundings";
import { Beside } from "./Beside";
import { screenAt } from "./routes";

function CrashGuard({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary();
  if (!error) return children;
  return (
    <DeadEnd title="This screen failed" reason={`${messageOf(error)} Your saved records are unharmed.`} />
  );
}

const padlock = <LockButton />;

export function App() {
  useLayoutEffect(keepFocus, []);
  const { path, number } = route.value;
  const Banner = live.value?.Banner;
  return (
    <DockContext.Provider value={padlock}>
      {shownCard.value ? (
        <PlayerCard />
      ) : (
        <>
          <div aria-live="polite">
            <UpdatePrompt beforeReload={store.flush} />
          </div>
          <UnsavedBanner />
          {Banner && <Banner />}
          <InviteContext.Provider value={InviteDialog}>
            <CrashGuard key={number}>{screenAt(path)}</CrashGuard>
          </InviteContext.Provider>
          <Beside />
        </>
      )}
    </DockContext.Provider>
  );
}
