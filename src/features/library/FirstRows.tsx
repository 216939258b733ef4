import { entryOf } from "../../sheet/catalog";
import type { Summary } from "../../store";
import { recordLink, store } from "../storage";

/**
 * The library's first frame at a start: the newest records, as links, where they will stay. A browser is slow to make
 * its first drawings and text boxes, so those and the bar follow a frame later.
 */
export const FirstRows = ({ found }: { found: readonly Summary[] }) => (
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
