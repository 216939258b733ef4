import "./editor.css";
import { useMemo, useState } from "preact/hooks";
import { problemsOf } from "../../../rules/templates/check";
import { type Design, templateOf } from "../../../rules/templates/design";
import { TEMPLATE_SHAPE } from "../../../rules/templates/editing/parts";
import { revised } from "../../../rules/templates/editing/revise";
import { trialSheet } from "../../../rules/templates/editing/trial";
import { newSheet, type Sheet } from "../../../rules/templates/sheet";
import type { FormProps } from "../../../sheet/kind";
import { Notes } from "../../../sheet/Notes";
import { useRecords } from "../../../sheet/records";
import { MainAction } from "../../../ui/bar";
import { Fold } from "../../../ui/Card";
import { Problem } from "../../../ui/Note";
import { settleFields } from "../../../ui/unsettled";
import { useOnce } from "../../../ui/useOnce";
import { type Editing, EditingContext } from "./editing";
import { Files } from "./Files";
import { LiveSheet } from "./LiveSheet";
import { Form, Items } from "./Parts";

/** A template's forms, under Edit, and its live sheet. */
export function Editor({ value, edit, editing }: FormProps<Design>) {
  const { template } = value;
  const records = useRecords();
  const once = useOnce();
  const [played, setPlayed] = useState<Sheet>();
  const sheet = useMemo(() => trialSheet(template, played), [template, played]);
  const problems = useMemo(() => problemsOf(template), [template]);
  const [, redraw] = useState({});
  const change: Editing["change"] = (label, run, options) => {
    const outcome = edit(label, (latest) => revised(latest, run(latest.template, latest)), options);
    // A control must not go on showing what was refused.
    if (!outcome.ok) redraw({});
    return outcome;
  };
  const whole = { part: template, path: [], shape: TEMPLATE_SHAPE };

  async function makeSheet() {
    if (!settleFields()) return;
    const isStored = records.own?.stored.peek().row.revision;
    if (!isStored && !(await edit("Started", (latest) => latest).saved)) return;
    records.open(
      await records.create(
        "sheet",
        { ...newSheet(templateOf(value)), source: records.id } as Sheet,
        "Started",
      ),
    );
  }

  return (
    <EditingContext.Provider value={{ template, sheet, problems, change }}>
      <div class={editing ? "columns editor" : "stack"}>
        {editing && (
          <div class="stack">
            <Files value={value} edit={edit} />
            {problems.get("")?.map((problem) => (
              <Problem key={problem}>{problem}</Problem>
            ))}
            <Items {...whole} name="sections" />
            <Fold title="Tables" hint={template.tables?.map(({ label }) => label).join(", ")}>
              <Items {...whole} name="tables" />
            </Fold>
            <Fold title="Help and headings">
              <Form {...whole} without={["sections", "tables"]} />
            </Fold>
          </div>
        )}
        <LiveSheet setSheet={setPlayed} editing={editing} />
      </div>
      <Notes value={value} edit={edit} about="template" />
      <MainAction onClick={() => once(makeSheet)}>Make a sheet</MainAction>
    </EditingContext.Provider>
  );
}
