import { pages } from "../../sheet/catalog";
import { pageAddress, useCollection } from "../storage";

/** Links to one game's pages, or to every game's. */
export function PageLinks({ game }: { game?: string }) {
  const collection = useCollection();
  return (
    <nav class="actions" aria-label="Rules and tools">
      {pages()
        .filter((page) => !game || page.game.id === game)
        .map((page) => (
          <a
            key={page.title}
            class="button quiet page-link"
            data-game={page.game.id}
            href={pageAddress(collection, page.game.id, page.route)}
          >
            {page.title}
          </a>
        ))}
    </nav>
  );
}
