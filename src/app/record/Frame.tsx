import "./record.css";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { KindEntry } from "../../games";
import type { LiveRecord } from "../../store/live";
import { DicePrompt } from "../../ui/dice/DicePrompt";
import { DiceSwitch } from "../../ui/dice/DiceSwitch";
import { MainActionSlot } from "../../ui/MainAction";
import { notice } from "../../ui/notice";
import { RecordsContext } from "../../ui/records";
import { type Kind, type Named, setter, TYPING } from "../../ui/sheet";
import { Lazy } from "../Lazy";
import { PageLinks } from "../PageLinks";
import { PlaceContext, vault } from "../place";
import { Screen } from "../Screen";
import { Log } from "./Log";
import { BinnedNote, MoreButton, SaveState, TravelButton } from "./parts";
import { Title } from "./Title";
import { useSheet } from "./useSheet";

type Props = { live: LiveRecord; entry: KindEntry; kind: Kind<Named> };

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
export function Frame({ live, entry, kind }: Props) {
  const value = live.value.value;
  const [editing, setEditing] = useEditing(!live.stored.peek().row.revision);
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const place = useContext(PlaceContext);
  const { edit, records } = useSheet(place, live, kind);
  const readOnly = kind.readOnly?.(value);
  const hidden = vault.value;
  const { name, line } = kind.summarize(value);
  return (
    <Screen
      title={name}
      pageTitle={entry.title}
      game={entry.game.id}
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
            {place.hidden && <b>Hidden · </b>}
            {line}
          </span>{" "}
          <SaveState live={live} />
        </>
      }
      tools={
        <>
          {!readOnly && (
            <button type="button" onClick={() => setEditing(!editing)}>
              {editing ? "Done" : "Edit"}
            </button>
          )}
          <MoreButton live={live} name={name} />
        </>
      }
      bar={
        <>
          <TravelButton live={live} direction="undo" />
          <TravelButton live={live} direction="redo" />
          {!readOnly && <DiceSwitch />}
          <div class="main-action" ref={setSlot} />
        </>
      }
    >
      <BinnedNote live={live} />
      <MainActionSlot.Provider value={slot}>
        <RecordsContext.Provider value={records}>
          <kind.Sheet value={value} edit={edit} editing={editing} setEditing={setEditing} />
        </RecordsContext.Provider>
      </MainActionSlot.Provider>
      {hidden && !entry.hiddenOnly && (
        <Lazy
          load={() => import("../referee/notebook/RefereeNotes")}
          show={({ RefereeNotes }) => <RefereeNotes place={hidden} id={live.id} name={name} />}
        />
      )}
      <Log live={live} kind={kind} />
      <PageLinks game={entry.game.id} />
      <DicePrompt />
    </Screen>
  );
}
