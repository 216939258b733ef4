import { pages } from "../../games";

/** Links to one game's pages, or to every game's. */
export function PageLinks({ game }: { game?: string }) {
  return (
    <nav class="actions" aria-label="Rules and tools">
      {pages
        .filter((page) => !game || page.game.id === game)
        .map((page) => (
          <a
            key={page.title}
            class="button page-link"
            data-game={page.game.id}
            href={`#/${page.game.id}/${page.route}`}
          >
            {page.title}
          </a>
        ))}
    </nav>
  );
}
