import { blanks } from "../../sheet/catalog";
import { Screen } from "../../ui/Screen";

export const PrintIndex = () => (
  <Screen title="Print" line="Blank sheets for A4 or Letter">
    <nav class="columns" aria-label="Blank sheets">
      {blanks().map(({ game, route, title }) => (
        <a key={route} class="button option page-link" data-game={game?.id} href={`#/blank/${route}`}>
          {title}
        </a>
      ))}
    </nav>
    <p class="soft">For a filled sheet, choose Print in its record’s menu.</p>
  </Screen>
);
