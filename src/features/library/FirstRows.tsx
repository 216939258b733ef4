import { render } from "preact";
import { entryOf } from "../../sheet/catalog";
import type { Listing } from "../../store";
import { afterPaint, whenIdle } from "../../ui/timing";
import { recordLink, store } from "../storage";

const FirstRows = ({ found }: Listing) => (
  <div class="screen first-rows">
    <header>
      <h1 class="heading">Muster</h1>
      <small class="line">{"\u00a0"}</small>
      <div class="tool-links" />
    </header>
    <main>
      <div class="columns finder">
        <div />
        <div />
      </div>
      <ul class="shelf">
        {found.map(({ id, kind, name, line }) => (
          <li key={id} class="entry" data-game={entryOf(kind)?.game?.id}>
            <a class="entry-face" {...recordLink(store.visible, { id })}>
              <i class="icon" />
              <span>
                <b>{name}</b> <small>{line}</small>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </main>
  </div>
);

export const SCREENFUL = 8;

/** The rows that are on screen as the app starts, for the library to begin with. */
export const painted: { first?: Listing } = {};

/**
 * Paints the newest records, as links and where they will stay, before the rest of the app starts: a browser is slow
 * over its first drawings, text boxes and web storage. Slow or failing storage is left for the library to report.
 */
export async function paintFirstRows(root: HTMLElement) {
  const first = await Promise.race([
    store.glance(SCREENFUL).catch(() => undefined),
    whenIdle().then(() => undefined),
  ]);
  if (!first?.found.length) return;
  painted.first = first;
  render(<FirstRows {...first} />, root);
  await afterPaint();
}
