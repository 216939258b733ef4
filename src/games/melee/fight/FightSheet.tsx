import { useMemo, useState } from "preact/hooks";
import type { startingActions } from "../../../rules/melee/arena/starting";
import type { fightActions } from "../../../rules/melee/fight/actions";
import { targetFor } from "../../../rules/melee/fight/acts";
import { findFighter } from "../../../rules/melee/fight/fighters";
import { waiting } from "../../../rules/melee/fight/order";
import type { Fight } from "../../../rules/melee/fight/schema";
import { isFighting, isUnderWay, verdict } from "../../../rules/melee/fight/sides";
import { withTickets } from "../../../rules/melee/fight/tickets";
import type { SheetProps } from "../../../sheet/kind";
import { Notes } from "../../../sheet/Notes";
import { newSerial } from "../../../sheet/serial";
import { MainAction } from "../../../ui/bar";
import { lazy } from "../../../ui/lazy";
import type { FightProps } from "./props";
import { Formations } from "./Recruit";
import { Results } from "./Results";
import { Roster } from "./Roster";
import { GroundChoice, SetUp } from "./SetUp";
import { Turn } from "./Turn";
import "../melee.css";
import "./fight.css";

// A figure's details bring all the forms for gear, which a turn's play does not need.
const Details = lazy(async () => (await import("./Details")).Details);
const Scenarios = lazy(async () => (await import("../arena/setup/Scenarios")).Scenarios, "part");

type Props = SheetProps<Fight, typeof fightActions & typeof startingActions>;

export function FightSheet({ value: fight, edit: editRecord, act, editing, setEditing }: Props) {
  // Tickets are fixed before a form changes the fight, as they are before an action does.
  const edit: FightProps["edit"] = (label, change, options) =>
    editRecord(label, (latest) => change(withTickets(latest)), options);
  const [opened, setOpened] = useState<number>();
  // A go out of order lasts until that figure's own state of play moves on.
  const [called, setCalled] = useState<{ id: number; stamp: string }>();
  const stampOf = (id: number) => `${fight.turn} ${JSON.stringify(findFighter(fight, id)?.figure.turn)}`;
  const props = { fight, edit, act };
  const settingUp = editing || !fight.turn;
  const playing = isUnderWay(fight);
  const decided = Boolean(verdict(fight));
  const queue = playing && !decided ? waiting(fight) : [];
  const chosen = called && called.stamp === stampOf(called.id) && findFighter(fight, called.id);
  const actor = playing && chosen && isFighting(fight, chosen) ? chosen : queue[0];
  const target = actor && targetFor(fight, actor);
  const shown = findFighter(fight, opened);
  async function begin() {
    if ((await act("begin", { serial: newSerial() })).ok) setEditing(false);
  }
  const notes = useMemo(
    () => <Notes value={fight} edit={editRecord} about="fight" />,
    [fight.notes, editRecord],
  );
  return (
    <>
      {settingUp ? (
        <>
          <GroundChoice fight={fight} edit={edit} />
          <SetUp
            fight={fight}
            edit={edit}
            onOpen={setOpened}
            forSide={({ id }) => <Formations fight={fight} edit={edit} side={id} />}
          >
            {!fight.turn && !fight.fighters.length && <Scenarios act={act} setEditing={setEditing} />}
          </SetUp>
          <MainAction onClick={fight.turn ? () => setEditing(false) : begin}>
            {fight.turn ? "Play on" : "Begin"}
          </MainAction>
        </>
      ) : (
        <>
          {fight.ended ? (
            <Results {...props} />
          ) : (
            <Turn {...props} actor={actor} target={target} queue={queue} />
          )}
          <Roster
            fight={fight}
            actor={actor}
            target={target}
            next={queue.find((each) => actor && each !== actor)}
            onAim={(id) => actor && act("chooseTarget", { id: actor.id, target: id }, { quiet: true })}
            onOpen={setOpened}
          />
          {notes}
          {playing && (
            <button type="button" class="quiet" onClick={() => act("endFight", {})}>
              End the fight now
            </button>
          )}
        </>
      )}
      {shown && (
        <Details
          {...props}
          fighter={shown}
          actor={settingUp ? undefined : actor}
          settingUp={settingUp}
          onClose={() => setOpened(undefined)}
          onAct={
            playing && !settingUp ? () => setCalled({ id: shown.id, stamp: stampOf(shown.id) }) : undefined
          }
        />
      )}
    </>
  );
}
