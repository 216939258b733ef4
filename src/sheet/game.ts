import type { ComponentType } from "preact";
import type { Collection, Workbench } from "../store";
import type { CampaignGame } from "./campaign";
import type { Kind, Named } from "./kind";
import type { Reader } from "./paste";
import type { TableRules } from "./table";

export type Gatherer = {
  /** Puts what has arrived on the right side of the lock. */
  afterImport: (vault: Collection) => Promise<void>;
  /** Gets ready for a move, and gives the work to do within its transaction. */
  rework: (moving: {
    vault: Collection;
    ids: readonly string[];
    hiding: boolean;
    withHistory: boolean;
  }) => Promise<(bench: Workbench) => Promise<void>>;
};

/** What the app knows of a kind of record before it loads the kind's code. */
export type KindEntry = {
  /** Stored in every record, so it never changes. */
  id: string;
  /** One more than the kind's migrations, or 1 if left out. The library spots newer records by it. */
  format?: number;
  /** Left out for the app's own kinds, such as the referee's notes. */
  game?: Game;
  /** The end of `#/new/<route>` and `#/example/<route>`. A kind without one is not offered under New. */
  route?: string;
  title: string;
  blurb?: string;
  /** An SVG path on a 24-unit square. */
  glyph: string;
  /** The library offers the kind's example under this name. */
  example?: string;
  /** The menu of a record of that kind offers to start one of this kind about it, or opens the one that there is. */
  startsFrom?: { kind: string; label: string };
  /** The app uses one record of the kind, or one for each record linked to. Another is kept beside it. */
  single?: boolean;
  /** What a record of the kind is to a campaign that takes it in. Left out, it is a note. */
  role?: "party" | "fight";
  /** A record of the kind gathers those that it links to, and holds no copy of them. Hiding one never hides it. */
  gathers?: boolean;
  /** For such a kind, what hiding or revealing any record does to those that gather it. */
  gatherer?: () => Promise<{ gatherer: Gatherer }>;
  /** A record of the kind is the hidden part of the one that it links to first, and is never listed. */
  part?: boolean;
  /** Records of the kind exist only behind the referee's lock. */
  hiddenOnly?: boolean;
  load: () => Promise<{ kind: Kind<Named> }>;
  /** For a kind that other phones can join. */
  table?: () => Promise<{ table: TableRules }>;
};

/** A page that is not a record. Its address is `#/<game>/<route>`. */
export type PageEntry = {
  game: Game;
  route: string;
  title: string;
  /** The library links to a tool by this word and glyph. Any other page is found under Rules. */
  tool?: { label: string; glyph: string };
  /** For a tool that makes characters, a line on how. A campaign offers it as a way to add them. */
  makes?: string;
  load: () => Promise<{ Page: ComponentType }>;
};

/** A sheet to print with no record behind it. Its address is `#/blank/<route>`. */
export type BlankEntry = {
  /** Left out for the app's own blanks. */
  game?: Game;
  route: string;
  title: string;
  load: () => Promise<{ Blank: ComponentType }>;
};

/** An article that a game's rules come from. */
export type Credit = { title: string; author: string; magazine: string; issue: string };

/** The words that offer each kind, by its id. */
export type Offers = Record<string, Pick<KindEntry, "blurb" | "example">>;

export type Game = {
  /** One word, which also names the game's two folders. */
  id: string;
  title: string;
  /** The title where there is little room. */
  short: string;
  /** CSS colours that stand out from the paper in each theme. */
  accent: { light: string; dark: string };
  credits: () => Promise<{ credits: Credit[] }>;
  /**
   * For sheets that few want. Lists keep them folded under the title, and fetch their words when unfolded. They have no
   * filter, shortcut or campaign of their own, and may join any campaign's party.
   */
  folded?: () => Promise<{ offers: Offers }>;
  kinds: KindEntry[];
  pages: PageEntry[];
  blanks: BlankEntry[];
  /** Reads the game's characters from text, for `#/paste`. */
  reader?: () => Promise<{ reader: Reader<Named> }>;
  /** For a game that has campaigns. */
  campaign?: () => Promise<{ campaign: CampaignGame }>;
};

type Lists = "kinds" | "pages" | "blanks";
type Description = Omit<Game, Lists> & { [List in Lists]?: Omit<Game[List][number], "game">[] };

/** Describes a game to the app. The library loads every description, so screens and rules wait behind `load`. */
export function defineGame({ kinds = [], pages = [], blanks = [], ...about }: Description): Game {
  const game: Game = { ...about, kinds: [], pages: [], blanks: [] };
  const own = <Entry>(entries: Entry[]) => entries.map((entry) => ({ ...entry, game }));
  return Object.assign(game, { kinds: own(kinds), pages: own(pages), blanks: own(blanks) });
}
