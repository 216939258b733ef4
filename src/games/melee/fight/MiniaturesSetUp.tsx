import { useState } from "preact/hooks";
import { findFighter } from "../../../rules/melee/fight/fighters";
import type { Fight } from "../../../rules/melee/fight/schema";
import { withTickets } from "../../../rules/melee/fight/tickets";
import type { SheetProps } from "../../../sheet/kind";
import { newSerial } from "../../../sheet/serial";
import { MainAction } from "../../../ui/bar";
import { lazy } from "../../../ui/lazy";
import type { MapActions } from "../arena/props";
import type { FightProps } from "./props";
import { Formations } from "./Recruit";
import { GroundChoice, SetUp } from "./SetUp";

const Details = lazy(async () => (await import("./Details")).Details);
const Scenarios = lazy(async () => (await import("../arena/setup/Scenarios")).Scenarios, "part");

/** A fight with miniatures as it is set up, and under Edit once it has begun. */
export function MiniaturesSetUp({
  value: fight,
  edit: editRecord,
  act,
  setEditing,
}: SheetProps<Fight, MapActions>) {
  // Tickets are fixed before a form changes the fight, as they are before an action does.
  const edit: FightProps["edit"] = (label, change, options) =>
    editRecord(label, (latest) => change(withTickets(latest)), options);
  const [opened, setOpened] = useState<number>();
  const shown = findFighter(fight, opened);
  async function begin() {
    if ((await act("begin", { serial: newSerial() })).ok) setEditing(false);
  }
  return (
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
      {shown && (
        <Details
          fight={fight}
          edit={edit}
          act={act}
          fighter={shown}
          settingUp
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
