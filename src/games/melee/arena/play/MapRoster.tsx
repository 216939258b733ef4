import { Notes } from "../../../../sheet/Notes";
import { Dialog } from "../../../../ui/Dialog";
import type { FightProps } from "../../fight/props";
import { Results } from "../../fight/Results";
import { Roster } from "../../fight/Roster";
import type { Button } from "./step";

type Props = FightProps & { onOpen: (id: number) => void; onClose?: () => void; deeds?: Button[] };

/** The roster: a dialog over the map, or the page of a fight that has ended. */
export function MapRoster({ onOpen, onClose, deeds = [], ...props }: Props) {
  const roster = (
    <>
      <Roster fight={props.fight} onOpen={onOpen} />
      <Notes value={props.fight} edit={props.edit} about="fight" />
    </>
  );
  if (!onClose)
    return (
      <>
        <Results {...props} />
        {roster}
      </>
    );
  return (
    <Dialog title="Roster" onClose={onClose}>
      {roster}
      <div class="actions">
        {deeds.map(({ label, onClick }) => (
          <button
            type="button"
            key={label}
            onClick={() => {
              onClose();
              onClick();
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
