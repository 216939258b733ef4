import * as z from "zod/mini";
import { ROLES, type Role } from "../../../rules/campaign/schema";
import type { Named } from "../../../sheet/kind";
import type { Collection, OpenRecord } from "../../../store";
import { gathering } from "../../../ui/navigation";
import { store } from "../../storage";
import { admit } from "./admit";

// A record is stored before it joins. This phone notes it in between, so that a reload cannot part the two.

const arrivalsSchema = z.array(z.object({ id: z.string(), role: z.enum(ROLES) }));

const nameOf = (campaign: string) => `${campaign}.arrivals`;
const waitingIn = ({ kept }: Collection, campaign: string) =>
  arrivalsSchema.safeParse(kept.get(nameOf(campaign))).data ?? [];

/** The library, or the vault if `hidden`. */
export function collectionFor(hidden: boolean): Collection {
  const collection = hidden ? store.vault.records.peek() : store.visible;
  if (!collection) throw new Error("Unlock the referee's screen first.");
  return collection;
}

/** `hidden` says that the campaign or the records are, and then the note is encrypted. */
export function noteArrivals(campaign: string, ids: readonly string[], role: Role, hidden: boolean) {
  const collection = collectionFor(hidden);
  const arrivals = [...waitingIn(collection, campaign), ...ids.map((id) => ({ id, role }))];
  if (ids.length) collection.kept.set(nameOf(campaign), arrivals);
}

/** Admits the records that have been noted for a campaign. Resolves to whether all of them joined. */
export async function takeInArrivals(own: OpenRecord) {
  const vault = store.vault.records.peek();
  const collections = vault ? [store.visible, vault] : [store.visible];
  const waiting = collections.flatMap((each) => waitingIn(each, own.id));
  if (!waiting.length) return true;
  let all = true;
  for (const role of ROLES) {
    const ids = waiting.filter((each) => each.role === role).map(({ id }) => id);
    if (ids.length && !(await admit(own, ids, role))) all = false;
  }
  if (!(await store.flush())) return all;
  const taken = new Set(waiting.map(({ id }) => id));
  for (const collection of collections) {
    const before = waitingIn(collection, own.id);
    const left = before.filter(({ id }) => !taken.has(id));
    if (left.length < before.length) collection.kept.set(nameOf(own.id), left.length ? left : undefined);
  }
  return all;
}

type Made = { kind: string; value: Named; role: Role; hidden: boolean };

/** Stores a new record as a member. It is hidden if asked, or if the campaign is. Undefined if the campaign refused it. */
export async function makeMember(own: OpenRecord, { kind, value, role, hidden }: Made) {
  const collection = collectionFor(hidden || own.hidden);
  const id = await collection.create(kind, value, "Started");
  noteArrivals(own.id, [id], role, collection.hidden);
  gathering.made = id;
  return (await takeInArrivals(own)) ? { id, collection } : undefined;
}
