import { MAX_NAME } from "../../../rules/fields";
import { isPushable, targetFor } from "../../../rules/melee/fight/acts";
import { fighterAt, withFigure } from "../../../rules/melee/fight/fighters";
import { nameOf } from "../../../rules/melee/fight/joining";
import type { Fighter } from "../../../rules/melee/fight/schema";
import { isAlive, isFighting, isUnderWay, sideName } from "../../../rules/melee/fight/sides";
import { TYPING } from "../../../sheet/edit";
import { Fold } from "../../../ui/Card";
import { Select, Switch } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { TextField } from "../../../ui/TextField";
import { BigNumbers } from "../BigNumbers";
import { Reach } from "../Reach";
import { Stance } from "../Stance";
import { Strength } from "../Strength";
import { FigureSetup } from "../setup/FigureSetup";
import { FighterGear } from "./FighterGear";
import { type FightProps, figureProps } from "./props";

type Props = FightProps & {
  fighter: Fighter;
  /** Whose go it is. */
  actor?: Fighter;
  settingUp: boolean;
  onAct?: () => void;
  onClose: () => void;
};

export function Details({ fight, edit, act, fighter, actor, settingUp, onAct, onClose }: Props) {
  const { id } = fighter;
  const name = nameOf(fighter);
  const own = figureProps({ fight, edit, act }, fighter);
  const closing = (deed: () => void) => () => {
    onClose();
    deed();
  };
  const remove = () => {
    onClose();
    act("remove", { id });
  };
  const rename = (text: string) =>
    edit(
      `Renamed figure ${id}`,
      (latest) => withFigure(latest, id, { ...fighterAt(latest, id).figure, name: text }),
      TYPING,
    );
  const aim = (by: Fighter) => act("chooseTarget", { id: by.id, target: id }, { quiet: true });
  return (
    <Dialog title={name} onClose={onClose}>
      {onAct && fighter !== actor && isAlive(fight, fighter) && (
        <div class="actions">
          {actor && targetFor(fight, actor) !== fighter && (
            <button type="button" onClick={closing(() => aim(actor))}>
              Target for {nameOf(actor)}
            </button>
          )}
          {isFighting(fight, fighter) && (
            <button type="button" onClick={closing(onAct)}>
              Act now
            </button>
          )}
        </div>
      )}
      <BigNumbers figure={own.figure} rules={own.rules} />
      {settingUp && <TextField label="Called" max={MAX_NAME} value={own.figure.name} onChange={rename} />}
      {settingUp && <FigureSetup {...own} />}
      <Strength {...own} pushable={isPushable(fight, fighter)} />
      <Reach {...own} />
      <Stance {...own} />
      <FighterGear {...own} settingUp={settingUp} inTurns={isUnderWay(fight)} />
      <Switch
        label="Revealed to the players"
        checked={fighter.revealed}
        onChange={(revealed) => act("reveal", { id, revealed })}
      />
      <Fold title="Change sides or leave">
        <Select
          label="Side"
          value={fighter.side}
          options={fight.sides.map((side) => ({ value: side.id, label: sideName(fight, side.id) }))}
          onChange={(side) => act("changeSide", { id, side })}
        />
        <button type="button" class="danger" onClick={remove}>
          Remove from the fight
        </button>
      </Fold>
    </Dialog>
  );
}
