import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Sheet } from "../../../rules/templates/sheet";
import { type Showing, showing } from "../../../rules/templates/showing";
import type { ShownField } from "../../../rules/templates/shown";
import { Card } from "../../../ui/Card";
import { Problem } from "../../../ui/Note";
import { FreezeDialog, Secrets, Working } from "./dialogs";
import { Fields } from "./Fields";
import { allFields, hasStep, type Play } from "./play";
import { Main, PressDialog, useAnswers } from "./pressing";
import { useDrawn } from "./useDrawn";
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

/** A sheet with more sections than this is long. */
const SHORT = 8;

/** A template's sections, ready to play. */
export function Sections({ sheet, act, editing, preview }: Props) {
  const drawn = useRef<Showing | undefined>(undefined);
  drawn.current = showing(sheet, drawn.current);
  const { sections } = drawn.current;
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

  const cards = useDrawn(
    sections,
    (section) => [section, main, editing],
    ({ title, fault, fields: all }) => {
      const fields = all.filter((shown) => shown !== main || shown.fault);
      return (
        (fields.length > 0 || fault || preview) && (
          <Card key={title} title={title} aside={<Secrets {...{ title, fields, play }} />}>
            {fault && <Problem>{fault}</Problem>}
            <Fields
              {...{ fields, play, editing }}
              under={title}
              marked={fields.every(({ secret }) => secret)}
            />
          </Card>
        )
      );
    },
  );

  return (
    <div class={sections.length > SHORT ? "tp-sheet tp-long" : "tp-sheet"}>
      {cards}
      {main && <Main shown={main} {...{ sheet, play, kept }} />}
      {FieldDialog && (
        <FieldDialog shown={opened} {...{ sheet, play, kept }} onClose={() => open(undefined)} />
      )}
    </div>
  );
}
