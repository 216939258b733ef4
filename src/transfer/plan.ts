import { dequal } from "dequal";
import type { Catalog, DataKey, Keyring, Loaded, Store, StoredKind, Value } from "../store";
import { loadKind, readValue, tableName, unlessUnreadable, validate } from "../store";
import type { Arrived, Comparison } from "./compare";
import { compareWithMine } from "./compare";
import { type HiddenLine, hiddenSchema, openHiddenLine } from "./hidden";
import { type Portable, portableSchema } from "./portable";

export type Arrival = { records: unknown[]; hidden?: unknown[]; keyring?: Keyring; key?: DataKey };
export type OnProgress = (share: number) => void;

export type Item = Comparison & {
  name: string;
  line: string;
  hidden: boolean;
  theirs: Arrived;
  kind: StoredKind;
  /** The id under which it would be added. */
  freeId: string;
  /** This device already uses a record for the same purpose, which stays in use. */
  second?: boolean;
  /** The ids of the records that it refers to, as they are in the file. */
  links: string[];
  /** The arriving record that this one is about, as a secret psion is about a character. */
  subject?: Item;
};

export type Plan = {
  items: Item[];
  /** How many unencrypted records belong behind the lock, which is shut. */
  locked: number;
  bad: { name: string; problem: string }[];
  /** `present` if every one of the encrypted records has a copy here, whether or not it can be compared. */
  encrypted: {
    count: number;
    present: boolean;
    state: "none" | "opened" | "adopt" | "needs-unlock" | "needs-key";
  };
  /** Hidden records that come in still encrypted, to a device with no key of its own. */
  adopted?: { keyring: Keyring; lines: HiddenLine[] };
};

const BATCH = 250;

/** Lets the screen draw between batches of work. */
export async function yieldToUi(done: number, total: number, onProgress?: OnProgress) {
  if (done % BATCH !== BATCH - 1) return;
  onProgress?.(done / total);
  await new Promise((resume) => setTimeout(resume));
}

/** A catalog that loads each kind once, since an import asks for it with every record. */
function remembering(catalog: Catalog): Catalog {
  const loads = new Map<string, Promise<{ kind: StoredKind }>>();
  function entryOf(id: string) {
    const entry = catalog.entryOf(id);
    if (entry && !loads.has(id)) loads.set(id, entry.load());
    return entry && { ...entry, load: () => loads.get(id) ?? entry.load() };
  }
  return { ...catalog, entryOf };
}

function nameIn(record: unknown, at: number) {
  const name = (record as (Portable & { value?: Partial<Value> }) | null)?.value?.name;
  return typeof name === "string" && name.trim() ? name.slice(0, 120) : `Record ${at + 1}`;
}

async function hiddenState(store: Store, { hidden = [], keyring, key }: Arrival) {
  const vault = store.vault.records.peek();
  if (!hidden.length) return { state: "none" } as const;
  if (!keyring) throw new Error("This backup has hidden records but not the key that goes with them.");
  if (!vault) return { state: (await store.vault.isSetUp()) ? "needs-unlock" : "adopt" } as const;
  const opener = [vault.key, key].find((each) => each?.id === keyring.id);
  return opener ? ({ state: "opened", opener } as const) : ({ state: "needs-key" } as const);
}

