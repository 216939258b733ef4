import { capitalise } from "../../../../rules/text";
import { PHYSICAL, pointsLeft } from "../../../../rules/traveller/character/condition";
import { BELT_CAPACITY, BELT_MODES } from "../../../../rules/traveller/character/schema";
import { formatWounds } from "../../../../rules/traveller/character/wounds";
import { wornBy } from "../../../../rules/traveller/combat/arms";
import { fullOf } from "../../../../rules/traveller/firefight/conditions";
import { isAble, nameOf, sideName, stateOf } from "../../../../rules/traveller/firefight/fighters";
import { heldBy } from "../../../../rules/traveller/firefight/pieces";
import type { Fighter } from "../../../../rules/traveller/firefight/schema";
import { characteristicName, formatUpp } from "../../../../rules/traveller/upp";
import { Fold } from "../../../../ui/Card";
import { Choice } from "../../../../ui/choices";
import { Dialog } from "../../../../ui/Dialog";
import { NumberField } from "../../../../ui/NumberField";
import type { FirefightProps } from "../props";
import { Sight } from "../Sight";
import { Cover } from "./Terms";

type Props = FirefightProps & {
  fighter: Fighter;
  actor?: Fighter;
  onAim: () => void;
  onCall: () => void;
  onClose: () => void;
};

export function Details({ actor, onAim, onCall, onClose, ...props }: Props) {
  const { value: fight, act, fighter } = props;
  const { id, sheet } = fighter;
  const statistics = [
    formatUpp(sheet.characteristics),
    ...sheet.skills.map(({ name, level }) => `${name}-${level}`),
    heldBy(fight, fighter),
    wornBy(sheet)?.name ?? "No armour",
  ];
  return (
    <Dialog title={nameOf(fighter)} onClose={onClose}>
      <p>{statistics.join(" · ")}</p>
      <p>
        <b>{capitalise(stateOf(fighter))}</b> · {formatWounds(sheet)} · {sideName(fight, fighter.side)}
      </p>
      {fighter !== actor && !fight.landed && (
        <div class="actions">
          {isAble(fighter) && (
            <button type="button" onClick={onCall}>
              Act now
            </button>
          )}
          {actor && (
            <button type="button" onClick={onAim}>
              Target for {nameOf(actor)}
            </button>
          )}
        </div>
      )}
      <Cover {...props} />
      <Sight {...props} />
      {sheet.belt && (
        <Choice
          label={`Belt, holding ${sheet.belt.charge} of ${BELT_CAPACITY}`}
          value={sheet.belt.mode}
          options={BELT_MODES.map((value) => ({ value, label: capitalise(value) }))}
          onChange={(mode) => act("belt", { id, mode })}
        />
      )}
      <Fold title="Correct wounds">
        {PHYSICAL.map((on) => (
          <NumberField
            key={on}
            label={`${characteristicName(on)} left`}
            value={pointsLeft(sheet, on)}
            min={0}
            max={fullOf(fighter, on)}
            onChange={(left) => act("correct", { id, on, left })}
          />
        ))}
      </Fold>
    </Dialog>
  );
}
