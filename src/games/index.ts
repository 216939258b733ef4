import type { ComponentType } from "preact";
import type { Kind, Named } from "../sheet/edit";

export type Game = { id: string; title: string; short: string };

export type KindEntry = {
  /** Stored in every record, so it never changes. */
  id: string;
  /** One more than its migrations, or 1 if left out. The library spots newer records by it. */
  format?: number;
  game: Game;
  /** The end of the address that starts one: `#/new/<route>`. */
  route: string;
  title: string;
  blurb: string;
  /** An SVG path on a 24-unit square. */
  glyph: string;
  /** The library offers the kind's example under this name. */
  example?: string;
  /** It exists only behind the referee's lock. */
  hiddenOnly?: boolean;
  /** It only ever arrives from another device. */
  received?: boolean;
  load: () => Promise<{ kind: Kind<Named> }>;
};

const tartars: Game = {
  id: "tartars",
  title: "Tartars & Martyrs",
  short: "Tartars",
};
const melee: Game = { id: "melee", title: "Melee", short: "Melee" };
const traveller: Game = {
  id: "traveller",
  title: "Traveller",
  short: "Traveller",
};

export const games = [tartars, melee, traveller];

export const kinds: KindEntry[] = [
  {
    id: "tartars-game",
    game: tartars,
    route: "tartars",
    title: "Tartars & Martyrs game",
    blurb: "Five riders with bows against five preachers with none.",
    glyph: "M7 2c11 4 11 16 0 20zM2 12h20M19 9l3 3-3 3",
    example: "a game under way",
    load: () => import("./tartars/kind"),
  },
  {
    id: "warrior",
    game: melee,
    route: "melee",
    title: "Melee warrior",
    blurb: "A fighter from history, from flint spears to the phalanx.",
    glyph: "M12 2a10 10 0 100 20 10 10 0 000-20M7.5 17L12 6l4.5 11",
    example: "a hoplite",
    load: () => import("./melee/kind"),
  },
  {
    id: "fight",
    game: melee,
    route: "fight",
    title: "Melee fight",
    blurb: "Up to 40 figures, with turns, order and wounds kept for you.",
    glyph: "M3 21L21 3M16 3h5v5M21 21L3 3M8 3H3v5",
    example: "an ambush",
    load: () => import("./melee/fight/kind"),
  },
  {
    id: "psion",
    game: traveller,
    route: "traveller",
    title: "Traveller character",
    blurb: "A psion, with the cost of every power at every range.",
    glyph: "M1.5 12C7 4 17 4 22.5 12 17 20 7 20 1.5 12M12 9a3 3 0 100 6 3 3 0 000-6",
    example: "a trained psion",
    load: () => import("./traveller/kind"),
  },
  {
    id: "secret-psion",
    game: traveller,
    route: "secret-psion",
    title: "secret psion",
    blurb: "Hidden psionics for a character whose own sheet shows none.",
    glyph: "M2 9c5 8 15 8 20 0M5 13l-2 3M12 15v4M19 13l2 3",
    hiddenOnly: true,
    load: () => import("./traveller/secret/kind"),
  },
];

/** A page that is not a record. Its address is `#/<game>/<route>`. */
export type PageEntry = {
  game: Game;
  route: string;
  title: string;
  load: () => Promise<{ Page: ComponentType }>;
};

export const pages: PageEntry[] = [
  {
    game: tartars,
    route: "rules",
    title: "How to play Tartars & Martyrs",
    load: () => import("./tartars/pages/Rules"),
  },
  { game: melee, route: "rules", title: "Melee rules", load: () => import("./melee/pages/Rules") },
  { game: melee, route: "match-up", title: "Melee match-up", load: () => import("./melee/pages/MatchUp") },
  {
    game: traveller,
    route: "rules",
    title: "Traveller rules",
    load: () => import("./traveller/pages/Rules"),
  },
  {
    game: traveller,
    route: "paste",
    title: "Paste Traveller characters",
    load: () => import("./traveller/text/Paste"),
  },
  {
    game: traveller,
    route: "rebels",
    title: "Traveller rebels",
    load: () => import("./traveller/rebels/Generator"),
  },
];

/** A sheet to print with no record behind it. Its address is `#/blank/<route>`. */
export type BlankEntry = {
  game: Game;
  route: string;
  title: string;
  load: () => Promise<{ Blank: ComponentType }>;
};

export const blanks: BlankEntry[] = [
  {
    game: tartars,
    route: "tartars",
    title: "Tartars & Martyrs status sheets",
    load: () => import("./tartars/print/Sheets"),
  },
  {
    game: tartars,
    route: "tartars-kit",
    title: "Tartars & Martyrs print-and-play kit",
    load: () => import("./tartars/print/Kit"),
  },
  { game: melee, route: "melee", title: "Melee warriors", load: () => import("./melee/print/Warriors") },
  { game: melee, route: "fight", title: "Melee fight roster", load: () => import("./melee/print/Roster") },
  {
    game: traveller,
    route: "traveller",
    title: "Traveller psion",
    load: () => import("./traveller/print/Psion"),
  },
];
