import "./screen.css";
import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Icon, IconButton } from "./Icon";
import { route } from "./navigation";
import { ResultStrip } from "./ResultStrip";
import { DockContext, InScreenContext, SectionContext } from "./surroundings";

type Props = {
  title: string;
  /** The browser's history keeps the title, so it never holds a name that may be hidden later. */
  pageTitle?: string;
  /** A heading that stands in for the plain `<h1>`. */
  heading?: ComponentChildren;
  line?: ComponentChildren;
  game?: string;
  /** The home screen, which is the library, has no arrow back. */
  home?: boolean;
  /** A page looked up from elsewhere: its arrow goes back there, not to the library. */
  aside?: boolean;
  tools?: ComponentChildren;
  /** Stands in for the plain result strip, with whatever is pinned above it. */
  strip?: ComponentChildren;
  bar?: ComponentChildren;
  children: ComponentChildren;
};

export function Screen({
  title,
  pageTitle = title,
  heading,
  line,
  game,
  home,
  aside,
  tools,
  strip,
  bar,
  children,
}: Props) {
  const { up, pageTitle: sectionTitle } = useContext(SectionContext);
  const docked = useContext(DockContext);
  const header = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = home ? title : `${sectionTitle ?? pageTitle} · Muster`;
  }, [title, pageTitle, home, sectionTitle]);
  // No page loads on a change of address, so a screen reader has to be taken to the new screen.
  useLayoutEffect(() => {
    if (route.peek().number) header.current?.focus({ preventScroll: true });
  }, []);
  const returns = (aside && route.peek().number > 0) || history.state?.returns;
  return (
    <div class={strip ? "screen sheet" : "screen"} data-game={game}>
      <header ref={header} tabIndex={-1}>
        {returns && <IconButton icon="back" label="Back" onClick={() => history.back()} />}
        {!home && !returns && (
          <a class="button bare back" href={up.href} aria-label={up.label}>
            <Icon name="back" />
          </a>
        )}
        <div class="heading">{heading ?? <h1>{title}</h1>}</div>
        {tools}
        {line && <small class="line">{line}</small>}
      </header>
      <main>
        <InScreenContext.Provider value={true}>{children}</InScreenContext.Provider>
      </main>
      <footer>
        {strip ?? <ResultStrip />}
        <div class="bar">
          {docked}
          {bar}
        </div>
      </footer>
    </div>
  );
}
