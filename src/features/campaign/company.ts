import { partyOf } from "../../rules/campaign/members";
import type { Campaign, Secrets } from "../../rules/campaign/schema";
import { joined } from "../../rules/campaign/secrets";
import type { CampaignGame } from "../../sheet/campaign";
import { entryOf, games } from "../../sheet/catalog";
import type { OpenRecord } from "../../store";
import { unlessUnreadable } from "../../store";
import { store } from "../storage";
import { SECRETS } from "./ids";

/** The open records that a campaign's acts can reach. */
export type Company = {
  own: OpenRecord;
  /** None while locked. */
  secrets: OpenRecord[];
  /** By id, those of the party who can be opened. */
  people: Map<string, { record: OpenRecord; game: CampaignGame; shadow?: OpenRecord }>;
  /** The rules of the campaign's own game, once it has one. */
  game?: CampaignGame;
};

export const recordsOf = ({ secrets, people }: Company) => [
  ...secrets,
  ...[...people.values()].flatMap(({ record, shadow }) => (shadow ? [record, shadow] : record)),
];

export const releaseCompany = (company: Company) => {
  for (const record of recordsOf(company)) record.release();
};

/** Whether two companies hold the very same records, in which case a screen need not be drawn again. */
export function isSameCompany(one: Company, other: Company) {
  const [these, those] = [recordsOf(one), recordsOf(other)];
  return (
    one.game === other.game && these.length === those.length && these.every((each, at) => each === those[at])
  );
}

/** Each of these has passed its kind's schema. */
export const campaignIn = (record: OpenRecord) => record.value.peek() as Campaign;
export const secretsIn = (record: OpenRecord) => record.value.peek() as Secrets;

async function openIfSound(id: string) {
  try {
    return await (await store.collectionOf(id)).open(id);
  } catch (error) {
    unlessUnreadable(error);
  }
}

const loadGame = async (matches: (game: ReturnType<typeof games>[number]) => boolean) =>
  (await games().find(matches)?.campaign?.())?.campaign;

/** Opens a campaign's secrets and party. The caller lets go with `releaseCompany`; `own` stays his own. */
export async function openCompany(own: OpenRecord): Promise<Company> {
  const { found: hidden = [] } = (await store.vault.records.peek()?.list({ shelf: "library" })) ?? {};
  const linking = (kind: string | undefined, id: string) =>
    hidden.filter((each) => each.kind === kind && each.links?.includes(id)).map((each) => each.id);
  const opened = await Promise.all(linking(SECRETS, own.id).sort().map(openIfSound));
  const secrets = opened.flatMap((each) => each ?? []);
  const whole = joined(campaignIn(own), secrets.map(secretsIn));

  async function openPerson(id: string, kind: string) {
    const [game, record] = await Promise.all([
      loadGame(({ kinds }) => kinds.some((each) => each.id === kind)),
      openIfSound(id),
    ]);
    const expected = game?.kind ?? (entryOf(kind)?.role === "party" && kind);
    if (!game || !record || record.stored.peek().row.kind !== expected) return void record?.release();
    const [shadowId] = linking(game.shadow?.kind, id).sort();
    return [id, { record, game, shadow: shadowId ? await openIfSound(shadowId) : undefined }] as const;
  }
  const [game, people] = await Promise.all([
    loadGame(({ id }) => id === whole.game),
    Promise.all(partyOf(whole).map(({ id, kind }) => openPerson(id, kind))),
  ]);
  return { own, secrets, game, people: new Map(people.flatMap((each) => (each ? [each] : []))) };
}
