import { useMemo, useState } from "preact/hooks";
import { targetFor } from "../../../rules/melee/fight/acts";
import { findFighter } from "../../../rules/melee/fight/fighters";
import { waiting } from "../../../rules/melee/fight/order";
import type { Fight } from "../../../rules/melee/fight/schema";
import { isFighting, isUnderWay, verdict } from "../../../rules/melee/fight/sides";
import type { SheetProps } from "../../../sheet/kind";
import { Notes } from "../../../sheet/Notes";
import { lazy } from "../../../ui/lazy";
import { type FightActions, ticketed } from "./props";
import { Results } from "./Results";
import { Roster } from "./Roster";
import { Turn } from "./Turn";
import "../melee.css";
import "./fight.css";

// A figure's details bring all the forms for gear, which a turn's play does not need.
const Details = lazy(async () => (await import("./Details")).Details);

type Props = SheetProps<Fight, FightActions>;

export function FightSheet({ value: fight, edit: editRecord, act }: Props) {
  const edit = ticketed(editRecord);
  const [opened, setOpened] = useState<number>();
  // A go out of order lasts until that figure's own state of play moves on.
  const [called, setCalled] = useState<{ id: number; stamp: string }>();
  const stampOf = (id: number) => `${fight.turn} ${JSON.stringify(findFighter(fight, id)?.figure.turn)}`;
  const props = { fight, edit, act };
  const playing = isUnderWay(fight);
  const decided = Boolean(verdict(fight));
  const queue = playing && !decided ? waiting(fight) : [];
  const chosen = called && called.stamp === stampOf(called.id) && findFighter(fight, called.id);
  const actor = playing && chosen && isFighting(fight, chosen) ? chosen : queue[0];
  const target = actor && targetFor(fight, actor);
  const shown = findFighter(fight, opened);
  const notes = useMemo(
    () => <Notes value={fight} edit={editRecord} about="fight" />,
    [fight.notes, editRecord],
  );
  return (
    <>
      {fight.ended ? <Results {...props} /> : <Turn {...props} actor={actor} target={target} queue={queue} />}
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
      {shown && (
        <Details
          {...props}
          fighter={shown}
          actor={actor}
          settingUp={false}
          onClose={() => setOpened(undefined)}
          onAct={playing ? () => setCalled({ id: shown.id, stamp: stampOf(shown.id) }) : undefined}
        />
      )}
    </>
  );
}
