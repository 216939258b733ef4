import { useState } from "preact/hooks";
import { derivedOf, workingOf } from "../../../rules/templates/explain";
import { readingOf } from "../../../rules/templates/reading";
import type { Sheet } from "../../../rules/templates/sheet";
import type { ShownField } from "../../../rules/templates/shown";
import type { FieldOf } from "../../../rules/templates/template";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Note, Problem } from "../../../ui/Note";
import { Terms } from "../../../ui/Stat";
import { type Play, wordsOf } from "./play";
import { FREEZE_WARNING } from "./pressing";

type Props = { sheet: Sheet; shown: ShownField; play: Play; onClose: () => void };

const nameOf = ({ field, row }: ShownField) => (row ? `${field.label}, in every row` : field.label);

/** A formula as a sum of its terms, or else in words with its values. */
export function Working({ sheet, shown, onClose }: Props) {
  const { label, formula } = shown.field as FieldOf<"formula">;
  const reading = readingOf(sheet);
  const where = { reading, frames: [reading.place(shown.row) ?? reading.top] };
  const derived = reading.attempt(() => derivedOf(formula, where)).value;
  return (
    <Dialog title={`${label} ${wordsOf(shown)}`} onClose={onClose}>
      {derived ? (
        <Terms derived={derived} total={label} />
      ) : (
        <p>{reading.attempt(() => workingOf(formula, where)).value ?? String(formula)}</p>
      )}
      {shown.fault && <Problem>{shown.fault}</Problem>}
    </Dialog>
  );
}

export function FreezeDialog({ shown, play, onClose }: Props) {
  function freeze() {
    onClose();
    play.act("freeze", { field: shown.field.id, at: Date.now() });
  }
  return (
    <Dialog title={`Freeze ${nameOf(shown)}?`} onClose={onClose}>
      <Note>{FREEZE_WARNING} It is marked with the date, as proof of when it was written.</Note>
      <button type="button" class="primary" onClick={freeze}>
        Freeze for good
      </button>
    </Dialog>
  );
}

/** By id. A secret list stands for all that is in it. */
function secretsAmong(fields: ShownField[], found = new Map<string, ShownField>()) {
  for (const shown of fields) {
    const { field, secret, revealed, rows } = shown;
    if ((secret || revealed) && field.type !== "button") found.set(field.id, shown);
    if (rows && !secret) for (const row of rows) secretsAmong(row.fields, found);
  }
  return found;
}

/** A section's secrets, each to reveal or conceal. */
export function Secrets({ title, fields, play }: { title: string; fields: ShownField[]; play: Play }) {
  const [open, setOpen] = useState(false);
  const secrets = [...secretsAmong(fields).values()];
  if (!secrets.length) return null;
  const kept = secrets.some(({ secret }) => secret);
  const word = kept ? "Secrets" : "Revealed";
  return (
    <>
      <button
        type="button"
        class="quiet tp-secrets"
        aria-label={`${word} of ${title}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {kept && <Icon name="lock" />} {word}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <small>A player’s view leaves out what is secret, until you reveal it.</small>
          {secrets.map((shown) => {
            const { field, revealed } = shown;
            const verb = revealed ? "Conceal" : "Reveal";
            return (
              <div key={field.id} class="row">
                <span>{nameOf(shown)}</span>
                <button
                  type="button"
                  aria-label={`${verb} ${field.label}`}
                  onClick={() => play.act("reveal", { field: field.id, revealed: !revealed })}
                >
                  {verb}
                </button>
              </div>
            );
          })}
        </Dialog>
      )}
    </>
  );
}
