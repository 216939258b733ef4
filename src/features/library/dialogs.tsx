import "./rules-dialog.css";
import { games } from "../../sheet/catalog";
import { Dialog } from "../../ui/Dialog";
import { Glyph, Icon } from "../../ui/Icon";
import { pageAddress, useCollection } from "../storage";
import { KindOffers } from "./KindOffers";

/** Every game's pages. */
export function RulesDialog({ onClose }: { onClose: () => void }) {
  const collection = useCollection();
  return (
    <Dialog title="Rules and tools" onClose={onClose}>
      {games()
        .filter(({ pages }) => pages.length)
        .map(({ id, title, pages }) => (
          <nav key={id} class="game-pages" data-game={id} aria-label={title}>
            {pages.map((page) => (
              <a key={page.route} class="button quiet" href={pageAddress(collection, id, page.route)}>
                {page.tool ? <Glyph path={page.tool.glyph} /> : <Icon name="book" />}
                {page.title}
              </a>
            ))}
          </nav>
        ))}
    </Dialog>
  );
}

export function NewDialog({ onClose }: { onClose: () => void }) {
  const { hidden } = useCollection();
  return (
    <Dialog title={hidden ? "Start a hidden record" : "Start a record"} onClose={onClose}>
      <KindOffers />
      {!hidden && (
        <a class="button quiet" href="#/receive">
          Receive one from another phone
        </a>
      )}
    </Dialog>
  );
}
