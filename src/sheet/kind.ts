import type { ComponentType } from "preact";
import type { ZodMiniType } from "zod/mini";
import type { Actions } from "../rules/action";
import { OWNER, READER, type Seat } from "../rules/seat";
import type { IdFor, ListKey, Notable } from "../store";
import type { Act, Fetched } from "./act";
import type { Curtain } from "./curtain";
import type { Edit } from "./edit";
import type { Fact } from "./facts";

export type Named = { name: string };

/** What a sheet, or a part of one, needs if it has only forms. */
export type FormProps<T> = {
  value: T;
  edit: Edit<T>;
  /** The frame's Edit switch: on while a sheet is set up, off for play. A new record starts with it on. */
  editing: boolean;
  setEditing: (editing: boolean) => void;
};

export type SheetProps<T, Table = Actions<T>> = FormProps<T> & { act: Act<T, Table>; curtain: Curtain };

/** The two fields of a view that mean something outside its game. */
export type View = {
  /** For each side, whether the log lines that are for it alone may be shown. Left out, they all may. */
  shows?: Record<string, boolean>;
  /** The whole value, for a seat that may see all of it. */
  record?: unknown;
};

/** What a kind of record loads on demand. */
export type Kind<T extends Named, Seen extends object = View, Table extends Actions<T> = Actions<T>> = {
  /** Step n turns format n into n + 1, so the current format is one more than their number. */
  migrations: ((stored: unknown) => unknown)[];
  schema: ZodMiniType<T>;
  /** Its records belong to this device. No list shows them, and no backup or code holds them. */
  deviceOnly?: boolean;
  create: () => T;
  example?: () => T;
  /** For an example of several records: stores the others through `create`, and links the example to them. */
  fillExample?: (example: T, create: (kind: string, value: Named) => Promise<string>) => Promise<T>;
  /** For the library and the sheet's header, so only what all may see. `name` is never empty. `links` are the ids of records that the value refers to. */
  summarize: (value: T) => { name: string; line: string; links?: string[] };
  /** All that a seat may know of a value, built from an allow-list. */
  view: (value: T, seat: Seat) => Seen;
  /** A reader's view in words, from which a card and a shared view are made. */
  facts?: (view: Seen) => Fact[];
  /**
   * Everything stored, in the sheet's own words, for an import's preview: one label for each thing that can change
   * by itself, and nothing derived. Left out, the facts serve.
   */
  fields?: (view: Seen) => { label: string; text: string }[];
  /** In place of `fields`, for a kind whose screens have no room for them. */
  loadFields?: () => Promise<Kind<T, Seen>["fields"]>;
  actions?: Table;
  /** Where `actions` holds only those that the sheet opens with: the whole table, or a part of it that has this action. */
  allActions?: (name: string, value: T) => Fetched<T>;
  /** The heading that the log files an act under, such as "Turn 3". Without one, acts go by their day. */
  turnOf?: (value: T) => string | undefined;
  /** For a fight. One that is on goes to the phones at its campaign's table. */
  phaseOf?: (value: T) => "set-up" | "on" | "ended";
  /** What a change brought that a campaign's journal should tell. Its words name nobody but a fight's figures. */
  notable?: (before: T, after: T) => Notable[];
  /** For a kind that belongs to no one game, the game whose look a value takes. */
  gameOf?: (value: T) => string;
  /** A new value that is about another record, for a kind whose entry has `startsFrom`. */
  from?: (other: Named, id: string) => T;
  /** The value brought up to date with the records that it links to. */
  withLinked?: (value: T, linked: ReadonlyMap<string, Named>) => T;
  /** The value with its links led to other copies of their records. Every kind that has links needs it. */
  relinked?: (value: T, idFor: IdFor) => T;
  /** For a kind whose entry `gathers` or is a `part`, the ids of the records that it holds now. */
  members?: (value: T) => string[];
  /** For a merge of two copies. Left out, a list's items go by their `id` or `name`. */
  listKey?: ListKey;
  /** Puts a merged value in order. */
  afterMerge?: (value: T) => T;
  /** Whether a merged value keeps what one of its copies promised. If not, the two are not merged. */
  honours?: (merged: T, copy: T) => boolean;
  /** The value once a record that it links to has been hidden. */
  linkHidden?: (value: T, id: string) => T;
  /** The value once a record that it links to has been revealed. */
  linkRevealed?: (value: T, id: string) => T;
  /** The value as it reads behind this phone's curtain, or undefined if it needs none. */
  curtained?: (value: T) => T | undefined;
  /** A warning of what the whole record would give away, for Export and Send. */
  exposes?: (value: T) => string | undefined;
  print?: () => Promise<{ Print: ComponentType<{ value: T; id?: string }> }>;
  readOnly?: (value: T) => boolean;
  Sheet: ComponentType<SheetProps<T, Table>>;
};

/** Forgets a kind's own types so that kinds can share a list. Its schema guards every value it is handed. */
export function defineKind<T extends Named, Seen extends object, Table extends Actions<T> = Actions<T>>(
  kind: Kind<T, Seen, Table>,
): Kind<Named> {
  const ownView = (value: T) => kind.view(kind.curtained?.(value) ?? value, OWNER);
  const fieldsOf = (value: T) => (kind.fields ?? kind.facts)?.(ownView(value)) ?? [];
  const { loadFields } = kind;
  const withFields = loadFields && (async () => defineKind({ ...kind, fields: await loadFields() }));
  // A merge's questions could show what a part of the record holds, so all of it must be the holder's to see.
  const merges = (value: T) => (ownView(value) as View).record !== undefined;
  return { ...kind, fieldsOf, withFields, merges } as unknown as Kind<Named>;
}

/** All that a card, a paper or a code could say of a value. */
export const factsOf = (kind: Kind<Named>, value: Named) => kind.facts?.(kind.view(value, READER));

/** Says of each log line whether the phone's holder may read it now. */
export function mayShow(kind: Kind<Named>, value: Named) {
  let view: View | undefined;
  return ({ side }: { side?: string }) => {
    if (side === undefined) return true;
    view ??= kind.view(value, OWNER);
    return view.shows?.[side] ?? !view.shows;
  };
}
