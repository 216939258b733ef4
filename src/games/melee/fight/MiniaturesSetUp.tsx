import { useState } from "preact/hooks";
import type { Fight } from "../../../rules/melee/fight/schema";
import type { SheetProps } from "../../../sheet/kind";
import { newSerial } from "../../../sheet/serial";
import { lazy } from "../../../ui/lazy";
import type { MapActions } from "../arena/props";
import { ticketed } from "./props";
import { Formations } from "./Recruit";
import { GroundChoice, SetUp, SetUpEnd } from "./SetUp";

const Scenarios = lazy(async () => (await import("../arena/setup/Scenarios")).Scenarios, "part");

/** A fight with miniatures as it is set up, and under Edit once it has begun. */
export function MiniaturesSetUp({
  value: fight,
  edit: editRecord,
  act,
  setEditing,
}: SheetProps<Fight, MapActions>) {
  const edit = ticketed(editRecord);
  const [opened, setOpened] = useState<number>();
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
      <SetUpEnd
        {...{ fight, edit, act, setEditing, opened }}
        begin={() => act("begin", { serial: newSerial() })}
        onClose={() => setOpened(undefined)}
      />
    </>
  );
}
