import { type Campaign, newSecrets, type Secrets } from "../../../rules/campaign/schema";
import { idsIn } from "../../../rules/campaign/secrets";
import type { Gatherer } from "../../../sheet/game";
import type { Collection, Reworked, Summary, Workbench } from "../../../store";
import { store } from "../../storage";
import { CAMPAIGN, SECRETS } from "../ids";
import { relink, statesOf, stepsOf } from "./relink";
import { repart } from "./repart";
import { everyIn } from "./shelves";

type Moving = Parameters<Gatherer["rework"]>[0];

const valuesOf = (record: Reworked) =>
  [record, ...statesOf(record), ...record.exchanged].map(({ value }) => value as Campaign | Secrets);

/** Everyone whom a campaign's record, or its secrets, knows now or once knew. */
const knownTo = (record: Reworked) => [
  ...idsIn(valuesOf(record)),
  ...record.log.flatMap(({ about = [] }) => about),
];

const partnersOf = (record: Reworked) => statesOf(record).flatMap((state) => state.with ?? []);

const openAll = async (bench: Workbench, ids: Iterable<string>) =>
  (await Promise.all([...new Set(ids)].map(bench.open))).flatMap((each) => each ?? []);

const linkingTo = (summaries: readonly Summary[], ids: ReadonlySet<string>) =>
  summaries.flatMap(({ id, links }) => (links?.some((link) => ids.has(link)) ? id : []));

/** Resolves to the records whose steps may now name the wrong partners, each with the steps that it had. */
async function reworkCampaign(bench: Workbench, campaign: Reworked, vault: Summary[], moving: Moving) {
  const { ids, hiding, withHistory } = moving;
  const ownSecrets = vault.filter(({ kind, links }) => kind === SECRETS && links?.[0] === campaign.id);
  const kept = await openAll(bench, ownSecrets.map(({ id }) => id).sort());
  const known = new Set([campaign, ...kept].flatMap(knownTo));
  const moves = ids.includes(campaign.id);
  const movers = ids.filter((id) => known.has(id));
  if (!moves && !movers.length) return [];

  // Fights and notes share no step with a campaign, so only those that move are opened.
  const members = [campaign, ...kept].flatMap(valuesOf).flatMap(({ members }) => members);
  const people = members.flatMap(({ id, role }) => (role === "party" ? id : []));
  const named = [campaign, ...kept].flatMap(({ log }) => log.flatMap(({ about = [] }) => about));
  const first = await openAll(bench, [...people, ...movers, ...(moves ? named : [])]);
  const party = first.filter(({ id }) => people.includes(id));
  const others = await openAll(bench, [
    ...[campaign, ...kept, ...first].flatMap(partnersOf),
    ...linkingTo(vault, new Set([...people, ...movers])),
  ]);
  const touched = [campaign, ...kept, ...first, ...others].map((each) => [each, stepsOf(each)] as const);
  if (campaign.hidden && !moves) return touched;

  const inVault = new Set(vault.map(({ id }) => id));
  const secret = idsIn(kept.flatMap(valuesOf));
  const hidden = new Set(
    campaign.hidden
      ? []
      : [...known].filter((id) => (ids.includes(id) ? hiding : secret.has(id) || inVault.has(id))),
  );
  const returning = campaign.hidden ? [...secret] : hiding ? [] : movers;
  const steps = party.map(({ id, log }) => ({ id, steps: new Set(log.map(({ step }) => step)) }));
  const partyIn = (step?: string) => steps.flatMap(({ id, steps }) => (step && steps.has(step) ? id : []));

  if (!kept.length && hidden.size) {
    const started = await bench.start(SECRETS, newSecrets(campaign.id));
    kept.push(started);
    touched.push([started, new Set()]);
  }
  for (const secrets of kept) {
    repart(campaign, secrets, { hidden, returning, withHistory, partyIn });
    if (campaign.hidden || !idsIn(valuesOf(secrets)).size) secrets.erased = true;
  }
  return touched;
}

async function campaignsIn(vault: Collection) {
  const [visible, hidden] = await Promise.all([everyIn(store.visible, [CAMPAIGN]), everyIn(vault)]);
  return { hidden, all: [...visible, ...hidden.filter(({ kind }) => kind === CAMPAIGN)] };
}

/** Divides anew every campaign that knows the moving records. */
export const reworking = (moving: Moving) => async (bench: Workbench) => {
  const { hidden, all } = await campaignsIn(moving.vault);
  const had = new Map<Reworked, Set<string>>();
  const ids = all.map(({ id }) => id);
  for (const campaign of await openAll(bench, ids))
    for (const [record, steps] of await reworkCampaign(bench, campaign, hidden, moving))
      if (!had.has(record)) had.set(record, steps);
  relink([...had.keys()], new Map([...had].map(([{ id }, steps]) => [id, steps])));
};
