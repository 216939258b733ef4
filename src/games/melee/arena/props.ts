import type { arenaActions } from "../../../rules/melee/arena/actions";
import type { startingActions } from "../../../rules/melee/arena/starting";
import type { Fight } from "../../../rules/melee/fight/schema";
import type { Act } from "../../../sheet/act";
import type { Edit } from "../../../sheet/edit";
import type { FightActions } from "../fight/props";

export type MapActions = FightActions & typeof arenaActions & typeof startingActions;

/** `fight`, and the fight that `edit` hands to a change, have been through `onMap`. */
export type ArenaProps = {
  fight: Fight;
  edit: Edit<Fight>;
  act: Act<Fight, MapActions>;
  setEditing: (editing: boolean) => void;
};
