import { MAX_NAME } from "../../../rules/fields";
import { membersOf, removeSide, renameSide, sideName } from "../../../rules/melee/fight/sides";
import { plural } from "../../../rules/text";
import { TYPING } from "../../../sheet/edit";
import { sideClass } from "../../../ui/Counter";
import { IconButton } from "../../../ui/Icon";
import { TextField } from "../../../ui/TextField";
import type { FightProps } from "./props";
import { Formations, Recruit } from "./Recruit";
import { Figures } from "./Roster";

type Props = Omit<FightProps, "act"> & { side: number; onOpen: (id: number) => void };

/** One side as it is set up. */
export function Side({ fight, edit, side, onOpen }: Props) {
  const name = sideName(fight, side);
  const at = fight.sides.findIndex(({ id }) => id === side);
  const { length } = membersOf(fight, side);
  return (
    <section class={`card fight-side ${sideClass(at)}`} aria-label={name}>
      <header>
        <h2>{name}</h2>
        {length > 0 && <span>{plural(length, "figure")}</span>}
        {fight.sides.length > 2 && (
          <IconButton
            icon="bin"
            label={`Remove ${name}`}
            onClick={() => edit(`Removed ${name}`, (latest) => removeSide(latest, side))}
          />
        )}
      </header>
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
      {length > 0 && <Figures fight={fight} side={side} onOpen={onOpen} />}
      <Formations fight={fight} edit={edit} side={side} />
    </section>
  );
}
