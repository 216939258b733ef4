import { pages } from "../../sheet/catalog";
import { pageAddress, useCollection } from "../storage";

/** Links to a game's pages. */
export function PageLinks({ game }: { game: string }) {
  const collection = useCollection();
  return (
    <nav class="actions" aria-label="Rules and tools">
      {pages()
        .filter((page) => page.game.id === game)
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
