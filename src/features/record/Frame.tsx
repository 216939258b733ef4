import "./record.css";
import type { ComponentType } from "preact";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { capitalise } from "../../rules/text";
import { atTable } from "../../sheet/atTable";
import { DicePrompt } from "../../sheet/dice/DicePrompt";
import { DiceSwitch } from "../../sheet/dice/DiceSwitch";
import type { Edit } from "../../sheet/edit";
import { setter, TYPING } from "../../sheet/edit";
import type { KindEntry } from "../../sheet/game";
import type { Kind, Named } from "../../sheet/kind";
import { RecordsContext } from "../../sheet/records";
import type { OpenRecord } from "../../store";
import { SlotsContext } from "../../ui/bar";
import { live } from "../../ui/live";
import { notice } from "../../ui/notice";
import { Screen } from "../../ui/Screen";
import { settleFields } from "../../ui/unsettled";
import { useCollection } from "../storage";
import { GatheredIn } from "./GatheredIn";
import { PageLinks } from "./PageLinks";
import { BinnedNote, HistoryButton, MoreButton, SaveState } from "./parts";
import { SheetStrip } from "./SheetStrip";
import { Title } from "./Title";
import { useSheet } from "./useSheet";

/** Something of the app's that goes under every sheet of a game, such as the referee's notes on it. */
export type Footnote = ComponentType<{ id: string; name: string }>;

type Props = { record: OpenRecord; entry: KindEntry; kind: Kind<Named>; Footnote?: Footnote };

/** The Edit switch lives in the browser's history entry, so a reload comes back to the same view. */
function useEditing(record: OpenRecord, edit: Edit<Named>) {
  const isNew = () => !record.stored.peek().row.revision && !record.waiting.peek();
  const [editing, setEditing] = useState<boolean>(history.state?.editing ?? isNew());
  useLayoutEffect(() => {
    history.replaceState({ returns: false, ...history.state, editing }, "");
    scrollTo(0, 0);
    if (editing) notice.value = undefined;
  }, [editing]);
  const switchTo = useCallback(
    (on: boolean) => {
      if (!settleFields()) return;
      // A new record that is declared done as it stands must not be lost for want of a change.
      if (!on && isNew()) edit("Started", (value) => value);
      setEditing(on);
    },
    [edit],
  );
  return [editing, switchTo] as const;
}

/** Everything around a sheet: its name, Undo, "Saved", the dice and the log. */
export function Frame({ record, entry, kind, Footnote }: Props) {
  const [main, setMain] = useState<HTMLElement | null>(null);
  const [beside, setBeside] = useState<HTMLElement | null>(null);
  const [next, setNext] = useState<HTMLElement | null>(null);
  const slots = useMemo(() => ({ main, beside, next }), [main, beside, next]);
  const collection = useCollection();
  const { records, ...sheet } = useSheet(collection, record, kind);
  const { value, edit } = sheet;
  const [editing, setEditing] = useEditing(record, edit);
  // The same elements are not drawn again, and these read the record for themselves.
  const strip = useMemo(
    () => (
      <>
        <div class="next-act" ref={setNext} />
        <SheetStrip record={record} kind={kind} />
      </>
    ),
    [record, kind],
  );
  const links = useMemo(
    () => (
      <>
        {entry.game && <PageLinks game={entry.game.id} />}
        <GatheredIn id={record.id} />
      </>
    ),
    [entry, record],
  );
  const Status = live.value?.Status;
  const SceneBar = atTable.value?.SceneBar;
  const readOnly = kind.readOnly?.(value);
  const { name, line } = kind.summarize(value);
  return (
    <Screen
      title={name}
      pageTitle={capitalise(entry.title)}
      game={entry.game?.id ?? (kind.gameOf?.(value) || undefined)}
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
          {Status && <Status id={record.id} />}
          <SaveState record={record} />
        </>
      }
      tools={
        <>
          {!readOnly && (
            <button type="button" class={editing ? undefined : "quiet"} onClick={() => setEditing(!editing)}>
              {editing ? "Done" : "Edit"}
            </button>
          )}
          <MoreButton record={record} name={name} />
        </>
      }
      strip={strip}
      bar={
        <>
          <HistoryButton record={record} direction="undo" />
          {!readOnly && <DiceSwitch />}
          <div class="side-action" ref={setBeside} />
          <div class="main-action" ref={setMain} />
        </>
      }
    >
      <BinnedNote record={record} />
      <SlotsContext.Provider value={slots}>
        <RecordsContext.Provider value={records}>
          <kind.Sheet {...sheet} editing={editing} setEditing={setEditing} />
          <DicePrompt curtained={sheet.curtain.down} />
        </RecordsContext.Provider>
      </SlotsContext.Provider>
      {SceneBar && <SceneBar record={record} kind={kind} edit={edit} />}
      {Footnote && !entry.hiddenOnly && <Footnote id={record.id} name={name} />}
      {links}
    </Screen>
  );
}
