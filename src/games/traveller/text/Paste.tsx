import "../look.css";
import { useId, useMemo, useState } from "preact/hooks";
import * as z from "zod/mini";
import { plural } from "../../../rules/text";
import type { Psion } from "../../../rules/traveller/schema";
import { MAX_PASTED, parseCharacters } from "../../../rules/traveller/text/paste";
import { statBlock, statLines } from "../../../rules/traveller/text/statBlock";
import { useRecords } from "../../../sheet/records";
import { useKept } from "../../../sheet/useKept";
import { Card } from "../../../ui/Card";
import { Problem } from "../../../ui/Note";
import { messageOf } from "../../../ui/notice";
import "./paste.css";

const TEXT = z.string();
const SAMPLE = "Scout Mira Holt 68A9B7 Age 30 3 terms Cr8,000\nPilot-2, Vacc Suit-1";

function Preview({ psion }: { psion: Psion }) {
  return (
    <Card title={psion.name.trim() || "Unnamed traveller"}>
      <dl class="paste-preview">
        {[...statLines(psion), ["Notes", psion.notes]].map(
          ([label, text], at) =>
            label !== "Name" && text && [<dt key={at}>{label}</dt>, <dd key={`${at} value`}>{text}</dd>],
        )}
      </dl>
    </Card>
  );
}

export function Page() {
  const records = useRecords();
  const id = useId();
  const [text, setText] = useKept("text", TEXT, "");
  const [saving, setSaving] = useState(false);
  const [failure, setFailure] = useState("");
  const parsed = useMemo(() => (text.trim() ? parseCharacters(text) : undefined), [text]);
  const psions = parsed?.ok ? parsed.value : [];
  const error = parsed?.ok === false ? parsed.error : failure;

  async function makeSheets() {
    setSaving(true);
    const ids: string[] = [];
    try {
      for (const psion of psions) {
        ids.push(await records.create("psion", psion, "Pasted from text"));
        // Only the unsaved stay in the box, so that trying again after a failure or a reload makes no twins.
        setText(psions.slice(ids.length).map(statBlock).join("\n\n"));
      }
      records.open(ids.length === 1 ? ids[0] : undefined);
    } catch (cause) {
      setFailure(`Saved ${ids.length} of ${psions.length}; the rest are still here. ${messageOf(cause)}`);
      setSaving(false);
    }
  }

  return (
    <div class="columns">
      <div class="card">
        <div class="field">
          <label for={id}>Characters as text</label>
          <textarea
            id={id}
            class="paste-box"
            rows={8}
            spellcheck={false}
            placeholder={SAMPLE}
            aria-describedby={`${id}-help`}
            value={text}
            onInput={({ currentTarget }) => {
              setText(currentTarget.value);
              setFailure("");
            }}
          />
        </div>
        <small id={`${id}-help`}>
          Up to {MAX_PASTED} characters, each with a UPP. Whatever is not understood goes into the notes.
        </small>
        {error && <Problem>{error}</Problem>}
        <button type="button" class="primary" disabled={saving || !psions.length} onClick={makeSheets}>
          Make {psions.length > 1 ? plural(psions.length, "sheet") : "the sheet"}
        </button>
      </div>
      <div class="stack">
        {psions.map((psion, at) => (
          <Preview key={at} psion={psion} />
        ))}
      </div>
    </div>
  );
}
