import { blanks, games } from "../../sheet/catalog";
import type { BlankEntry } from "../../sheet/game";
import { Fold } from "../../ui/Card";
import { Screen } from "../../ui/Screen";

const Links = ({ label, entries }: { label: string; entries: BlankEntry[] }) => (
  <nav class="columns" aria-label={label}>
    {entries.map(({ game, route, title }) => (
      <a key={route} class="button option page-link" data-game={game?.id} href={`#/blank/${route}`}>
        {title}
      </a>
    ))}
  </nav>
);

export const PrintIndex = () => (
  <Screen title="Print" line="Blank sheets for A4 or Letter">
    <Links label="Blank sheets" entries={blanks().filter(({ game }) => !game?.folded)} />
    {games().map(
      ({ id, title, blanks, folded }) =>
        folded && (
          <Fold key={id} title={title}>
            <Links label={title} entries={blanks} />
          </Fold>
        ),
    )}
    <p class="soft">For a filled sheet, or a template’s blank, choose Print in its record’s menu.</p>
  </Screen>
);
