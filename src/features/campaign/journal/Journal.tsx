import "./journal.css";
import { useMemo, useState } from "preact/hooks";
import {
  type JournalEvening,
  journalEvenings,
  startOfEvenings,
  withNewEvening,
} from "../../../rules/campaign/evenings";
import type { Campaign } from "../../../rules/campaign/schema";
import { timelineOf } from "../../../rules/campaign/timeline";
import type { Edit } from "../../../sheet/edit";
import { lazy } from "../../../ui/lazy";
import { Problem } from "../../../ui/Note";
import { messageOf } from "../../../ui/notice";
import { settleFields } from "../../../ui/unsettled";
import { useLoaded } from "../../../ui/useLoaded";
import { store, useStoreEvents } from "../../storage";
import type { Running } from "../useCampaign";
import { OpenEvening } from "./OpenEvening";
import { type ReadLogs, readSources } from "./sources";
import { datesOf, titleOf } from "./telling";

const PrintJournal = lazy(async () => (await import("../print/PrintJournal")).PrintJournal);

const PAGE = 8;
/** Typing writes at each key, and the logs are read again once it pauses. */
const PAUSE_MS = 120;

/** The logs from a time on, as they change. Nothing hidden outlasts the lock, even for a frame. */
function useSources(running: Running, since: number) {
  const [known] = useState<ReadLogs>(() => new Map());
  const writes = useStoreEvents(undefined, PAUSE_MS);
  const { value, error } = useLoaded(
    () => readSources(running, since, known),
    [since, writes, running.company],
  );
  const unlocked = Boolean(store.vault.records.value);
  const sources = useMemo(() => value?.filter(({ who }) => unlocked || !who.hidden), [value, unlocked]);
  return { sources, error };
}

type Props = { running: Running; edit: Edit<Campaign>; editing?: boolean };

/** Evenings, newest first. The logs are read back only as far as the evenings that are listed. */
export function Journal({ running, edit, editing }: Props) {
  const { whole, company } = running;
  const [chosen, setChosen] = useState<number>();
  const [count, setCount] = useState(PAGE);
  const [printing, setPrinting] = useState<{ evening?: JournalEvening; withHidden: boolean }>();
  const first = Math.max(0, whole.evenings.length - count);
  const { sources, error } = useSources(running, startOfEvenings(whole, first));
  const items = useMemo(() => timelineOf(company.own.id, sources ?? []), [sources]);
  const all = journalEvenings(
    whole,
    items.map(({ at }) => at),
    first,
  ).reverse();
  const openAt = chosen === 0 || all.some(({ at }) => at === chosen) ? chosen : all[0]?.at;
  const choose = (at?: number) => settleFields() && setChosen(at);
  function startEvening() {
    if (!settleFields()) return;
    const now = Date.now();
    edit("Started an evening", (latest) => withNewEvening(latest, now));
    setChosen(undefined);
  }
  return (
    <div class="stack journal">
      <div class="actions">
        <button type="button" onClick={startEvening}>
          New evening
        </button>
        {all.length > 0 && (
          <button type="button" class="quiet" onClick={() => setPrinting({ withHidden: false })}>
            Print journal
          </button>
        )}
      </div>
      {error ? <Problem>{messageOf(error)}</Problem> : null}
      {sources && !all.length && (
        <p class="soft">The first evening begins when time passes or someone is paid or hurt.</p>
      )}
      {all.slice(0, count).map((evening) => {
        const open = evening.at === openAt;
        return (
          <section key={evening.at} class="card evening">
            <h2>
              <button
                type="button"
                class="bare"
                aria-expanded={open}
                onClick={() => choose(open ? 0 : evening.at)}
              >
                <b>{titleOf(evening)}</b> <small>{datesOf(whole, evening)}</small>
              </button>
            </h2>
            {open && (
              <OpenEvening
                {...{ running, editing, evening }}
                edit={(...change) => {
                  // An evening that is being written in stays open, even if a later one turns up.
                  setChosen(evening.at);
                  return edit(...change);
                }}
                read={sources && { sources, telling: { campaign: whole, items } }}
                onPrint={(withHidden) => setPrinting({ evening, withHidden })}
              />
            )}
          </section>
        );
      })}
      {(first > 0 || all.length > count) && (
        <button type="button" class="quiet" onClick={() => setCount(count + 2 * PAGE)}>
          Earlier evenings
        </button>
      )}
      {printing && <PrintJournal running={running} {...printing} onClose={() => setPrinting(undefined)} />}
    </div>
  );
}
