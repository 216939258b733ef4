import { games } from "../sheet/catalog";

/** Gives every element marked `data-game` its game's colours. The Content-Security-Policy allows no inline style sheet. */
export function paintAccents() {
  const sheet = new CSSStyleSheet();
  for (const { id, accent } of games())
    sheet.insertRule(
      `[data-game="${id}"] { --light-accent: ${accent.light}; --dark-accent: ${accent.dark} }`,
    );
  document.adoptedStyleSheets = [sheet];
}
