import type { Actions } from "../../../rules/action";
import type { Fight } from "../../../rules/melee/fight/schema";
import type { Fetched } from "../../../sheet/act";
import type { SheetProps } from "../../../sheet/kind";
import { lazy } from "../../../ui/lazy";
import type { MapActions } from "../arena/props";

/** Each table is kept once fetched, so that a tap does not wait for an `import()`. */
const fetched: Record<string, Actions<Fight>> = {};

async function plainActions() {
  fetched.plain ??= (await import("../../../rules/melee/fight/actions")).fightActions;
  return fetched.plain;
}

async function mapActions() {
  fetched.map ??= (await import("../../../rules/melee/arena/actions")).arenaActions;
  return fetched.map;
}

const startingActions = async () => (await import("../../../rules/melee/arena/starting")).startingActions;

/** On a map, the plain actions are needed only for a figure's details and the fight's end. */
export function actionsOfFight(name: string, fight: Fight): Fetched<Fight> {
  if (name === "startScenario") return startingActions();
  const { map, plain } = fetched;
  if (fight.arena && !map) return mapActions().then(() => actionsOfFight(name, fight));
  return fight.arena && map && Object.hasOwn(map, name) ? map : (plain ?? plainActions());
}

const FightSheet = lazy(
  async () => (await Promise.all([import("./FightSheet"), plainActions()]))[0].FightSheet,
);
const ArenaSheet = lazy(async () => (await import("../arena/ArenaSheet")).ArenaSheet);

/** A fight loads the screen for its map or the one for miniatures, and never both. */
export const Sheet = (props: SheetProps<Fight, MapActions>) =>
  props.value.arena ? <ArenaSheet {...props} /> : <FightSheet {...props} />;