/** Works out what an import would do. It writes nothing. */
export async function planImport(store: Store, arrival: Arrival, onProgress?: OnProgress): Promise<Plan> {
  const vault = store.vault.records.peek();
  const { records, hidden = [], keyring } = arrival;
  await store.flush();
  const idsIn = async (encrypted: boolean) =>
    new Set(await store.database((connection) => connection.getAllKeys(tableName("records", encrypted))));
  const [visibleIds, hiddenIds, encrypted] = await Promise.all([
    idsIn(false),
    idsIn(true),
    hiddenState(store, arrival),
  ]);
  const plan: Plan = {
    items: [],
    locked: 0,
    bad: [],
    encrypted: { count: hidden.length, present: false, state: encrypted.state },
  };
  const seen = new Map<string, Value>();
  const catalog = remembering(store.catalog);

  const holderOf = (id: string) =>
    hiddenIds.has(id) ? (vault ?? "locked") : visibleIds.has(id) ? store.visible : undefined;

  async function consider(data: unknown, arrivesHidden: boolean): Promise<void> {
    // The reader passes on a line that it could not parse as its error.
    if (data instanceof Error) throw data;
    const arrived = validate(portableSchema, data);
    const { id: kindId, kind } = await loadKind(catalog, arrived);
    // A seat that came in a file would contact its relay unasked.
    if (kind.deviceOnly) throw new Error("A table or a seat stays on its own device. Join by an invitation.");
    const record = { ...arrived, kind: kindId };
    const theirs = { ...record, value: readValue(kind, record) };
    const earlier = seen.get(record.id);
    if (earlier && dequal(earlier, theirs.value)) return;
    if (earlier) throw new Error("A different record earlier in the file has the same id.");
    seen.set(record.id, theirs.value);

    const { name, line, links = [] } = kind.summarize(theirs.value);
    const { hiddenOnly, single, gathers } = catalog.entryOf(record.kind) ?? {};
    // Each retired kind was the referee's, though a campaign that succeeds one need not be.
    const wasHiddenOnly = catalog.retired?.has(arrived.kind);
    const hidden = Boolean(
      arrivesHidden ||
        hiddenOnly ||
        wasHiddenOnly ||
        hiddenIds.has(record.id) ||
        (!gathers && links.some((id) => hiddenIds.has(id))),
    );
    // While locked, even a name would tell which record is hidden here.
    if (hidden && !vault) return void plan.locked++;
    // Hiding also moves the record's history and the fights that hold it, which an import does not.
    if (hidden && visibleIds.has(record.id))
      throw new Error(
        "It is hidden, or holds a hidden record, but your copy is visible. Hide it here, then import again.",
      );
    const comparison = await compareWithMine(theirs, holderOf);
    const query = { shelf: "library" as const, kinds: [kindId], link: links[0], limit: 1 };
    const second = single && comparison.status === "new" && Boolean((await vault?.list(query))?.found.length);
    plan.items.push({ ...comparison, name, line, hidden, theirs, kind, second, links });
  }

  /** A record whose subject goes to a copy kept beside another is compared with that copy's own. */
  async function findSubjects() {
    const arrived = new Map(plan.items.map((item) => [item.theirs.id, item]));
    for (const item of plan.items) {
      const subject = catalog.entryOf(item.theirs.kind)?.hiddenOnly && arrived.get(item.links[0] ?? "");
      if (!subject) continue;
      item.subject = subject;
      const here = subject.mine?.row.id;
      if (!here || here === subject.theirs.id) continue;
      const fits = ({ kind, value }: Loaded) => kind.summarize(value).links?.[0] === here;
      const comparison = await compareWithMine(item.theirs, holderOf, fits);
      Object.assign(item, { mine: undefined, merge: undefined }, comparison);
    }
  }

  const lines: HiddenLine[] = [];
  const total = records.length + hidden.length;
  for (let at = 0; at < total; at++) {
    try {
      if (at < records.length) await consider(records[at], false);
      else {
        const line = validate(hiddenSchema, hidden[at - records.length]);
        if (encrypted.opener) await consider(await openHiddenLine(encrypted.opener, line), true);
        else if (encrypted.state === "adopt" && (visibleIds.has(line.id) || seen.has(line.id)))
          throw new Error(
            "A visible copy of it is here. Import the rest, unlock, and import this file again.",
          );
        else lines.push(line);
      }
    } catch (error) {
      unlessUnreadable(error);
      const name = at < records.length ? nameIn(records[at], at) : `Hidden record ${at - records.length + 1}`;
      plan.bad.push({ name, problem: error instanceof Error ? error.message : String(error) });
    }
    await yieldToUi(at, total, onProgress);
  }
  await findSubjects();
  plan.encrypted.present = lines.length > 0 && lines.every(({ id }) => hiddenIds.has(id));
  if (encrypted.state === "adopt" && keyring) {
    plan.adopted = { keyring, lines };
    plan.encrypted.count = lines.length;
  }
  return plan;
}

/** Whether an import would leave anything out for want of a key. */
export const lockedOut = ({ locked, encrypted }: Plan) =>
  locked > 0 || (encrypted.state.startsWith("needs") && !encrypted.present);
