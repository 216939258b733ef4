import { useState } from "preact/hooks";
import { endFight } from "../../../rules/melee/fight/acts";
import { findFighter } from "../../../rules/melee/fight/fighters";
import { startTurn, waiting } from "../../../rules/melee/fight/order";
import { type Fight, MAX_SIDES } from "../../../rules/melee/fight/schema";
import { addSide, isFighting } from "../../../rules/melee/fight/sides";
import { roller } from "../../../sheet/dice/roll";
import { editPart } from "../../../sheet/edit";
import type { SheetProps } from "../../../sheet/kind";
import { Notes } from "../../../sheet/Notes";
import { MainAction } from "../../../ui/MainAction";
import { HouseRulesCard } from "../setup/HouseRulesCard";
import { Details } from "./Details";
import { Results } from "./Results";
import { Side } from "./Side";
import { Turn } from "./Turn";
import "../melee.css";
import "./fight.css";

export function FightSheet({ value: fight, edit, editing, setEditing }: SheetProps<Fight>) {
  const [opened, setOpened] = useState<number>();
  // A go out of order lasts until that figure's own state of play moves on.
  const [called, setCalled] = useState<{ id: number; stamp: string }>();
  const stampOf = (id: number) => `${fight.turn} ${JSON.stringify(findFighter(fight, id)?.figure.turn)}`;
  const props = { fight, edit };
  const settingUp = editing || !fight.turn;
  const playing = fight.turn > 0 && !fight.ended;
  const queue = playing ? waiting(fight) : [];
  const chosen = called && called.stamp === stampOf(called.id) && findFighter(fight, called.id);
  const actor = playing && chosen && isFighting(fight, chosen) ? chosen : queue[0];
  const shown = findFighter(fight, opened);
  const begin = () =>
    roller(fight, (...change) => {
      setEditing(false);
      return edit(...change);
    })("Began the fight", startTurn);
  const sides = fight.sides.map(({ id }) => (
    <Side
      key={id}
      {...props}
      side={id}
      settingUp={settingUp}
      queue={queue}
      actor={actor}
      onOpen={setOpened}
    />
  ));
  const notes = <Notes value={fight} edit={edit} about="fight" />;
  return (
    <>
      {settingUp ? (
        <div class="columns">
          {sides}
          <div class="stack">
            {fight.sides.length < MAX_SIDES && (
              <button type="button" onClick={() => edit("Added a side", addSide)}>
                Add a side
              </button>
            )}
            {notes}
          </div>
          <HouseRulesCard
            rules={fight.rules}
            edit={editPart(
              edit,
              ({ rules }) => rules,
              (latest, rules) => ({ ...latest, rules }),
            )}
          />
          <MainAction onClick={fight.turn ? () => setEditing(false) : begin}>
            {fight.turn ? "Play on" : "Begin"}
          </MainAction>
        </div>
      ) : (
        <div class="columns">
          <div class="stack">
            {fight.ended ? (
              <Results {...props} />
            ) : (
              <Turn onOpen={setOpened} {...props} actor={actor} queue={queue} />
            )}
          </div>
          <div class="stack">
            {sides}
            {notes}
            {playing && (
              <button type="button" onClick={() => edit("Ended the fight", endFight)}>
                End the fight now
              </button>
            )}
          </div>
        </div>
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
