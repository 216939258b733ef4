import { useState } from "preact/hooks";
import { withArrivals } from "../../../../rules/melee/arena/arrivals";
import { ARENA_SIZES, withRadius } from "../../../../rules/melee/arena/size";
import type { Fight } from "../../../../rules/melee/fight/schema";
import { membersOf } from "../../../../rules/melee/fight/sides";
import { isReport } from "../../../../sheet/edit";
import type { SheetProps } from "../../../../sheet/kind";
import { newSerial } from "../../../../sheet/serial";
import { Choice } from "../../../../ui/choices";
import { lazy } from "../../../../ui/lazy";
import { GroundChoice, SetUp, SetUpEnd } from "../../fight/SetUp";
import { propsOnMap } from "../on-map";
import { AppSwitch } from "../opponent/AppSwitch";
import type { MapActions } from "../props";
import { FormUp, PhalanxDepth } from "./FormUp";
import { PlacingMap } from "./PlacingMap";
import "./setup.css";

const Scenarios = lazy(async () => (await import("./Scenarios")).Scenarios, "part");

/** A fight on a map as it is set up, and under Edit once it has begun. */
export function Placing(given: SheetProps<Fight, MapActions>) {
  const { fight, edit, act, setEditing } = propsOnMap(given);
  const [opened, setOpened] = useState<number>();
  const [formed, setFormed] = useState(0);
  const { turn, sides, fighters, arena } = fight;
  const forming = { fight, edit, onFormed: () => setFormed(formed + 1) };
  const recruiting: typeof edit = (label, change, options) =>
    edit(
      label,
      (latest) => {
        const made = change(latest);
        return isReport(made) ? { ...made, after: withArrivals(latest, made.after) } : made;
      },
      options,
    );
  return (
    <>
      <GroundChoice fight={fight} edit={edit} />
      {fighters.length || turn ? (
        <div class="placing">
          <PlacingMap
            fight={fight}
            act={act}
            scene={`${arena?.radius} ${fighters.length} ${formed}`}
            onOpen={setOpened}
          />
          <div>
            {sides.map(
              ({ id }) =>
                !turn && membersOf(fight, id).length > 1 && <FormUp key={id} {...forming} side={id} />,
            )}
            <Choice
              label="Arena, hexes across"
              value={arena?.radius ?? 0}
              options={ARENA_SIZES.map((value) => ({ value, label: String(2 * value + 1) }))}
              onChange={(radius) => edit("Changed the arena’s size", (latest) => withRadius(latest, radius))}
            />
          </div>
        </div>
      ) : (
        <Scenarios act={act} setEditing={setEditing} />
      )}
      <SetUp
        fight={fight}
        edit={recruiting}
        onOpen={setOpened}
        forSide={(side) => (
          <>
            {!turn && <PhalanxDepth {...forming} side={side.id} />}
            <AppSwitch side={side} act={act} />
          </>
        )}
      />
      <SetUpEnd
        {...{ fight, edit, act, setEditing, opened }}
        begin={() => act("openTurn", { ending: 0, serial: newSerial() })}
        onClose={() => setOpened(undefined)}
      />
    </>
  );
}
