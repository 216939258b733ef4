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

async function openingActions() {
  fetched.opening ??= (await import("../../../rules/melee/fight/opening-actions")).openingActions;
  return fetched.opening;
}

const startingActions = async () => (await import("../../../rules/melee/arena/starting")).startingActions;

/** On a map, the plain actions are needed only for a figure's details and the fight's end. */
export function actionsOfFight(name: string, fight: Fight): Fetched<Fight> {
  if (name === "startScenario") return startingActions();
  const { map, plain } = fetched;
  if (!fight.arena && !plain) return plainActions().then(() => actionsOfFight(name, fight));
  if (!fight.arena && plain && !Object.hasOwn(plain, name)) return fetched.opening ?? openingActions();
  if (fight.arena && !map) return mapActions().then(() => actionsOfFight(name, fight));
  return fight.arena && map && Object.hasOwn(map, name) ? map : (plain ?? plainActions());
}

const FightSheet = lazy(
  async () => (await Promise.all([import("./FightSheet"), plainActions()]))[0].FightSheet,
);
const ArenaSheet = lazy(async () => (await import("../arena/ArenaSheet")).ArenaSheet);
const MiniaturesSetUp = lazy(
  async () => (await Promise.all([import("./MiniaturesSetUp"), plainActions()]))[0].MiniaturesSetUp,
);
const Placing = lazy(async () => (await import("../arena/setup/Placing")).Placing);

/** A fight loads one screen of four: to set up or to play, on its map or with miniatures. */
export function Sheet(props: SheetProps<Fight, MapActions>) {
  const { arena, turn } = props.value;
  if (props.editing || !turn) return arena ? <Placing {...props} /> : <MiniaturesSetUp {...props} />;
  return arena ? <ArenaSheet {...props} /> : <FightSheet {...props} />;
}
