import { Refusal } from "../../../../rules/report";
import type { Sheet } from "../../../../rules/templates/sheet";
import type { Template } from "../../../../rules/templates/template";
import { update } from "../../../../rules/templates/update";
import { previewOf } from "../../../../rules/templates/update-preview";
import { listOf } from "../../../../rules/text";
import type { Edit } from "../../../../sheet/edit";
import { Dialog } from "../../../../ui/Dialog";
import { Problem } from "../../../../ui/Note";

type Props = {
  sheet: Sheet;
  template: Template;
  edit: Edit<Sheet>;
  onDecline: () => void;
  onClose: () => void;
};

function preview(sheet: Sheet, template: Template) {
  try {
    return { ...previewOf(sheet, template), refusal: "" };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { opened: [], changes: [], noted: [], refusal: error.message };
  }
}

export function UpdateDialog({ sheet, template, edit, onDecline, onClose }: Props) {
  const { opened, changes, noted, refusal } = preview(sheet, template);
  function decline() {
    onDecline();
    onClose();
  }
  const accept = () => edit("Updated to its template", (latest) => update(latest, template)).ok && onClose();
  return (
    <Dialog title="Update this sheet?" onClose={onClose}>
      {refusal && <Problem>{refusal}</Problem>}
      {opened.length > 0 && <Problem>Players would see what is now secret: {listOf(opened)}.</Problem>}
      {changes.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {noted.length > 0 && (
        <>
          <h3>These values go to the notes</h3>
          <ul class="list">
            {noted.map((line, at) => (
              <li key={at}>{line}</li>
            ))}
          </ul>
        </>
      )}
      <div class="actions">
        <button type="button" class="quiet" onClick={decline}>
          Keep it as it is
        </button>
        {!refusal && (
          <button type="button" class="primary" onClick={accept}>
            Update
          </button>
        )}
      </div>
    </Dialog>
  );
}
