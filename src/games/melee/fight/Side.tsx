import { MAX_NAME } from "../../../rules/fields";
import { nameOf } from "../../../rules/melee/fight/joining";
import { speedOf } from "../../../rules/melee/fight/order";
import type { Fighter } from "../../../rules/melee/fight/schema";
import { isFighting, membersOf, removeSide, renameSide, sideName } from "../../../rules/melee/fight/sides";
import { stLeft } from "../../../rules/melee/wounds";
import { unsigned } from "../../../rules/text";
import { TYPING } from "../../../sheet/edit";
import { Card } from "../../../ui/Card";
import { IconButton } from "../../../ui/Icon";
import { Pips } from "../../../ui/pictures";
import { TextField } from "../../../ui/TextField";
import { conditions } from "./conditions";
import type { FightProps } from "./props";
import { Formations, Recruit } from "./Recruit";

type Props = Omit<FightProps, "act"> & {
  side: number;
  settingUp: boolean;
  queue: Fighter[];
  actor?: Fighter;
  onOpen: (id: number) => void;
};

export function Side({ fight, edit, side, settingUp, queue, actor, onOpen }: Props) {
  const name = sideName(fight, side);
  const at = fight.sides.findIndex(({ id }) => id === side);
  const members = membersOf(fight, side);
  const able = members.filter((each) => isFighting(fight, each));
  const tile = (fighter: Fighter) => {
    const { id, figure, revealed } = fighter;
    const out = !able.includes(fighter);
    const place = queue.indexOf(fighter) + 1;
    const marks = [...conditions(figure, fight.rules), ...(revealed ? [] : ["hidden"])];
    return (
      <li key={id}>
        <button
          type="button"
          class={`option fight-figure${out ? " out" : ""}`}
          aria-current={fighter === actor}
          aria-haspopup="dialog"
          onClick={() => onOpen(id)}
        >
          <span class="fight-head">
            <b>{nameOf(fighter)}</b>{" "}
            {!out && fight.turn > 0 && !fight.ended && <small>{place ? `#${place}` : "done"}</small>}
          </span>{" "}
          {!out && <Pips left={stLeft(figure)} total={figure.st} />}{" "}
          {!out && <small>{`ST ${stLeft(figure)} · adjDX ${unsigned(speedOf(fight, fighter))}`}</small>}{" "}
          {marks.length > 0 && <em>{marks.join(", ")}</em>}
        </button>
      </li>
    );
  };
  return (
    <Card
      title={name}
      aside={
        <>
          {members.length > 0 && <small>{`${able.length} of ${members.length} fighting`}</small>}
          {settingUp && fight.sides.length > 2 && (
            <IconButton
              icon="bin"
              label={`Remove ${name}`}
              onClick={() => edit(`Removed ${name}`, (latest) => removeSide(latest, side))}
            />
          )}
        </>
      }
    >
      {settingUp && (
        <>
          <TextField
            label="Side’s title"
            placeholder={name}
            max={MAX_NAME}
            value={fight.sides[at]?.name ?? ""}
            onChange={(text) =>
              edit(`Renamed side ${at + 1}`, (latest) => renameSide(latest, side, text), TYPING)
            }
          />
          <Recruit fight={fight} edit={edit} side={side} />
        </>
      )}
      {members.length > 0 && <ul class="fight-roster">{members.map(tile)}</ul>}
      {settingUp && <Formations fight={fight} edit={edit} side={side} />}
    </Card>
  );
}
