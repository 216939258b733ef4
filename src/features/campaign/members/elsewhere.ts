import * as z from "zod/mini";
import { ROLES, type Role } from "../../../rules/campaign/schema";
import type { Collection, OpenRecord } from "../../../store";
import { goTo, remountRoute, renameAddress } from "../../../ui/navigation";
import { hiddenRecord, recordLink, takeOwnAddress } from "../../storage";
import { collectionFor } from "./arrivals";

// The way to a screen that makes or imports records for a campaign, and the way back.

const KEPT = "campaign-in-hand";
const targetSchema = z.object({ id: z.string(), role: z.enum(ROLES) });
export type Target = z.infer<typeof targetSchema>;

/** The campaign that this tab left for such a screen, which Back therefore leads to. */
let left: string | undefined;

/** `screen` is an address without its `#/`. Behind the lock, the vault keeps which campaign it is for. */
export async function leaveFor(screen: string, own: OpenRecord, role: Role, hidden: boolean) {
  if (!own.stored.peek().row.revision) {
    await own.change("Started", (value) => ({ value })).saved;
    takeOwnAddress(own, own.id);
  }
  left = own.id;
  if (!hidden && !own.hidden) return goTo(`#/into/${own.id}/${role}/${screen}`);
  collectionFor(true).kept.set(KEPT, { id: own.id, role });
  goTo(`#/referee/into/${screen}`);
}

export const targetOf = (collection: Collection, addressed: { id?: string; role?: string }) =>
  targetSchema.safeParse(collection.hidden ? collection.kept.get(KEPT) : addressed).data;

export function returnTo(id: string, hidden: boolean) {
  if (hidden) hiddenRecord.value = { id };
  if (left === id) history.back();
  else {
    renameAddress(recordLink({ hidden }, { id }).href);
    remountRoute();
  }
  left = undefined;
}
