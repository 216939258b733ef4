import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { entryOf, wholeKind } from "../../sheet/catalog";
import { asResult } from "../../sheet/editor";
import { noticeOf } from "../../sheet/headline";
import type { Kind, Named } from "../../sheet/kind";
import type { PairRules, TableRules } from "../../sheet/table";
import {
  type ChangeOptions,
  formatOf,
  type OpenRecord,
  type Result,
  readValue,
  StorageError,
  type Store,
} from "../../store";
import type { Parcel } from "../../table/letters";
import type { Link, LinkPlace, Via } from "../../table/link";
import type { Notice } from "../../ui/notice";

/** What a table needs of its phone. Tests give each end a store of its own, and links in memory. */
export type Phone = {
  store: Store;
  openLink: (via: Via, place: LinkPlace) => Link;
  /** Tells of something that another phone did to this record. */
  tell: (id: string, notice: Notice) => void;
  /** Whether this record is on screen. */
  shows?: (id: string) => boolean;
};

export type Held = { record: OpenRecord; kindId: string; kind: Kind<Named>; rules?: TableRules };

const loadedRules = new Map<string, TableRules>();

/** Even a module that has loaded takes a task to import, which each letter would wait for. */
export async function tableRulesOf(kindId: string) {
  const rules = loadedRules.get(kindId) ?? (await entryOf(kindId)?.table?.())?.table;
  if (rules) loadedRules.set(kindId, rules);
  return rules;
}

/** Only what is saved is sent, so no phone ever hears of a change that could yet be lost. */
export const savedValue = <T extends Named = Named>(record: OpenRecord) => record.stored.value.value as T;

/** Changes a table's or a seat's own record. It resolves once that is saved. */
export const keep = <T extends Named>(
  record: OpenRecord,
  change: (latest: T) => T,
  options?: ChangeOptions,
) => record.change("", (latest) => ({ value: change(latest as T) }), { ...options, untracked: true }).saved;

export const bookkeeping = (value: Named): Result => ({ value, untracked: true });

export function parcelOf({ record, kindId, kind }: Held, value = savedValue(record)): Parcel {
  // A sheet's notes are its keeper's own.
  const sent = "notes" in value ? { ...value, notes: "" } : value;
  return { id: record.id, kind: kindId, format: formatOf(kind), value: sent };
}

export const unparcel = async (parcel: Parcel) => readValue((await wholeKind(parcel.kind)).kind, parcel);

export function tellResult({ tell }: Pick<Phone, "tell">, id: string, { log = [] }: Result) {
  const head = log[0]?.head;
  if (head) tell(id, noticeOf(head, log));
}

/** Takes in what the other side of a paired game has announced. */
export async function hearFrom(
  phone: Pick<Phone, "tell">,
  { record, kind }: Held,
  { hear }: PairRules<Named>,
  announced: unknown,
) {
  if (announced === undefined || !hear(record.value.peek(), announced)) return;
  const { result, saved } = record.change("The other side's turn", (latest) => {
    const made = hear(latest, announced);
    return made ? asResult(made, "The other side's turn", kind.turnOf?.(made.after)) : { value: latest };
  });
  await saved;
  tellResult(phone, record.id, result);
}

/** Holds open whichever record `idOf` names, wherever it is kept. It is undefined while locked away, or once gone. */
export function follow(store: Store, idOf: () => string | undefined) {
  const held = signal<Held | undefined>(undefined);
  let wanted: string | undefined;
  let turn = Promise.resolve();
  async function find(id: string): Promise<Held | undefined> {
    const collection = await store.collectionOf(id);
    const known = held.peek();
    if (known?.record.id === id && known.record.hidden === collection.hidden && (await collection.has(id)))
      return known;
    const record = await collection.open(id).catch((error) => {
      if (error instanceof StorageError) throw error;
    });
    if (!record) return undefined;
    const kindId = record.stored.peek().row.kind;
    return { record, kindId, kind: (await wholeKind(kindId)).kind, rules: await tableRulesOf(kindId) };
  }
  function again() {
    turn = turn
      .then(async () => {
        const [before, now] = [held.peek(), wanted ? await find(wanted) : undefined];
        if (before !== now) before?.record.release();
        held.value = now;
      })
      // Storage that is not answering is asked again at its next event.
      .catch(() => {});
  }
  const stops = [
    effect(() => {
      const id = idOf();
      if (id === wanted) return;
      wanted = id;
      again();
    }),
    store.subscribe((event) => {
      if (event.type !== "written") return again();
      // A plain change by this tab leaves an open record where it is.
      const stays = held.peek() && event.by === "this tab" && !event.made && !event.erased;
      if (!stays && event.ids.includes(wanted ?? "")) again();
    }),
  ];
  return {
    held: held as ReadonlySignal<Held | undefined>,
    /** The record, once every search under way has ended. */
    settled: () => turn.then(() => held.peek()),
    stop() {
      for (const stop of stops) stop();
      wanted = undefined;
      again();
    },
  };
}

export type Followed = ReturnType<typeof follow>;
