import type { ManifestOptions } from "vite-plugin-pwa";
import { listOf } from "../../src/rules/text.ts";
import type { Game } from "../../src/sheet/game.ts";

const paper = "#f7f2e7";

const icon = (name: string, size: number, purpose: "any" | "maskable") => ({
  src: `icons/${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose,
});

/** A game's shortcut starts the first kind that it offers under New. */
function shortcutOf({ short, kinds }: Game) {
  const first = kinds.find(({ route, hiddenOnly }) => route && !hiddenOnly);
  if (!first) return [];
  const url = `./#/new/${first.route}`;
  return { name: `New ${first.title}`, short_name: short, url, icons: [icon("icon", 192, "any")] };
}

const unfolded = (games: Game[]) => games.filter(({ folded }) => !folded);

// The manifest has no `id`: one resolves against the origin, so two copies on one host would count as one app.
export const manifestFor = (games: Game[]): Partial<ManifestOptions> => ({
  name: "Muster",
  short_name: "Muster",
  description: `Character sheets and table records for ${listOf(unfolded(games).map(({ title }) => title))}.`,
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: paper,
  theme_color: paper,
  categories: ["games", "utilities"],
  icons: [icon("icon", 192, "any"), icon("icon", 512, "any"), icon("maskable", 512, "maskable")],
  shortcuts: unfolded(games).flatMap(shortcutOf),
});
