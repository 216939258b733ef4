import { useState } from "preact/hooks";
import {
  formPairs,
  formPhalanx,
  phalangites,
  phalanxDepth,
  unpaired,
} from "../../../rules/melee/fight/formations";
import { addTroops, addWarrior, storedWarriors } from "../../../rules/melee/fight/joining";
import { sideName } from "../../../rules/melee/fight/sides";
import { addUnrevealed } from "../../../rules/melee/fight/sight";
import { withTickets } from "../../../rules/melee/fight/tickets";
import { MAX_TROOP_TEXT, parseTroops, type Troop } from "../../../rules/melee/fight/troops";
import type { Warrior } from "../../../rules/melee/schema";
import { RecordPicker } from "../../../sheet/RecordPicker";
import { WhoJoins } from "../../../sheet/SideCard";
import { newSerial } from "../../../sheet/serial";
import { Choice } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { lazy } from "../../../ui/lazy";
import { PeoplePicker } from "./PeoplePicker";
import type { FightProps } from "./props";

type Props = Omit<FightProps, "act"> & { side: number };

const PasteFigures = lazy(async () => (await import("../text/PasteFigures")).PasteFigures);

const DEPTHS = [1, 2, 3, 4, 5];

export function Recruit({ fight, edit, side }: Props) {
  const [picking, setPicking] = useState<"people" | "warrior" | "text">();
  const title = `Add to ${sideName(fight, side)}`;
  const close = () => setPicking(undefined);
  /** Says whether they found room, so that a refusal leaves the choice as it was. */
  const add = (troops: Troop[]) => edit("Added figures", (latest) => addTroops(latest, side, troops)).ok;
  const addStored = (warrior: Warrior, id: string, hidden?: boolean) => {
    const serial = newSerial();
    edit("Added a warrior", (latest) => {
      const { after, log } = (hidden ? addUnrevealed : addWarrior)(latest, side, warrior, id);
      return { after: withTickets(after, serial), log };
    });
  };
  const openPaste = () => {
    // The box keeps its text under the fight's id, so a new fight is stored first. A stored one does not change.
    edit("Started", (latest) => latest, { quiet: true });
    setPicking("text");
  };
  return (
    <>
      <WhoJoins placeholder="5 peltasts" max={MAX_TROOP_TEXT} parse={parseTroops} add={add} />
      <div class="actions">
        <button type="button" class="quiet" onClick={() => setPicking("people")}>
          Pick a people
        </button>
        <button type="button" class="quiet" onClick={() => setPicking("warrior")}>
          From the library
        </button>
        <button type="button" class="quiet" onClick={openPaste}>
          Paste
        </button>
      </div>
      {picking === "text" && (
        <Dialog title={title} insistent onClose={close}>
          <PasteFigures fight={fight} edit={edit} side={side} onDone={close} />
        </Dialog>
      )}
      {picking === "people" && (
        <PeoplePicker
          title={title}
          side={fight.sides.findIndex(({ id }) => id === side)}
          onPick={(troop) => add([troop]) && close()}
          onClose={close}
        />
      )}
      {picking === "warrior" && (
        <RecordPicker<Warrior>
          title={title}
          kind="warrior"
          copies
          taken={storedWarriors(fight)}
          onPick={(warrior, { id, hidden }) => addStored(warrior, id, hidden)}
          onClose={close}
        />
      )}
    </>
  );
}

export function Formations({ fight, edit, side }: Props) {
  const pikemen = phalangites(fight, side);
  return (
    <>
      {pikemen.length > 1 && (
        <Choice
          label="Form a phalanx, ranks deep"
          value={phalanxDepth(fight, side)}
          options={DEPTHS.slice(0, pikemen.length).map((value) => ({ value, label: String(value) }))}
          onChange={(ranks) => edit("Formed a phalanx", (latest) => formPhalanx(latest, side, ranks))}
        />
      )}
      {unpaired(fight, side).length > 1 && (
        <button type="button" onClick={() => edit("Formed pairs", (latest) => formPairs(latest, side))}>
          Form pike-and-bow pairs
        </button>
      )}
    </>
  );
}
