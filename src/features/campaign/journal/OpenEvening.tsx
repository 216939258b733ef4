import { useState } from "preact/hooks";
import { type JournalEvening, withoutEvening, writtenIn } from "../../../rules/campaign/evenings";
import type { Campaign } from "../../../rules/campaign/schema";
import type { Source } from "../../../rules/campaign/timeline";
import { MAX_NAME, MAX_NOTES } from "../../../rules/fields";
import { type Edit, TYPING } from "../../../sheet/edit";
import { Switch } from "../../../ui/choices";
import { TextField } from "../../../ui/TextField";
import { useCopy } from "../../../ui/useCopy";
import type { Running } from "../useCampaign";
import { Timeline } from "./Timeline";
import { hasHidden, recapOf, type Telling, tellingOf } from "./telling";

type Props = {
  running: Running;
  edit: Edit<Campaign>;
  editing?: boolean;
  evening: JournalEvening;
  /** Undefined until the logs are read. */
  read?: { sources: Source[]; telling: Telling };
  onPrint: (withHidden: boolean) => void;
};

function Recap({ running, evening, sources, onPrint }: Omit<Props, "edit"> & { sources: Source[] }) {
  const [withHidden, setWithHidden] = useState(false);
  const text = recapOf(tellingOf(running, sources, withHidden), evening);
  const { box, copy, status } = useCopy(text);
  return (
    <>
      {hasHidden(running, sources) && (
        <Switch
          label="Include what is hidden"
          hint={withHidden ? "Not for the players’ eyes." : "Off: the recap is safe for players."}
          checked={withHidden}
          onChange={setWithHidden}
        />
      )}
      <div class="actions">
        <button type="button" onClick={copy}>
          Copy recap
        </button>
        <button type="button" class="quiet" onClick={() => onPrint(withHidden)}>
          Print evening
        </button>
      </div>
      <p role="status" class={status ? undefined : "unseen"}>
        {status}
      </p>
      {status && <textarea ref={box} aria-label="Recap" readOnly rows={8} value={text} />}
    </>
  );
}

export function OpenEvening({ edit, editing, read, ...shared }: Props) {
  const { evening } = shared;
  const write = (field: "title" | "text", label: string) => (words: string) =>
    edit(label, (latest) => writtenIn(latest, evening, { [field]: words }), TYPING);
  return (
    <div class="stack">
      {read && <Timeline telling={read.telling} evening={evening} />}
      <TextField
        label="Title"
        max={MAX_NAME}
        value={evening.title}
        onChange={write("title", "Titled an evening")}
      />
      <TextField
        label="What happened"
        rows={4}
        max={MAX_NOTES}
        value={evening.text}
        onChange={write("text", "Wrote in the journal")}
      />
      {read && <Recap {...shared} sources={read.sources} />}
      {editing && evening.number && (
        <button
          type="button"
          class="quiet danger"
          onClick={() => edit("Deleted an evening", (latest) => withoutEvening(latest, evening.at))}
        >
          Delete evening
        </button>
      )}
    </div>
  );
}
