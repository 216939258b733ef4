import "./print.css";
import { useState } from "preact/hooks";
import { type JournalEvening, journalEvenings } from "../../../rules/campaign/evenings";
import { Switch } from "../../../ui/choices";
import { Problem } from "../../../ui/Note";
import { messageOf } from "../../../ui/notice";
import { Paper, PaperOptions } from "../../../ui/paper";
import { Heading } from "../../../ui/ruled";
import { useLoaded } from "../../../ui/useLoaded";
import { PrintCover } from "../../print";
import { readSources } from "../journal/sources";
import { Timeline } from "../journal/Timeline";
import { datesOf, hasHidden, type Telling, tellingOf, titleOf } from "../journal/telling";
import type { Running } from "../useCampaign";

function JournalPaper({ telling, only }: { telling: Telling; only?: JournalEvening }) {
  const { campaign, items } = telling;
  const times = items.map(({ at }) => at);
  return (
    <Paper class="journal-paper">
      <Heading title={campaign.name.trim() || "Campaign"} aside="Journal" />
      {(only ? [only] : journalEvenings(campaign, times)).map((evening) => (
        <section key={evening.at}>
          <h3>
            {titleOf(evening)} <small>{datesOf(campaign, evening)}</small>
          </h3>
          {evening.text.trim() && <p class="journal-text">{evening.text.trim()}</p>}
          <Timeline onPaper telling={telling} evening={evening} />
        </section>
      ))}
    </Paper>
  );
}

type Props = { running: Running; evening?: JournalEvening; withHidden: boolean; onClose: () => void };

/** One evening, or without one the whole journal, oldest first. */
export function PrintJournal({ running, evening, withHidden: ticked, onClose }: Props) {
  const [withHidden, setWithHidden] = useState(ticked);
  const { value: sources, error } = useLoaded(
    () => readSources(running, evening?.from ?? 0),
    [running.company],
  );
  return (
    <PrintCover ready={Boolean(sources)} onClose={onClose}>
      {error ? <Problem>{messageOf(error)}</Problem> : null}
      {sources && hasHidden(running, sources) && (
        <PaperOptions>
          <Switch label="Include what is hidden" checked={withHidden} onChange={setWithHidden} />
        </PaperOptions>
      )}
      {sources && <JournalPaper telling={tellingOf(running, sources, withHidden)} only={evening} />}
    </PrintCover>
  );
}
