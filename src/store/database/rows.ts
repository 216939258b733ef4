import * as z from "zod/mini";

const count = () => z.int().check(z.gte(0));
/** Far enough off for any real clock, and still a date that can be shown. */
const time = () => count().check(z.lte(1e14));

const fields = () => z.record(z.string(), z.unknown());

/** A change that is owed to the phone that owns a record: the fields that it touched, before and after. */
const delivery = () =>
  z.strictObject({
    number: count(),
    undoes: z.optional(count()),
    label: z.string(),
    lines: z.array(z.string()),
    before: fields(),
    after: fields(),
  });

// Building a schema takes time that the library's start cannot spare, so each waits until it is used.
export const recordFields = () => ({
  id: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  kind: z.string(),
  format: time(),
  revision: count(),
  /** When its last change was asked for, in milliseconds. It never goes back, even if the clock does. */
  stamp: time(),
  binned: z.boolean(),
  /** It is left out of the everyday list, and is like any other record in all else. */
  archived: z.optional(z.boolean()),
  /** This copy's name, and the changes that each copy has made. They tell whether one copy descends from another. */
  copy: z.string(),
  versions: z.record(z.string(), count()),
  logLength: count(),
  /** The revisions under which earlier and undone states are kept, nearest last. */
  undo: z.array(count()),
  redo: z.array(count()),
  /** The label of the field being typed in, while further keystrokes may join the last step. */
  typing: z.nullable(z.string()),
  /** The revisions under which the values last exchanged with another phone are kept, as bases for merging. */
  exchanged: z.optional(z.array(count())),
  /** The present value has been exchanged. It joins those once it changes. */
  exchangedAsIs: z.optional(z.boolean()),
  /** For a copy kept beside another, the versions that it arrived with. */
  keptFrom: z.optional(z.record(z.string(), count())),
  /** When an import added the record to this device. */
  arrivedAt: z.optional(time()),
  /** The latest covert steps of a hidden record. They outlast its undo states, which a later change may drop. */
  covertSteps: z.optional(z.array(z.string())),
  /** For a mirror of another phone's record: how many deliveries there have been, and those not yet taken. */
  owed: z.optional(z.strictObject({ sent: count(), waiting: z.array(delivery()) })),
  value: z.unknown(),
});

export const summaryRow = z.lazy(() =>
  z.strictObject({
    id: z.string(),
    kind: z.string(),
    shelf: z.enum(["library", "archive", "bin", "device"]),
    /** When it last changed, negated, because `getAll` reads upwards and the newest come first. */
    order: z.number(),
    name: z.string(),
    line: z.string(),
    /** The ids of records that this one refers to. */
    links: z.optional(z.array(z.string())),
  }),
);

const headline = z.lazy(() =>
  z.strictObject({
    verdict: z.string(),
    detail: z.optional(z.string()),
    turn: z.optional(z.string()),
    dice: z.optional(
      z.array(
        z.strictObject({
          dice: count(),
          sides: z.optional(count()),
          why: z.string(),
          total: count(),
          faces: z.optional(z.array(count())),
        }),
      ),
    ),
  }),
);

const notable = () => z.strictObject({ what: z.string(), text: z.string() });

/** What an undo state and the first line of a log's act both say of their change. */
const stepFields = () => ({
  /** Names the change. Every record that it spans has a state and a line with this name. */
  step: z.optional(z.string()),
  /** The id of the record on whose screen it was made, where that screen reaches several. */
  from: z.optional(z.string()),
  /** The ids of the records that it is all about. It leaves with the last of them to be hidden. */
  about: z.optional(z.array(z.string())),
});

export const logEntry = z.lazy(() =>
  z.strictObject({
    at: count(),
    text: z.string(),
    side: z.optional(z.string()),
    /** What the act that begins with this line came to. */
    head: z.optional(headline),
    ...stepFields(),
    /** The act took its step back, or made it again. */
    replay: z.optional(z.enum(["undo", "redo"])),
    /** What it brought that a journal should tell. */
    notable: z.optional(z.array(notable())),
  }),
);
export const DAMAGED_ENTRY = { at: 0, text: "This entry is damaged." };
/** One bad entry does not take the rest of its page with it. */
export const logEntries = z.lazy(() => z.array(z.catch(logEntry, DAMAGED_ENTRY)));
const logRow = z.lazy(() => z.strictObject({ id: z.string(), page: count(), entries: logEntries }));

const stateRow = z.lazy(() =>
  z.strictObject({
    id: z.string(),
    revision: count(),
    label: z.string(),
    ...stepFields(),
    /** The stamp of the change. */
    at: z.optional(time()),
    /** The ids of the other records that the change spans. */
    with: z.optional(z.array(z.string())),
    /** For a mirror, the value that the change made. Its owner's later changes outlast an Undo here. */
    made: z.optional(z.unknown()),
    /** The number of the delivery that carries the change. */
    sent: z.optional(count()),
    /** The record's versions when it had this value. */
    versions: z.optional(z.record(z.string(), count())),
    format: count(),
    value: z.unknown(),
  }),
);

const recordRow = z.lazy(() => z.strictObject(recordFields()));

export const ROW_SCHEMAS = { records: recordRow, summaries: summaryRow, log: logRow, states: stateRow };

export type Table = keyof typeof ROW_SCHEMAS;
export type Rows = { [T in Table]: z.infer<(typeof ROW_SCHEMAS)[T]> };
export type RecordRow = Rows["records"];
export type StateRow = Rows["states"];
export type Summary = Rows["summaries"];
export type Headline = z.infer<typeof headline>;
export type Notable = z.infer<ReturnType<typeof notable>>;
export type Delivery = z.infer<ReturnType<typeof delivery>>;
export type LogEntry = z.infer<typeof logEntry>;
