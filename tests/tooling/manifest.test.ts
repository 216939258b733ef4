import { expect, test } from "vitest";
import { readGames } from "../../scripts/build/games";
import { manifestFor } from "../../scripts/build/manifest";
import { defineGame } from "../../src/sheet/game";

const shortcutsOf = ({ shortcuts }) => shortcuts.map(({ name, short_name, url }) => [name, short_name, url]);

test("the shortcuts that phones have installed stay as they are", async () => {
  expect(shortcutsOf(manifestFor(await readGames())).slice(0, 3)).toEqual([
    ["New Tartars & Martyrs game", "Tartars", "./#/new/tartars"],
    ["New Melee warrior", "Melee", "./#/new/melee"],
    ["New Traveller character", "Traveller", "./#/new/traveller"],
  ]);
});

test("a game's description gives its place in the manifest", () => {
  const kinds = [
    { title: "plan", route: "plan", hiddenOnly: true },
    { title: "received card" },
    { title: "chess match", route: "match" },
    { title: "chess club", route: "club" },
  ];
  const manifest = manifestFor([
    defineGame({ title: "Fairy Chess", short: "Chess", kinds }),
    defineGame({ title: "Go", short: "Go" }),
  ]);
  expect(manifest.description).toBe("Character sheets and table records for Fairy Chess and Go.");
  expect(shortcutsOf(manifest)).toEqual([["New chess match", "Chess", "./#/new/match"]]);
});
