import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Sheet } from "../../../rules/templates/sheet";
import { type ShownField, type ShownSection, shownSections } from "../../../rules/templates/shown";
import { Card } from "../../../ui/Card";
import { Problem } from "../../../ui/Note";
import { Steady } from "../../../ui/Steady";
import { FreezeDialog, Secrets, Working } from "./dialogs";
import { Fields } from "./Fields";
import { allFields, hasStep, type Play } from "./play";
import { Main, PressDialog, useAnswers } from "./pressing";
import { withUnchanged } from "./unchanged";
import "./sheet.css";

type Props = {
  sheet: Sheet;
  act: Play["act"];
  editing: boolean;
  /** It is the editor's preview, which leaves the bar alone. */
  preview?: boolean;
};

/** With no button marked as main, the bar takes the first that rolls dice. */
const mainAmong = (fields: ShownField[]) =>
  fields.find(({ field }) => field.type === "button" && field.main) ??
  fields.find(({ field }) => hasStep(field, "roll"));

const dialogOf = ({ field: { type } }: ShownField) =>
  type === "button" ? PressDialog : type === "formula" ? Working : FreezeDialog;

/** A template's sections, ready to play. */
export function Sections({ sheet, act, editing, preview }: Props) {
  const drawn = useRef<ShownSection[]>([]);
  const sections = useMemo(() => withUnchanged(shownSections(sheet), drawn.current), [sheet]);
  drawn.current = sections;
  const kept = useAnswers();
  const [wanted, open] = useState<ShownField>();
  const latestAct = useRef(act);
  latestAct.current = act;
  const [play] = useState<Play>({ act: (...given) => latestAct.current(...given), open });

  const top = sections.flatMap(({ fields }) => fields);
  const main = preview ? undefined : mainAmong(top);
  // A dialog follows its field, and closes if Undo or another tab takes that away.
  const opened =
    wanted && allFields(top).find(({ field, row }) => field.id === wanted.field.id && row === wanted.row);
  useLayoutEffect(() => void (opened || open(undefined)), [opened]);
  const FieldDialog = opened && dialogOf(opened);

  return (
    <div class="tp-sheet">
      {sections.map(({ title, fault, fields: all }) => {
        const fields = all.filter((shown) => shown !== main || shown.fault);
        return (
          (fields.length > 0 || fault || preview) && (
            <Steady key={title} by={[fields, fault, editing]}>
              <Card title={title} aside={<Secrets {...{ title, fields, play }} />}>
                {fault && <Problem>{fault}</Problem>}
                <Fields
                  {...{ fields, play, editing }}
                  under={title}
                  marked={fields.every(({ secret }) => secret)}
                />
              </Card>
            </Steady>
          )
        );
      })}
      {main && <Main shown={main} {...{ sheet, play, kept }} />}
      {FieldDialog && (
        <FieldDialog shown={opened} {...{ sheet, play, kept }} onClose={() => open(undefined)} />
      )}
    </div>
  );
}
