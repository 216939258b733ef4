import "./desk.css";
import { useState } from "preact/hooks";
import { MAX_NOTES } from "../../../rules/fields";
import { TYPING } from "../../../sheet/edit";
import type { FormProps } from "../../../sheet/kind";
import { MainAction } from "../../../ui/bar";
import { Card } from "../../../ui/Card";
import { Dialog } from "../../../ui/Dialog";
import { TextField } from "../../../ui/TextField";
import { ShowDialog } from "../../player-view";
import type { NotebookEntry } from "./entry";
import { dateOf, entryFacts, seal, titleOf, write } from "./entry";

export function EntrySheet({ value, edit, setEditing }: FormProps<NotebookEntry>) {
  const [asking, setAsking] = useState<"seal" | "show">();
  const close = () => setAsking(undefined);
  if (value.sealedAt !== null)
    return (
      <>
        <Card title={`Sealed ${dateOf(value.sealedAt)}`}>
          <p class="desk-text">{value.notes}</p>
        </Card>
        <MainAction onClick={() => setAsking("show")}>Show</MainAction>
        {asking === "show" && <ShowDialog name={titleOf(value)} facts={entryFacts(value)} onClose={close} />}
      </>
    );
  const sealNow = () => {
    close();
    edit("Sealed", seal(Date.now()));
    setEditing(false);
  };
  return (
    <div class="card">
      <TextField
        label="Entry"
        rows={10}
        max={MAX_NOTES}
        value={value.notes}
        onChange={(text) => edit("Changed the entry", write(text), TYPING)}
      />
      <small>Seal orders, a bid or a set-up now, and show it later with its date.</small>
      <MainAction disabled={!value.notes.trim()} onClick={() => setAsking("seal")}>
        Seal
      </MainAction>
      {asking === "seal" && (
        <Dialog title="Seal this entry?" onClose={close}>
          <p>It takes today's date and time. After that it cannot be changed, even by Undo.</p>
          <button type="button" class="primary" onClick={sealNow}>
            Seal for good
          </button>
        </Dialog>
      )}
    </div>
  );
}
