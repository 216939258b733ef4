import type { ComponentType } from "preact";
import type { ZodMiniType } from "zod/mini";
import type { Report } from "../rules/report";

export type Named = { name: string };

export type EditOptions = {
  /** The change is a keystroke. A run of them under one label is one undo step and one log line. */
  typing?: boolean;
};

/**
 * Changes the record. `change` is pure, may run more than once, and is handed the latest value, which
 * can be newer than the one on screen. It returns the new value, logged under `label`, or a report, whose
 * lines are logged and announced. A `Refusal` that it throws is shown. Labels hold no secrets.
 */
export type Edit<T> = (label: string, change: (latest: T) => T | Report<T>, options?: EditOptions) => void;

export type SheetProps<T> = {
  value: T;
  edit: Edit<T>;
  /** The frame's Edit switch: on while a sheet is set up, off for play. A new record starts with it on. */
  editing: boolean;
  setEditing: (editing: boolean) => void;
};

export type Fact = {
  /** Facts with one id are ticked together, under their `group`. */
  id: string;
  group?: string;
  label: string;
  text: string;
  /** Anyone could see it, so it is ticked to begin with. */
  open?: boolean;
  /** It is one of the key numbers in the party view. */
  key?: boolean;
};

/** What a kind of record loads on demand. */
export type Kind<T extends Named> = {
  /** Step n turns format n into n + 1, so the current format is one more than their number. */
  migrations: ((stored: unknown) => unknown)[];
  schema: ZodMiniType<T>;
  create: () => T;
  example?: () => T;
  /** For the library and the sheet's header, so it holds only what all may see. `name` is never empty. `links` are the ids of records that it refers to. */
  summarize: (value: T) => { name: string; line: string; links?: string[] };
  /** The allow-list from which a player's card and the party view are made. */
  facts?: (value: T) => Fact[];
  /** The value once a record that it links to has been hidden. */
  linkHidden?: (value: T, id: string) => T;
  /** What the device's holder may see of a value, if not all of it. An import's preview compares this. */
  inView?: (value: T) => unknown;
  print?: () => Promise<{ Print: ComponentType<{ value: T }> }>;
  readOnly?: (value: T) => boolean;
  /** Whether log lines for this side may be shown now. Left out, they all may. */
  showsSide?: (value: T, side: string) => boolean;
  Sheet: ComponentType<SheetProps<T>>;
};

/** Forgets a kind's own type so that kinds can share a list. Its schema guards every value it is handed. */
export const defineKind = <T extends Named>(kind: Kind<T>) => kind as unknown as Kind<Named>;

/** Sets one property, for a field's `onChange`. */
export const setter =
  <T>(edit: Edit<T>, options?: EditOptions) =>
  <K extends keyof T>(key: K, label: string) =>
  (value: T[K]) =>
    edit(label, (latest) => ({ ...latest, [key]: value }), options);

export const TYPING: EditOptions = { typing: true };

export const isReport = <T>(made: T | Report<T>): made is Report<T> =>
  typeof made === "object" && made !== null && "after" in made;

/** An `Edit` of one part of a record, such as a figure in a fight. */
export const editPart =
  <Whole, Part>(
    edit: Edit<Whole>,
    get: (whole: Whole) => Part,
    put: (whole: Whole, part: Part) => Whole,
  ): Edit<Part> =>
  (label, change, options) =>
    edit(
      label,
      (whole) => {
        const made = change(get(whole));
        return isReport(made) ? { ...made, after: put(whole, made.after) } : put(whole, made);
      },
      options,
    );
