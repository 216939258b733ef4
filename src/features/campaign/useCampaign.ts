import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PartyAct } from "../../rules/campaign/acts";
import type { PartyRow } from "../../rules/campaign/member";
import { partyOf } from "../../rules/campaign/members";
import type { Campaign, Secrets } from "../../rules/campaign/schema";
import { idsIn, joined } from "../../rules/campaign/secrets";
import type { CampaignGame } from "../../sheet/campaign";
import type { Named } from "../../sheet/kind";
import { useRecords } from "../../sheet/records";
import type { OpenRecord } from "../../store";
import { showProblem } from "../../ui/notice";
import { store } from "../storage";
import { type Company, isSameCompany, openCompany, recordsOf, releaseCompany } from "./company";
import { takeInArrivals } from "./members/arrivals";
import { type ActOptions, performAct } from "./perform";

/** One of the party. One who is erased or damaged has only an id. */
export type Person = { id: string } & (
  | { row?: undefined }
  | {
      row: PartyRow;
      value: Named;
      binned: boolean;
      record: OpenRecord;
      game: CampaignGame;
      shadow?: OpenRecord;
    }
);

/** A campaign on screen. While unlocked, all of it includes what is hidden. */
export type Running = {
  company: Company;
  whole: Campaign;
  party: Person[];
  /** The members that a visible campaign keeps behind the lock. */
  hiddenIds: ReadonlySet<string>;
  perform: (act: PartyAct, options?: ActOptions) => Promise<boolean>;
};

/** A change to one member leaves the others' rows as they were. A secret row is kept only as long as its secret. */
const rows = new WeakMap<Named, { value: Named; row: PartyRow }>();

function rowOf(game: CampaignGame, value: Named, secret?: Named) {
  const known = rows.get(secret ?? value);
  if (known?.value === value) return known.row;
  const row = (secret && game.shadow?.rules.row(secret, value)) ?? game.rules.row(value);
  rows.set(secret ?? value, { value, row });
  return row;
}

function personOf(id: string, { people }: Company): Person {
  const held = people.get(id);
  if (!held || held.record.lost.value) return { id };
  const { record, game } = held;
  const value = record.value.value;
  const shadow = held.shadow && !held.shadow.lost.value ? held.shadow : undefined;
  const row = rowOf(game, value, shadow?.value.value);
  return { id, row, value, binned: record.stored.value.row.binned, record, game, shadow };
}

/** Holds a campaign's company open, following members who join, leave, or are hidden or revealed. */
function useCompany(own: OpenRecord) {
  const [company, setCompany] = useState<Company>();
  const reopen = useRef(() => {});
  useLayoutEffect(() => {
    let held: Company | undefined;
    let wanted = true;
    let due = false;
    let turn = Promise.resolve();
    // Another tab may be locked, and so have played on without the hidden members.
    let behind = true;
    async function open() {
      due = false;
      const opened = await openCompany(own);
      if (!wanted || (held && isSameCompany(held, opened))) return releaseCompany(opened);
      if (held) releaseCompany(held);
      held = opened;
      own.alongside.value = recordsOf(opened);
      setCompany(opened);
    }
    async function level() {
      const vault = store.vault.records.peek();
      if (!behind || !wanted || !held) return;
      behind = false;
      if (vault && [own, ...recordsOf(held)].some(({ hidden }) => hidden))
        await (await import("./secrets/catch-up")).catchUpCampaign(vault, own.id).catch(() => {});
    }
    reopen.current = () => {
      if (!due) turn = turn.then(open).then(level).catch(showProblem);
      due = true;
    };
    reopen.current();
    takeInArrivals(own).catch(showProblem);
    const stop = store.subscribe((event) => {
      const known = held && [own, ...recordsOf(held)].filter(({ lost }) => !lost.peek()).map(({ id }) => id);
      // This tab's changes to records that are open already show by themselves.
      const shown =
        event.type === "written" && event.by === "this tab" && event.ids.every((id) => known?.includes(id));
      behind ||= event.type === "written" && event.by === "another tab";
      if (!shown) reopen.current();
    });
    return () => {
      wanted = false;
      stop();
      own.alongside.value = [];
      if (held) releaseCompany(held);
    };
  }, [own]);
  return [company, reopen.current] as const;
}

/** Undefined until the campaign's records are open. */
export function useCampaign(value: Campaign): Running | undefined {
  const [company, reopen] = useCompany(useRecords().own as OpenRecord);
  const kept = (company?.secrets ?? []).flatMap((each) =>
    each.lost.value ? [] : (each.value.value as Secrets),
  );
  const whole = useMemo(() => joined(value, kept), [value, kept.length, ...kept]);
  const party = partyOf(whole).map(({ id }) => (company ? personOf(id, company) : { id }));
  const makeUp = [whole.game, ...party.map(({ id, row }) => `${id}${row ? "" : "?"}`)].join();
  const opening = useRef(makeUp);
  useLayoutEffect(() => {
    if (opening.current !== makeUp) reopen();
    opening.current = makeUp;
  }, [makeUp]);
  if (!company) return undefined;
  return {
    company,
    whole,
    party,
    hiddenIds: idsIn(kept),
    perform: (act, options) => performAct(company, act, options),
  };
}
