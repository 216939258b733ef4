import { useMemo, useState } from "preact/hooks";
import * as z from "zod/mini";
import { type Design, designOf, templateOf } from "../../../../rules/templates/design";
import type { Sheet } from "../../../../rules/templates/sheet";
import type { Template } from "../../../../rules/templates/template";
import { differs } from "../../../../rules/templates/update";
import type { FormProps } from "../../../../sheet/kind";
import { useRecords } from "../../../../sheet/records";
import { useKept } from "../../../../sheet/useKept";
import { useLinked } from "../../../../sheet/useLinked";
import { useOnce } from "../../../../ui/useOnce";
import { versionOf } from "../version";
import { UpdateDialog } from "./UpdateDialog";

const declinedSchema = z.string();

/** Offers the sheet its template as it now is. One that was declined waits under Edit. */
export function UpdateOffer({ value, edit, editing, shipped }: FormProps<Sheet> & { shipped?: Template }) {
  const records = useRecords();
  const once = useOnce();
  const { source } = value;
  const linked = useLinked<Design>("template", source ? [source] : []);
  const held = source ? linked.get(source) : undefined;
  // Nothing of a hidden template may be copied into a visible sheet.
  const design = held && !held.binned && (records.hidden || !held.hidden) ? held.value : undefined;
  const latest = useMemo(() => (design ? templateOf(design) : shipped), [design, shipped]);
  const offered = useMemo(() => latest && differs(value.template, latest), [value.template, latest]);
  const version = useMemo(() => (offered && latest ? versionOf(latest) : ""), [offered, latest]);
  const [declined, decline] = useKept("declined-update", declinedSchema, "");
  const [reviewing, setReviewing] = useState(false);

  async function copy() {
    const id = await records.create("template", designOf(value.template), "Copied from a sheet");
    const { saved } = edit("Made its template a record", (sheet) => ({ ...sheet, source: id }));
    if (await saved) records.open(id);
  }

  if (!latest)
    return editing && linked.ready ? (
      <div class="row">
        <p class="soft">Its template is not in the library.</p>
        <button type="button" onClick={() => once(copy)}>
          Copy it into a new template
        </button>
      </div>
    ) : null;
  if (!offered || (declined === version && !editing)) return null;
  return (
    <div class="note row">
      <p>This sheet’s template has changed.</p>
      <button type="button" onClick={() => setReviewing(true)}>
        See the update
      </button>
      {reviewing && (
        <UpdateDialog
          sheet={value}
          template={latest}
          edit={edit}
          onDecline={() => decline(version)}
          onClose={() => setReviewing(false)}
        />
      )}
    </div>
  );
}
