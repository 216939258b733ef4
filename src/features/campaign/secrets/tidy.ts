import type { Campaign, Member } from "../../../rules/campaign/schema";
import { entryOf } from "../../../sheet/catalog";
import type { Collection, Summary } from "../../../store";
import { listWithBin, store } from "../../storage";
import { CAMPAIGN, SECRETS } from "../ids";
import { catchUpCampaign } from "./catch-up";
import { reworking } from "./reworking";
import { everyIn } from "./shelves";

/**
 * Bins the secrets that have no campaign, and brings back those whose campaign is in use. They are never erased,
 * since the campaign may be imported later. A damaged campaign keeps its own.
 */
export async function shelveSecrets(vault: Collection) {
  const campaigns = await Promise.all([store.visible, vault].map((each) => everyIn(each, [CAMPAIGN])));
  const inUse = new Set(campaigns.flat().flatMap(({ id, shelf }) => (shelf === "bin" ? [] : id)));
  for (const { id, shelf, links: [campaign = ""] = [] } of await everyIn(vault, [SECRETS])) {
    if (shelf === "bin") {
      if (inUse.has(campaign)) await vault.setBinned(id, false);
      continue;
    }
    const kept = [store.visible, vault].map((each) => each.has(campaign).catch(() => true));
    if (!(await Promise.all(kept)).includes(true)) await vault.setBinned(id, true);
  }
}

/** An older file can name a hidden member in a visible campaign, or a revealed one in its secrets. */
async function placeStrays(vault: Collection) {
  for (const hiding of [true, false]) {
    const holders = await (hiding ? everyIn(store.visible, [CAMPAIGN]) : everyIn(vault, [SECRETS]));
    const named = holders.flatMap(({ links = [] }) => (hiding ? links : links.slice(1)));
    const home = hiding ? vault : store.visible;
    const ids = (await listWithBin(home, { ids: named })).map(({ id }) => id);
    if (ids.length) await store.rework(reworking({ vault, ids, hiding, withHistory: true }));
  }
}

/** The old party could hold a secret psion, who stands for her plain sheet. With none, she is one of the others. */
function withPlainSheets(campaign: Campaign, summaries: readonly Summary[]): Campaign {
  const members = campaign.members.map((member): Member => {
    const plain = entryOf(member.kind)?.startsFrom?.kind;
    if (!plain || member.role !== "party") return member;
    const id = summaries.find((each) => each.id === member.id)?.links?.[0];
    return id ? { ...member, id, kind: plain } : { ...member, role: "other" };
  });
  const once = members.filter(({ id }, at) => members.findIndex((each) => each.id === id) === at);
  return { ...campaign, members: once };
}

/** Finishes what a migration cannot, since it sees no other record. An empty party goes to the bin. */
export async function adoptParties(vault: Collection) {
  const summaries = await everyIn(vault);
  for (const { id } of summaries.filter(({ kind }) => kind === CAMPAIGN)) {
    const row = await vault.readRow(id).catch(() => undefined);
    if (!row) continue;
    const old = row.format < (entryOf(CAMPAIGN)?.format ?? 1);
    const { members = [] } = row.value as Partial<Campaign>;
    if (!old && !members.some(({ kind, role }) => role === "party" && entryOf(kind)?.startsFrom)) continue;
    await store.rework(async (bench) => {
      const record = await bench.open(id);
      if (!record) return;
      const adopted = <Row extends { value: unknown }>(each: Row) => ({
        ...each,
        value: withPlainSheets(each.value as Campaign, summaries),
      });
      const { value } = adopted(record);
      for (const stack of ["undo", "redo", "exchanged"] as const) record[stack] = record[stack].map(adopted);
      record.value = value;
      record.binned ||= old && !value.members.length && !value.notes.trim();
    });
  }
}

/** Whatever fails here is tried again at the next unlock, and stops no other campaign. */
export async function afterUnlock(vault: Collection) {
  for (const mend of [shelveSecrets, adoptParties, placeStrays]) await mend(vault).catch(() => {});
  const hidden = await everyIn(vault);
  const linked = new Set(hidden.flatMap(({ id, kind, links = [] }) => (kind === CAMPAIGN ? id : links)));
  for (const { id, kind, shelf, links = [] } of [...(await everyIn(store.visible, [CAMPAIGN])), ...hidden])
    if (kind === CAMPAIGN && shelf !== "bin" && [id, ...links].some((each) => linked.has(each)))
      await catchUpCampaign(vault, id).catch(() => {});
}
