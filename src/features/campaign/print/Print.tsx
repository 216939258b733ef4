import { useState } from "preact/hooks";
import { partyOf } from "../../../rules/campaign/members";
import type { Campaign } from "../../../rules/campaign/schema";
import { joined } from "../../../rules/campaign/secrets";
import { Switch } from "../../../ui/choices";
import { Problem } from "../../../ui/Note";
import { messageOf } from "../../../ui/notice";
import { PaperOptions } from "../../../ui/paper";
import { useLoaded } from "../../../ui/useLoaded";
import { store } from "../../storage";
import { type Company, campaignIn, openCompany, releaseCompany, secretsIn } from "../company";
import { withoutHidden } from "../journal/withoutHidden";
import { Roster } from "./Roster";

function rosterOf(company: Company, withHidden: boolean) {
  const campaign = withHidden
    ? joined(campaignIn(company.own), company.secrets.map(secretsIn))
    : withoutHidden(company);
  const people = partyOf(campaign)
    .flatMap(({ id }) => company.people.get(id) ?? [])
    .filter(({ record }) => !record.stored.peek().row.binned && (withHidden || !record.hidden));
  const own = company.game ?? people[0]?.game;
  const rows = people.map(({ record, game, shadow }) => {
    const value = record.value.peek();
    const secret = withHidden && shadow ? game.shadow?.rules.row(shadow.value.peek(), value) : undefined;
    const { name, line, cells } = secret ?? game.rules.row(value);
    // Another game's cells would stand under the wrong headings.
    return [record.hidden ? `${name} (hidden)` : name, ...(game === own ? cells : [line])];
  });
  return { campaign, headings: own?.roster, rows };
}

async function readRosters(id: string) {
  const own = await (await store.collectionOf(id)).open(id);
  const company = await openCompany(own).finally(() => own.release());
  try {
    const anyHidden =
      company.secrets.length > 0 ||
      [...company.people.values()].some(({ record, shadow }) => record.hidden || shadow);
    return { open: rosterOf(company, false), whole: anyHidden ? rosterOf(company, true) : undefined };
  } finally {
    releaseCompany(company);
  }
}

/** A campaign that is not stored has no `id`, and nobody to list. */
export function Print({ value, id }: { value: Campaign; id?: string }) {
  const [withHidden, setWithHidden] = useState(false);
  const { value: rosters, error } = useLoaded(async () => (id ? readRosters(id) : undefined), [id]);
  if (error) return <Problem>{messageOf(error)}</Problem>;
  if (!rosters) return id ? null : <Roster campaign={value} />;
  return (
    <>
      {rosters.whole && (
        <PaperOptions>
          <Switch label="Include what is hidden" checked={withHidden} onChange={setWithHidden} />
        </PaperOptions>
      )}
      <Roster {...((withHidden && rosters.whole) || rosters.open)} />
    </>
  );
}
