import "./record.css";
import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { DicePrompt } from "../../sheet/dice/DicePrompt";
import { DiceSwitch } from "../../sheet/dice/DiceSwitch";
import { setter, TYPING } from "../../sheet/edit";
import type { KindEntry } from "../../sheet/game";
import type { Kind, Named } from "../../sheet/kind";
import { RecordsContext } from "../../sheet/records";
import type { OpenRecord } from "../../store";
import { MainActionSlot } from "../../ui/MainAction";
import { notice } from "../../ui/notice";
import { Screen } from "../../ui/Screen";
import { useCollection } from "../storage";
import { Log } from "./Log";
import { PageLinks } from "./PageLinks";
import { BinnedNote, HistoryButton, MoreButton, SaveState } from "./parts";
import { Title } from "./Title";
import { useSheet } from "./useSheet";

/** Something of the app's that goes under every sheet of a game, such as the referee's notes on it. */
export type Footnote = ComponentType<{ id: string; name: string }>;

type Props = { record: OpenRecord; entry: KindEntry; kind: Kind<Named>; Footnote?: Footnote };

/** The Edit switch lives in the browser's history entry, so a reload comes back to the same view. */
function useEditing(isNew: boolean) {
  const [editing, setEditing] = useState<boolean>(history.state?.editing ?? isNew);
  useLayoutEffect(() => {
    history.replaceState({ editing }, "");
    scrollTo(0, 0);
    if (editing) notice.value = undefined;
  }, [editing]);
  return [editing, setEditing] as const;
}

/** Everything around a sheet: its name, Undo, "Saved", the dice and the log. */
export function Frame({ record, entry, kind, Footnote }: Props) {
  const [editing, setEditing] = useEditing(!record.stored.peek().row.revision);
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const collection = useCollection();
  const { records, ...sheet } = useSheet(collection, record, kind);
  const { value, edit } = sheet;
  const readOnly = kind.readOnly?.(value);
  const { name, line } = kind.summarize(value);
  return (
    <Screen
      title={name}
      pageTitle={entry.title}
      game={entry.game?.id}
      heading={
        readOnly ? undefined : (
          <Title
            name={value.name}
            shown={name}
            boxed={editing}
            onChange={setter(edit, TYPING)("name", "Renamed")}
          />
        )
      }
      line={
        <>
          <span>
            {collection.hidden && <b>Hidden · </b>}
            {line}
          </span>{" "}
          <SaveState record={record} />
        </>
      }
      tools={
        <>
          {!readOnly && (
            <button type="button" onClick={() => setEditing(!editing)}>
              {editing ? "Done" : "Edit"}
            </button>
          )}
          <MoreButton record={record} name={name} />
        </>
      }
      bar={
        <>
          <HistoryButton record={record} direction="undo" />
          <HistoryButton record={record} direction="redo" />
          {!readOnly && <DiceSwitch />}
          <div class="main-action" ref={setSlot} />
        </>
      }
    >
      <BinnedNote record={record} />
      <MainActionSlot.Provider value={slot}>
        <RecordsContext.Provider value={records}>
          <kind.Sheet {...sheet} editing={editing} setEditing={setEditing} />
        </RecordsContext.Provider>
      </MainActionSlot.Provider>
      {Footnote && !entry.hiddenOnly && <Footnote id={record.id} name={name} />}
      <Log record={record} kind={kind} />
      {entry.game && <PageLinks game={entry.game.id} />}
      <DicePrompt curtained={sheet.curtain.down} />
    </Screen>
  );
}
