import { useMemo, useRef, useState } from "preact/hooks";
import { MAX_NAME } from "../../../rules/fields";
import { report } from "../../../rules/report";
import { actions } from "../../../rules/templates/actions";
import { changedAt } from "../../../rules/templates/editing/paths";
import { withoutIds } from "../../../rules/templates/editing/trial";
import { exampleSheet, newSheet, type Sheet } from "../../../rules/templates/sheet";
import { actorOf } from "../../../sheet/act";
import { type Edit, isReport, refuse, TYPING } from "../../../sheet/edit";
import { headlineOf, noticeOf } from "../../../sheet/headline";
import { Fold } from "../../../ui/Card";
import { Switch } from "../../../ui/choices";
import { notice } from "../../../ui/notice";
import { TextField } from "../../../ui/TextField";
import { Sections } from "../sheet/Sections";
import { useEditing } from "./editing";

/** A sheet of the template to play on. Nothing done on it is stored, unless it is kept as the example. */
export function LiveSheet({ setSheet, editing }: { setSheet: (sheet: Sheet) => void; editing: boolean }) {
  const { template, sheet, change } = useEditing();
  const [underEdit, setUnderEdit] = useState(false);
  const latest = useRef(sheet);
  latest.current = sheet;
  const act = useMemo(() => {
    const edit: Edit<Sheet> = (label, run, { typing, quiet } = {}) => {
      try {
        const made = run(latest.current);
        const told = isReport(made) ? made : report(made);
        latest.current = told.after;
        setSheet(told.after);
        const lines = told.log.map((line) => (typeof line === "string" ? { text: line } : line));
        if (!typing && !quiet) notice.value = noticeOf(headlineOf(label, told), lines);
        return { ok: true, report: told, saved: Promise.resolve(true) };
      } catch (error) {
        return refuse(error);
      }
    };
    return actorOf(actions, () => latest.current, edit);
  }, []);
  const { example } = template;
  const setExample = (
    label: string,
    to: (held?: typeof example) => typeof example,
    options?: typeof TYPING,
  ) => change(label, (latest) => changedAt(latest, ["example"], to), options);
  const button = (label: string, onClick: () => void) => (
    <button type="button" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <section class="stack live-sheet" aria-label="Live sheet">
      <div class="row">
        <small>The live sheet. Try it: nothing here is kept.</small>
        {button("Reset", () => setSheet(newSheet(template)))}
      </div>
      <Sections sheet={sheet} act={act} editing={underEdit} preview />
      <Switch label="Show it as under Edit" checked={underEdit} onChange={setUnderEdit} />
      {editing && (
        <Fold title="Example" hint={example?.name}>
          {example && (
            <TextField
              label="The example is called"
              value={example.name}
              max={MAX_NAME}
              onChange={(name) =>
                setExample("Renamed the example", (held) => held && { ...held, name }, TYPING)
              }
            />
          )}
          <div class="actions">
            {button("Keep these values as the example", () =>
              setExample("Kept the example", (held) => ({
                name: held?.name ?? "",
                values: withoutIds(sheet.values),
              })),
            )}
            {example && button("Try the example", () => setSheet(exampleSheet(template)))}
            {example &&
              button("Delete the example", () => setExample("Deleted the example", () => undefined))}
          </div>
        </Fold>
      )}
    </section>
  );
}
